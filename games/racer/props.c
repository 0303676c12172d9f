/* What people have built beside the road, and the table of all props. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "gfx/shape.h"
#include "gfx/text.h"

struct house_style {
	enum ramp roof, wall, glass;
	int32_t roof_level, wall_level;
};

static void
paint_roof(const struct canvas *canvas, const struct house_style *style)
{
	for (int32_t y = 0; y < 28; y++) {
		for (int32_t x = 0; x < 52; x++) {
			const int32_t end = int_min(x, 51 - x),
				      eave = y < 11 ? y * 14 / 11 : (27 - y) * 14 / 16;
			const bool hip = end < eave;
			const int32_t light = hip ? (x < 26 ? 200 : -260) : y < 11 ? 130 : -30;
			const bool course =
				hip ? x % 3 == 0 : y % 3 == 0 || (x + y / 3 * 2) % 5 == 0;
			const int32_t ridge =
				end == eave || (!hip && y == 11) ? 220 : course * -110;

			canvas_pixel(
				canvas, x, y + 2,
				racer_tone(style->roof, style->roof_level + light + ridge, x, y));
		}
	}
	shape_plate(canvas, RECT(35, 0, 7, 11), RAMP_EARTH, 2);
}

static void
paint_house(const struct canvas *canvas, int32_t variant)
{
	static const struct house_style styles[] = {
		{ RAMP_ORANGE, RAMP_STEEL, RAMP_BLUE, 512, 1150 },
		{ RAMP_BLUE, RAMP_PINK, RAMP_TEAL, 512, 1024 },
		{ RAMP_STEEL, RAMP_RED, RAMP_STEEL, 512, 450 },
		{ RAMP_EARTH, RAMP_STEEL, RAMP_BLUE, 640, 1100 },
		{ RAMP_BLUE, RAMP_EARTH, RAMP_YELLOW, 1130, 400 },
	};
	const struct house_style *style = &styles[variant];

	for (int32_t y = 30; y < 46; y++)
		for (int32_t x = 2; x < 50; x++)
			canvas_pixel(
				canvas, x, y,
				racer_tone(style->wall,
					   style->wall_level - (y < 33) * 380 - (y % 3 == 0) * 110,
					   x, y));
	for (int32_t x = 6; x < 46; x += 16) {
		const bool door = x == 22;

		canvas_fill(canvas, RECT(x - 1, 34, 10, door ? 12 : 8),
			    palette_shade(RAMP_EARTH, 0));
		canvas_gradient(canvas, RECT(x, 35, 8, door ? 11 : 6),
				palette_shade(door ? RAMP_EARTH : style->glass, 2),
				palette_shade(door ? RAMP_EARTH : style->glass, door ? 1 : 4));
		canvas_fill(canvas, RECT(x + 4, 35, 1, door ? 11 : 6),
			    palette_shade(RAMP_EARTH, 0));
	}
	paint_roof(canvas, style);
	racer_outline_and_shadow(canvas, 10);
}

static struct point
turned(int32_t angle, int32_t along, int32_t aside)
{
	const int32_t c = fixed_cos(angle), s = fixed_sin(angle);

	return (struct point){ 27 + fixed_round(c * along - s * aside),
			       27 + fixed_round(s * along + c * aside) };
}

/* The variants turn the sails through a quarter. */
static void
paint_mill(const struct canvas *canvas, int32_t variant)
{
	for (int32_t y = 26; y < 64; y++)
		for (int32_t half = 4 + y / 7, x = -half; x <= half; x++)
			canvas_pixel(canvas, 27 + x, y,
				     racer_tone(RAMP_STEEL,
						900 - x * 330 / half - (y % 4 == 0) * 130, x + 32,
						y));
	canvas_fill(canvas, RECT(24, 54, 7, 10), palette_shade(RAMP_EARTH, 1));
	racer_lump(canvas, RECT(17, 16, 21, 18), RAMP_RED, 520, 0);
	for (int32_t sail = 0; sail < 4; sail++) {
		const int32_t angle = DEGREES(sail * 90 + variant * 15);
		const struct point cloth[] = { turned(angle, 7, 0), turned(angle, 26, 0),
					       turned(angle, 25, 8), turned(angle, 7, 6) };

		shape_polygon(canvas, cloth, 4, palette_shade(RAMP_YELLOW, 4), OPAQUE);
		for (int32_t along = 7; along < 26; along += 4) {
			const struct point from = turned(angle, along, 0),
					   to = turned(angle, along, 6);

			shape_line(canvas, from.x, from.y, to.x, to.y,
				   palette_shade(RAMP_EARTH, 3));
		}
		shape_line(canvas, 27, 27, cloth[1].x, cloth[1].y, palette_shade(RAMP_EARTH, 0));
	}
	shape_ball(canvas, 27, 27, 3, RAMP_EARTH);
	racer_outline_and_shadow(canvas, 9);
}

static void
paint_sign(const struct canvas *canvas, int32_t variant)
{
	static const struct {
		const char *word;
		enum ramp ramp;
	} signs[] = { { "SURF", RAMP_BLUE }, { "COLA", RAMP_RED },   { "PIES", RAMP_ORANGE },
		      { "EATS", RAMP_TEAL }, { "GOLD", RAMP_EARTH }, { "SKI", RAMP_RED } };

	for (int32_t x = 6; x < 36; x += 26)
		canvas_fill(canvas, RECT(x, 16, 4, 10), palette_grey(4));
	shape_plate(canvas, RECT(0, 0, 42, 19), signs[variant].ramp, 2);
	shape_frame(canvas, RECT(2, 2, 38, 15), palette_shade(signs[variant].ramp, 4));
	text_draw(canvas, 21, 6, STYLE(.align = ALIGN_CENTRE, .colour = COLOUR_WHITE),
		  signs[variant].word);
	racer_outline_and_shadow(canvas, 6);
}

static void
paint_parasol(const struct canvas *canvas, int32_t variant)
{
	static const enum ramp ramps[] = { RAMP_RED, RAMP_BLUE, RAMP_PINK, RAMP_TEAL };

	for (int32_t y = 16; y < 34; y++)
		canvas_fill(canvas, RECT(3, y, 10, 1),
			    palette_shade(ramps[variant + 1], 3 + y / 2 % 2));
	canvas_fill(canvas, RECT(6, 18, 4, 13), palette_shade(RAMP_EARTH, 3));
	canvas_fill(canvas, RECT(6, 23, 4, 3), palette_shade(RAMP_PURPLE, 1));
	canvas_fill(canvas, RECT(8, 26, 1, 5), palette_shade(RAMP_EARTH, 1));
	for (int32_t y = -10; y <= 10; y++) {
		for (int32_t x = -10; x <= 10; x++) {
			const int32_t light = -(x + y) * 16;

			if (x * x + y * y <= 108)
				canvas_pixel(canvas, 10 + x, 10 + y,
					     vector_angle(x, y) / DEGREES(45) % 2
						     ? racer_tone(RAMP_STEEL, 1130 + light, x + 16,
								  y + 16)
						     : racer_tone(ramps[variant], 560 + light,
								  x + 16, y + 16));
		}
	}
	racer_outline_and_shadow(canvas, 4);
}

static void
paint_hull(const struct canvas *canvas, struct rect hull, uint32_t side, uint32_t deck)
{
	for (int32_t y = 0; y < hull.height; y++) {
		const int32_t bow = int_max(0, hull.width - y),
			      stern = int_max(0, y + 4 - hull.height);
		const int32_t inset = bow * bow / (2 * hull.width + 2) + stern / 2;

		canvas_fill(canvas, RECT(hull.x + inset, hull.y + y, hull.width - 2 * inset, 1),
			    side);
		if (y > 3 && y < hull.height - 3)
			canvas_fill(
				canvas,
				RECT(hull.x + inset + 3, hull.y + y, hull.width - 2 * inset - 6, 1),
				deck);
	}
}

static void
paint_wake(const struct canvas *canvas, int32_t x, int32_t top, int32_t half)
{
	for (int32_t y = top; y < canvas->bounds.height; y++)
		for (int32_t reach = half + (y - top) / 5, i = -reach; i <= reach; i++)
			if ((int32_t)(picture_hash(i, y / 2, 4) % 24) >
			    y - top + (int_abs(i) < reach - 1) * 12)
				canvas_pixel(canvas, x + i, y, palette_grey(7));
}

static void
paint_yacht(const struct canvas *canvas, int32_t variant)
{
	static const enum ramp ramps[] = { RAMP_RED, RAMP_YELLOW, RAMP_PINK };

	paint_hull(canvas, RECT(5, 4, 15, 36), COLOUR_WHITE, palette_shade(RAMP_EARTH, 3));
	for (int32_t y = 0; y < 28; y++) {
		const int32_t belly = y * (64 - y) / 64;

		canvas_fill(canvas, RECT(13, y, belly + 1, 1),
			    y / 5 % 2 ? palette_shade(ramps[variant], 2) : COLOUR_WHITE);
		canvas_blend(canvas, RECT(13, y, belly / 3, 1), COLOUR_INK, 50);
		canvas_fill(canvas, RECT(12 - y / 3, y, y < 24 ? y / 3 : 0, 1), palette_grey(6));
	}
	canvas_fill(canvas, RECT(12, 0, 1, 32), palette_shade(RAMP_EARTH, 0));
	racer_outline_and_shadow(canvas, 5);
	paint_wake(canvas, 12, 40, 5);
}

static void
paint_ship(const struct canvas *canvas, int32_t variant)
{
	static const enum ramp cargo[] = { RAMP_RED, RAMP_TEAL, RAMP_ORANGE, RAMP_BLUE,
					   RAMP_YELLOW };

	paint_hull(canvas, RECT(4, 0, 34, 116), palette_shade(variant ? RAMP_BLUE : RAMP_RED, 2),
		   palette_grey(3));
	for (int32_t i = 0; i < 12; i++) {
		const struct rect box = { 8 + i % 3 * 9, 24 + i / 3 * 16, 8, 15 };
		const enum ramp ramp = cargo[picture_hash(i, variant, 2) % 5];

		canvas_fill(canvas, box, palette_shade(ramp, 0));
		for (int32_t y = 0; y < 12; y++)
			canvas_fill(canvas, RECT(box.x, box.y + y, 7, 1),
				    palette_shade(ramp, 3 - y % 2));
	}
	shape_plate(canvas, RECT(5, 89, 32, 16), RAMP_STEEL, 4);
	for (int32_t x = 9; x < 34; x += 4)
		canvas_fill(canvas, RECT(x, 100, 2, 2), palette_shade(RAMP_ORANGE, 2));
	shape_ball(canvas, 21, 94, 4, RAMP_RED);
	shape_ball(canvas, 21, 14, 3, RAMP_STEEL);
	racer_outline_and_shadow(canvas, 8);
	paint_wake(canvas, 21, 116, 13);
}

static void
paint_trinket(const struct canvas *canvas, int32_t variant)
{
	sprite_draw(canvas, &racer_trinket_sprite, 9, 8, LOOK(.frame = variant, .outline = true));
	racer_outline_and_shadow(canvas, 3);
}

const struct picture racer_props[RACER_PROP_COUNT] = {
	[RACER_PALM] = { 56, 56, racer_paint_palm },
	[RACER_TREE] = { 56, 54, racer_paint_tree },
	[RACER_BUSH] = { 28, 18, racer_paint_bush },
	[RACER_PINE] = { 44, 56, racer_paint_pine },
	[RACER_CACTUS] = { 32, 38, racer_paint_cactus },
	[RACER_ROCK] = { 32, 24, racer_paint_rock },
	[RACER_MESA] = { 84, 86, racer_paint_mesa },
	[RACER_ISLAND] = { 76, 70, racer_paint_island },
	[RACER_HOUSE] = { 64, 54, paint_house },
	[RACER_MILL] = { 64, 70, paint_mill },
	[RACER_SIGN] = { 48, 30, paint_sign },
	[RACER_PARASOL] = { 28, 38, paint_parasol },
	[RACER_YACHT] = { 36, 60, paint_yacht },
	[RACER_SHIP] = { 48, 140, paint_ship },
	[RACER_TRINKET] = { 24, 20, paint_trinket },
};
