/* What passes over the cars: the bridge's cables and towers, birds and weather. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "gfx/shape.h"

#define SPAN 1024
#define SKY_SIDE 768 /* things in the air wrap round a square larger than any canvas */

/* A cable leans out from the deck as it climbs to each tower. */
static int32_t
cable_x(int32_t place, int32_t side)
{
	const int32_t from_middle = int_wrap(place + SPAN / 2, SPAN) - SPAN / 2;

	return racer_edge(place, side) + side * (16 + from_middle * from_middle / 11000);
}

static void
draw_cable(const struct racer_view *view, int32_t side)
{
	const struct canvas *canvas = view->canvas;

	for (int32_t y = canvas->bounds.y; y < canvas->bounds.y + canvas->bounds.height; y++) {
		const int32_t place = view->top - y, x = cable_x(place, side);
		static const int32_t shades[] = { 0, 4, 2, 0 };

		if (int_wrap(place, 16) == 0)
			shape_line(canvas, racer_edge(place, side) + side * 14, y, x, y,
				   palette_shade(RAMP_ORANGE, 3));
		for (int32_t i = 0; i < COUNT_OF(shades); i++)
			canvas_pixel(canvas, x - 2 + i, y, palette_shade(RAMP_RED, shades[i]));
		if (int_wrap(place, 64) == 0)
			shape_glow(canvas, x, y - 8, 8, palette_shade(RAMP_YELLOW, 4), OPAQUE);
	}
}

static void
draw_tower(const struct racer_view *view, int32_t place)
{
	const struct canvas *canvas = view->canvas;
	const int32_t y = view->top - place, left = cable_x(place, -1), right = cable_x(place, 1);

	canvas_blend(canvas, RECT(left + 16, y + 26, right - left, 12), COLOUR_INK, 80);
	for (int32_t x = left; x < right - 6; x += 12) {
		shape_line(canvas, x, y - 5, x + 12, y + 5, palette_shade(RAMP_RED, 1));
		shape_line(canvas, x, y + 5, x + 12, y - 5, palette_shade(RAMP_RED, 3));
	}
	for (int32_t side = -1; side <= 1; side += 2)
		shape_plate(canvas, RECT(left, y + side * 7 - 2, right - left, 5), RAMP_RED, 2);
	for (int32_t x = left; x <= right; x += right - left) {
		shape_plate(canvas, RECT(x - 13, y - 17, 26, 35), RAMP_RED, 1);
		shape_plate(canvas, RECT(x - 9, y - 14, 18, 26), RAMP_RED, 2);
		shape_ball(canvas, x, y - 1, 4, RAMP_YELLOW);
	}
}

static void
draw_bridge(const struct racer_view *view)
{
	const struct rect bounds = view->canvas->bounds;
	const int32_t above = view->top - bounds.y + 40;

	draw_cable(view, -1);
	draw_cable(view, 1);
	draw_tower(view, above - int_wrap(above + SPAN / 2, SPAN));
}

/* The place of the i-th thing in the air, which is nearer the eye and so outruns the ground. */
static struct point
place_in_air(const struct racer_view *view, int32_t i, int32_t wind)
{
	const uint32_t hash = picture_hash(i, 0, 5);
	const int32_t drift = (int32_t)(view->ticks % (4 * SKY_SIDE));

	return (struct point){
		int_wrap((int32_t)(hash >> 16) + drift * wind / 4, SKY_SIDE) -
			(SKY_SIDE - GAME_FIELD) / 2,
		int_wrap((int32_t)(hash & 0xffff) + (view->top * (2 + i % 3) >> 2) + drift / 2,
			 SKY_SIDE) -
			(SKY_SIDE - GAME_FIELD) / 2,
	};
}

static void
draw_gulls(const struct racer_view *view)
{
	for (int32_t i = 0; i < 30; i += 3) {
		const struct point at = place_in_air(view, i, 2);
		const int32_t frame = (int32_t)(view->ticks / 10 % 2) + i;

		sprite_draw(view->canvas, &racer_gull_sprite, at.x + 12, at.y + 16,
			    LOOK(.frame = frame, .shadow = true));
		sprite_draw(view->canvas, &racer_gull_sprite, at.x, at.y, LOOK(.frame = frame));
	}
}

static void
draw_flurry(const struct racer_view *view, int32_t count, int32_t wind, struct point size,
	    uint32_t colour)
{
	for (int32_t i = 0; i < count; i++) {
		const struct point at = place_in_air(view, i, wind);
		const int32_t sway = fixed_wave(view->ticks + (uint32_t)i * 13, 80, 5);

		canvas_fill(view->canvas,
			    RECT(at.x + sway, at.y, size.x - (i % 3 == 0), size.y - (i % 3 == 0)),
			    colour);
	}
}

static void
draw_scene_overhead(const struct racer_view *view, enum racer_scene scene)
{
	if (scene == RACER_BRIDGE)
		draw_bridge(view);
	if (scene == RACER_COAST || scene == RACER_BRIDGE)
		draw_gulls(view);
	if (scene == RACER_VALE)
		draw_flurry(view, 70, 5, (struct point){ 3, 2 }, palette_shade(RAMP_ORANGE, 3));
	if (scene == RACER_CANYON)
		draw_flurry(view, 80, 14, (struct point){ 6, 1 }, palette_shade(RAMP_EARTH, 3));
	if (scene == RACER_PASS)
		draw_flurry(view, 330, -3, (struct point){ 2, 2 }, COLOUR_WHITE);
	if (scene == RACER_CITY)
		draw_flurry(view, 160, -1, (struct point){ 1, 7 }, palette_shade(RAMP_BLUE, 2));
}

void
racer_draw_overhead(const struct racer_view *view)
{
	for (enum racer_scene scene = RACER_COAST; scene <= RACER_CITY; scene++) {
		const struct canvas rows = racer_scene_rows(view, scene);
		const struct racer_view part = { &rows, view->top, view->ticks };

		if (rows.bounds.height > 0)
			draw_scene_overhead(&part, scene);
	}
}
