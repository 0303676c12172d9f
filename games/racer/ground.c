/*
 * The road and the ground, a row at a time. Each verge is a picture whose rows slide sideways with
 * the road's edge, so that shores, fields and cliffs follow the bends.
 */
#include "games/racer/art.h"

#include <string.h>

#include "games/kit/fixed.h"

#define VERGE_WIDTH 256
#define BAND_ROWS 2 /* a verge is painted in bands, to spread the cost over frames */
#define BANDS (RACER_GROUND_PERIOD / BAND_ROWS)
#define TARMAC_WIDTH 148
#define TARMAC_ROWS 64
#define TARMAC_BANDS (TARMAC_ROWS / BAND_ROWS)
#define WATER_SIDE 128
#define DECK_PERIOD 32
#define PAINT_AHEAD 3584

static void
paint_verge(const struct canvas *canvas, int32_t variant)
{
	const int32_t side = variant % 2 ? 1 : -1, band = variant / 2 % BANDS;
	const enum racer_scene scene = (enum racer_scene)(variant / 2 / BANDS);

	for (int32_t y = 0; y < BAND_ROWS; y++)
		for (int32_t out = 0; out < VERGE_WIDTH; out++)
			*canvas_at(canvas, side > 0 ? out : VERGE_WIDTH - 1 - out, y) =
				racer_terrain(scene, side, out, band * BAND_ROWS + y);
}

static void
paint_tarmac(const struct canvas *canvas, int32_t variant)
{
	const int32_t scene = variant / TARMAC_BANDS, first = variant % TARMAC_BANDS * BAND_ROWS;
	static const struct {
		enum ramp ramp;
		int32_t shade, amount;
	} casts[] = { { RAMP_STEEL, 1, 120 }, { RAMP_EARTH, 1, 90 }, { RAMP_RED, 0, 80 },
		      { RAMP_PURPLE, 0, 90 }, { RAMP_BLUE, 2, 60 },  { RAMP_BLUE, -1, 130 } };
	const uint32_t base = colour_mix(colour_mix(palette_grey(2), palette_grey(3), 110),
					 palette_shade(casts[scene].ramp, casts[scene].shade),
					 casts[scene].amount);

	for (int32_t y = first; y < first + BAND_ROWS; y++) {
		for (int32_t x = 0; x < TARMAC_WIDTH; x++) {
			const int32_t wear = int_abs((x + 7) % 16 - 8);
			const int32_t streak =
				(int32_t)(picture_hash(x, (y + x * 5) % TARMAC_ROWS / 8, 1) % 8);
			const int32_t grit = picture_hash(x, y, 2) % 17 == 0 ? 14 : 0;
			const bool joint = scene == RACER_BRIDGE && y < 2;

			*canvas_at(canvas, x, y - first) = colour_mix(
				colour_mix(base, COLOUR_INK, joint ? 70 : wear * 3 + streak * 2),
				COLOUR_WHITE, grit);
		}
	}
}

/* The sea at sunset; each variant is a band of rows. */
static void
paint_water(const struct canvas *canvas, int32_t variant)
{
	for (int32_t y = 0; y < BAND_ROWS; y++) {
		for (int32_t x = 0; x < WATER_SIDE * 4; x++) {
			const int32_t row = variant * BAND_ROWS + y;
			const uint32_t dusk = colour_mix(
				palette_shade(RAMP_BLUE, 0), palette_shade(RAMP_ORANGE, 2),
				int_max(30, 170 - int_abs(x - 130) * 2 / 3));
			const int32_t swell = picture_noise(x, row * 4, 16, WATER_SIDE * 4, 1) +
					      picture_noise(x, row * 4, 4, WATER_SIDE * 4, 2) / 3;
			const int32_t heat = swell + int_max(0, 150 - int_abs(x - 130)) * 2 / 3;

			const uint32_t colour =
				heat > 325   ? palette_shade(RAMP_YELLOW, 3)
				: heat > 280 ? palette_shade(RAMP_ORANGE, 3)
				: heat > 235 ? racer_tone(RAMP_PINK, heat * 3 - 300, x, y)
					     : racer_tone(RAMP_PURPLE, 100 + heat * 3 / 2, x, y);

			*canvas_at(canvas, x, y) = colour_mix(colour, dusk, 120);
		}
	}
}

static const struct picture verge = { VERGE_WIDTH, BAND_ROWS, paint_verge };
static const struct picture tarmac = { TARMAC_WIDTH, BAND_ROWS, paint_tarmac };
static const struct picture water = { WATER_SIDE * 4, BAND_ROWS, paint_water };

enum racer_scene
racer_scene_at(int32_t place)
{
	return (enum racer_scene)racer_stage_at(int_max(place, 0));
}

int32_t
racer_edge(int32_t place, int32_t side)
{
	const struct racer_road road = racer_road_at(place);

	return (road.centre + side * road.half_width) / SUB;
}

static void
copy_span(const struct canvas *canvas, int32_t x, int32_t y, const uint32_t *pixels, int32_t count)
{
	const int32_t from = int_max(x, canvas->bounds.x);
	const int32_t to = int_min(x + count, canvas->bounds.x + canvas->bounds.width);

	if (from < to)
		memcpy(canvas_at(canvas, from, y), pixels + from - x,
		       (size_t)(to - from) * sizeof(*pixels));
}

static void
draw_verge(const struct canvas *canvas, int32_t y, int32_t place, int32_t side, int32_t edge)
{
	const int32_t scene = racer_scene_at(place), row = int_wrap(-place, RACER_GROUND_PERIOD);
	const int32_t band =
		scene == RACER_BRIDGE ? row % DECK_PERIOD / BAND_ROWS : row / BAND_ROWS;
	const uint32_t *pixels = canvas_at(
		picture_get(&verge, (scene * BANDS + band) * 2 + (side > 0)), 0, row % BAND_ROWS);
	const int32_t width = scene == RACER_BRIDGE ? RACER_DECK_WIDTH : VERGE_WIDTH;

	if (side > 0)
		copy_span(canvas, edge, y, pixels, width);
	else
		copy_span(canvas, edge - width, y, pixels + VERGE_WIDTH - width, width);
	if (scene == RACER_BRIDGE)
		return;
	/* The widest canvases see past the picture, and get its mirror image. */
	for (int32_t x = canvas->bounds.x; side < 0 && x < edge - width; x++)
		*canvas_at(canvas, x, y) = pixels[(edge - width - x) % width];
	for (int32_t x = edge + width; side > 0 && x < canvas->bounds.x + canvas->bounds.width; x++)
		*canvas_at(canvas, x, y) = pixels[width - 1 - (x - edge - width) % width];
}

/* Far below the bridge, the water scrolls at half speed and ripples. */
static void
draw_water(const struct racer_view *view, int32_t y, int32_t right_edge)
{
	const int32_t row = int_wrap(y - (view->top >> 1), WATER_SIDE);
	const uint32_t *pixels =
		canvas_at(picture_get(&water, row / BAND_ROWS), 0, row % BAND_ROWS);
	const int32_t x = fixed_wave(view->ticks + (uint32_t)row * 6, 96, 2) - 150;

	for (int32_t repeat = -1; repeat <= 1; repeat++)
		copy_span(view->canvas, x + repeat * water.width, y, pixels, water.width);
	canvas_darken(view->canvas, RECT(right_edge + RACER_DECK_WIDTH, y, 20, 1), 1);
}

static void
draw_surf(const struct racer_view *view, int32_t y, int32_t edge)
{
	const int32_t row = int_wrap(y - view->top, RACER_GROUND_PERIOD),
		      shore = edge - racer_shore(row);
	const int32_t tide = fixed_wave(view->ticks + (uint32_t)row, 128, 4) + 3;
	const int32_t froth = (int32_t)(picture_hash(row / 2, 0, 3) % 3);

	canvas_fill(view->canvas, RECT(shore - 1, y, tide + 1, 1), palette_shade(RAMP_TEAL, 4));
	canvas_fill(view->canvas, RECT(shore + tide - froth, y, 2 + froth, 1), COLOUR_WHITE);
	canvas_fill(view->canvas, RECT(shore - 11 + tide / 2, y, froth, 1), COLOUR_WHITE);
}

static void
draw_markings(const struct canvas *canvas, int32_t y, int32_t place, struct racer_road road)
{
	const bool dash = int_wrap(place, 64) < 26;

	for (int32_t line = -1; line <= 1 && dash; line++)
		canvas_fill(canvas,
			    RECT(racer_road_x(road, line * RACER_LANE_UNITS) / SUB - 1, y, 2, 1),
			    line == 0 ? palette_shade(RAMP_YELLOW, 2) : palette_grey(5));
}

static void
draw_row(const struct racer_view *view, int32_t y)
{
	const struct canvas *canvas = view->canvas;
	const int32_t place = view->top - y, scene = racer_scene_at(place);
	const struct racer_road road = racer_road_at(place);
	const int32_t left = (road.centre - road.half_width) / SUB;
	const int32_t right = (road.centre + road.half_width) / SUB;

	if (scene == RACER_BRIDGE)
		draw_water(view, y, right);
	draw_verge(canvas, y, place, -1, left);
	draw_verge(canvas, y, place, 1, right);
	if (scene == RACER_COAST)
		draw_surf(view, y, left);
	copy_span(canvas, left, y,
		  canvas_at(picture_get(&tarmac, scene * TARMAC_BANDS +
							 int_wrap(place, TARMAC_ROWS) / BAND_ROWS),
			    TARMAC_WIDTH / 2 + left - road.centre / SUB,
			    int_wrap(place, BAND_ROWS)),
		  right - left);
	draw_markings(canvas, y, place, road);
}

/* Asks for a band of the next stage each frame, so that it is all painted when it arrives. */
static void
paint_ahead(const struct racer_view *view)
{
	const int32_t scene = racer_scene_at(view->top + PAINT_AHEAD);
	const int32_t step = (int32_t)(view->ticks % (2 * BANDS + TARMAC_BANDS));

	if (scene == (int32_t)racer_scene_at(view->top))
		return;
	if (step >= 2 * BANDS)
		picture_get(&tarmac, scene * TARMAC_BANDS + step - 2 * BANDS);
	else if (scene == RACER_BRIDGE && step >= 2 * DECK_PERIOD / BAND_ROWS)
		picture_get(&water, step % (WATER_SIDE / BAND_ROWS));
	else
		picture_get(&verge, scene * 2 * BANDS + step);
}

void
racer_draw_ground(const struct racer_view *view)
{
	const struct rect bounds = view->canvas->bounds;

	for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++)
		draw_row(view, y);
	paint_ahead(view);
}
