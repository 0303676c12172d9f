/* Plants and rocks. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "gfx/shape.h"

static int32_t
pick(int32_t variant, int32_t salt, int32_t count)
{
	return (int32_t)(picture_hash(variant, salt, 77) % (uint32_t)count);
}

static void
paint_frond(const struct canvas *canvas, int32_t x, int32_t y, int32_t angle, int32_t shade)
{
	const int32_t dx = fixed_cos(angle), dy = fixed_sin(angle);

	for (int32_t step = 2; step < 21; step++) {
		const int32_t px = x + fixed_round(dx * step);
		const int32_t py =
			y + fixed_round(dy * step * 3 / 4) + (step - 7) * (step - 7) / 30 - 2;
		const int32_t leaf = (step * (23 - step) / 36) + step % 2;
		const int32_t lx = fixed_round(dy * leaf), ly = fixed_round(dx * leaf);

		for (int32_t thick = 0; thick < 2; thick++) {
			shape_line(canvas, px, py + thick, px - lx, py + ly + thick,
				   palette_shade(RAMP_GREEN, shade - (dx > 0)));
			shape_line(canvas, px, py + thick, px + lx, py - ly + thick,
				   palette_shade(RAMP_GREEN, shade - (dx <= 0)));
		}
		canvas_pixel(canvas, px, py, palette_shade(RAMP_GREEN, shade + 1));
	}
}

void
racer_paint_palm(const struct canvas *canvas, int32_t variant)
{
	const int32_t lean = variant % 2 ? 7 : -7;

	for (int32_t y = 0; y < 28; y++) {
		const int32_t x = 22 + lean * y * (56 - y) / 784;

		canvas_fill(canvas, RECT(x, 20 + y, 5, 1),
			    palette_shade(RAMP_EARTH, y % 3 ? 2 : 1));
		canvas_fill(canvas, RECT(x + 1, 20 + y, 2, 1),
			    palette_shade(RAMP_EARTH, y % 3 ? 3 : 2));
	}
	for (int32_t i = 0; i < 7; i++)
		paint_frond(canvas, 24, 19, DEGREES(i * 103 + variant * 17), i < 3 ? 2 : 3);
	shape_ball(canvas, 24, 19, 2, RAMP_EARTH);
	racer_outline_and_shadow(canvas, 9);
}

void
racer_paint_tree(const struct canvas *canvas, int32_t variant)
{
	static const enum ramp leaves[] = { RAMP_GREEN, RAMP_PINK, RAMP_ORANGE, RAMP_RED,
					    RAMP_YELLOW };
	static const struct point clumps[] = { { 20, 19 }, { 4, 19 }, { 12, 22 }, { 23, 11 },
					       { 1, 11 },  { 17, 3 }, { 13, 12 }, { 7, 2 } };

	canvas_fill(canvas, RECT(18, 36, 7, 11), palette_shade(RAMP_EARTH, 1));
	canvas_fill(canvas, RECT(19, 42, 2, 4), palette_shade(RAMP_EARTH, 2));
	for (int32_t i = 0; i < COUNT_OF(clumps); i++)
		racer_lump(canvas, RECT(clumps[i].x + pick(variant, i, 3), clumps[i].y, 20, 18),
			   leaves[variant], 400 + i * 38, 150);
	racer_outline_and_shadow(canvas, 9);
}

void
racer_paint_bush(const struct canvas *canvas, int32_t variant)
{
	static const enum ramp blooms[] = { RAMP_PINK, RAMP_YELLOW, RAMP_RED };

	racer_lump(canvas, RECT(8, 3, 14, 12), RAMP_GREEN, 420, 130);
	racer_lump(canvas, RECT(0, 1, 15, 14), RAMP_GREEN, 540, 130);
	for (int32_t i = 0; i < 7; i++)
		canvas_fill(canvas, RECT(3 + i * 2, 4 + pick(variant, i, 7), 2, 2),
			    palette_shade(blooms[variant], 3 + i % 2));
	racer_outline_and_shadow(canvas, 4);
}

void
racer_paint_pine(const struct canvas *canvas, int32_t variant)
{
	canvas_fill(canvas, RECT(15, 42, 5, 8), palette_shade(RAMP_EARTH, 1));
	for (int32_t tier = 3 - (variant == 2); tier >= 0; tier--) {
		const int32_t top = tier * 9 + (variant == 2) * 9, height = 13 + tier,
			      reach = 7 + tier * 3;

		for (int32_t x = -reach; x <= reach; x++) {
			const int32_t start = int_abs(x) * (height - 3) / reach;
			const int32_t end = height + pick(x, tier, 3) - int_abs(x) / 6;
			const int32_t snow =
				height * 3 / 5 + pick(x / 2, tier + variant, 4) - x / 4;

			for (int32_t y = start; y < end; y++) {
				const bool white = y < snow && (tier == 0 || y > 5);
				const int32_t light = -x * 200 / reach;

				canvas_pixel(canvas, 17 + x, top + y,
					     white ? racer_tone(RAMP_BLUE, 1120 + light, x + 32, y)
						   : racer_tone(variant ? RAMP_TEAL : RAMP_GREEN,
								y * 14 + light + x % 2 * 60, x + 32,
								y));
			}
		}
	}
	racer_outline_and_shadow(canvas, 9);
}

static void
paint_limb(const struct canvas *canvas, int32_t x, int32_t y, int32_t width, int32_t height)
{
	static const int32_t ribs[] = { 2, 3, 2, 3, 1, 2, 1 };

	for (int32_t i = 0; i < width; i++) {
		const int32_t round = i == 0 || i == width - 1;

		canvas_fill(canvas, RECT(x + i, y + round, 1, height - 2 * round),
			    palette_shade(RAMP_GREEN, ribs[i]));
	}
}

void
racer_paint_cactus(const struct canvas *canvas, int32_t variant)
{
	const int32_t left = 6 + variant * 5, right = 11 - variant * 6;

	canvas_fill(canvas, RECT(2, left + 9, 8, 4), palette_shade(RAMP_GREEN, 2));
	canvas_fill(canvas, RECT(12, right + 9, 8, 4), palette_shade(RAMP_GREEN, 1));
	paint_limb(canvas, 0, left, 5, 12);
	paint_limb(canvas, 17, right, 5, 12);
	paint_limb(canvas, 7, 1, 7, 31);
	canvas_fill(canvas, RECT(9, 0, 3, 3), palette_shade(RAMP_PINK, 3));
	racer_outline_and_shadow(canvas, 7);
}

/* Variants 0 and 1 are sandstone, 2 and 3 are granite under snow. */
void
racer_paint_rock(const struct canvas *canvas, int32_t variant)
{
	const enum ramp ramp = variant < 2 ? RAMP_EARTH : RAMP_STEEL;
	const int32_t x = variant % 2 * 7;

	racer_lump(canvas, RECT(x, 0, 20, 18), ramp, 560, 90);
	if (variant >= 2)
		racer_lump(canvas, RECT(x + 1, 0, 16, 9), RAMP_BLUE, 1200, 70);
	racer_lump(canvas, RECT(15 - 2 * x, 10, 12, 10), ramp, 620, 70);
	racer_outline_and_shadow(canvas, 5);
}

/* An uneven slab on a cliff `height` tall. */
static void
paint_butte(const struct canvas *canvas, struct rect top, int32_t height, int32_t seed)
{
	const uint32_t rim = palette_shade(RAMP_ORANGE, 4), cap = palette_shade(RAMP_ORANGE, 3),
		       grit = palette_shade(RAMP_ORANGE, 2);

	for (int32_t x = 0; x < top.width; x++) {
		const int32_t u = (2 * x + 1) * 256 / top.width - 256;
		const int32_t half = int_sqrt(65536 - u * u) * top.height / 512;
		const int32_t first = top.height / 2 - half + picture_noise(x, 0, 6, 96, seed) / 40;
		const int32_t last =
			top.height / 2 + half - picture_noise(x, 0, 4, 96, seed + 1) / 40;
		const int32_t face = 330 - u * 2 / 3 + pick(x / 3, seed, 170);
		const uint32_t stone = racer_tone(RAMP_ORANGE, face, 0, 0);

		for (int32_t y = first; y < last; y++)
			canvas_pixel(canvas, top.x + x, top.y + y,
				     y < first + 2 || y >= last - 2  ? rim
				     : (x / 3 * 5 + y * y) % 13 == 0 ? grit
								     : cap);
		for (int32_t down = 0; down < height && first < last; down++)
			canvas_pixel(canvas, top.x + x, top.y + last + down,
				     colour_mix(stone, palette_shade(RAMP_RED, 0),
						down * 5 + (down % 5 == 4 ? 120 : 40)));
	}
}

void
racer_paint_mesa(const struct canvas *canvas, int32_t variant)
{
	paint_butte(canvas, RECT(0, 16, 68, 42), 18, variant);
	paint_butte(canvas, RECT(10 + variant * 12, 4, 36, 24), 15, variant + 5);
	racer_outline_and_shadow(canvas, 14);
}

static void
paint_lighthouse(const struct canvas *canvas, int32_t x)
{
	for (int32_t y = 10; y < 38; y++) {
		const int32_t half = 3 + y / 12;

		for (int32_t i = -half; i <= half; i++)
			canvas_pixel(canvas, x + i, y,
				     y / 6 % 2 ? palette_grey(6 - (i + 2) / 3)
					       : palette_shade(RAMP_RED, 2 - (i + 1) / 3));
	}
	canvas_fill(canvas, RECT(x - 3, 4, 7, 5), palette_shade(RAMP_YELLOW, 4));
	canvas_fill(canvas, RECT(x - 5, 9, 11, 2), palette_grey(1));
	shape_ellipse(canvas, x, 2, 4, 2, palette_shade(RAMP_RED, 1), OPAQUE);
}

void
racer_paint_island(const struct canvas *canvas, int32_t variant)
{
	shape_ellipse(canvas, 33, 41, 30, 20, palette_shade(RAMP_PINK, 4), OPAQUE);
	shape_ellipse(canvas, 33, 39, 28, 19, palette_shade(RAMP_EARTH, 3), OPAQUE);
	for (int32_t i = 0; i < 4; i++)
		racer_lump(canvas,
			   RECT(3 + i * 15, 38 + i * (3 - i) * 3 + pick(variant, i, 4), 15, 13),
			   RAMP_EARTH, 420, 150);
	racer_lump(canvas, RECT(8, 18, 48, 30), RAMP_GREEN, 380, 110);
	for (int32_t i = 0; i < 5; i++)
		racer_lump(canvas, RECT(8 + i * 8, 16 + pick(variant, i, 20), 14, 13), RAMP_TEAL,
			   300, 140);
	if (variant == 0)
		paint_lighthouse(canvas, 32);
	racer_outline_and_shadow(canvas, 8);
}
