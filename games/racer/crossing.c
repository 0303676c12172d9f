/* What passes under the road: piers, rivers, and railways with their trains. */
#include "games/racer/ground.h"

#include "base/fixed.h"
#include "gfx/shape.h"

#define SPACING 2048
#define TILE_WIDTH 64
#define TILE_HEIGHT 48
#define WAGON_LENGTH 48
#define WAGON_HEIGHT 28
#define WAGON_KINDS 4

enum crossing {
	NO_CROSSING,
	PIER,
	RIVER,
	RAILWAY,
	CROSSING_COUNT,
};

static void
paint_pier(const struct canvas *canvas)
{
	for (int32_t x = 0; x < TILE_WIDTH; x += 4) {
		const int32_t worn = (int32_t)(picture_hash(x, 0, 6) % 3);

		canvas_fill(canvas, RECT(x, 10, 4, 26), palette_shade(RAMP_EARTH, 1));
		canvas_fill(canvas, RECT(x, 10, 3, 24),
			    racer_tone(RAMP_EARTH, 640 + worn * 64, 0, 0));
	}
	for (int32_t y = 8; y <= 30; y += 22) {
		canvas_fill(canvas, RECT(0, y, TILE_WIDTH, 1), COLOUR_WHITE);
		canvas_fill(canvas, RECT(0, y + 1, TILE_WIDTH, 1), palette_grey(4));
		for (int32_t x = 6; x < TILE_WIDTH; x += 16)
			canvas_fill(canvas, RECT(x, y, 2, 6), palette_grey(6));
	}
	canvas_fill(canvas, RECT(0, 36, TILE_WIDTH, 6), RACER_SHADOW);
}

static void
paint_river(const struct canvas *canvas)
{
	for (int32_t x = 0; x < TILE_WIDTH; x++) {
		const int32_t top = picture_noise(x, 0, 16, TILE_WIDTH, 1) / 48;

		for (int32_t y = 0; y < 42; y++) {
			const int32_t fleck = (int32_t)(picture_hash(x / 4, y, 2) & 255);
			const bool bank = y < 3 || y > 38;

			canvas_pixel(canvas, x, top + y,
				     bank    ? palette_shade(RAMP_GREEN, fleck % 2 + (y > 2))
				     : y < 7 ? palette_shade(RAMP_EARTH, y < 5)
					     : racer_tone(RAMP_BLUE,
							  300 + y * 10 + (fleck > 240) * 300, x,
							  y));
		}
	}
}

static void
paint_railway(const struct canvas *canvas)
{
	canvas_fill(canvas, RECT(0, 7, TILE_WIDTH, 31), COLOUR_INK);
	for (int32_t y = 8; y < 36; y++)
		for (int32_t x = 0; x < TILE_WIDTH; x++)
			canvas_pixel(canvas, x, y,
				     x % 8 < 3 && y > 11 && y < 33
					     ? palette_shade(RAMP_EARTH, 2 - x % 8 / 2 * 2)
					     : palette_shade(RAMP_STEEL,
							     1 + (picture_hash(x, y, 3) % 3 == 0)));
	for (int32_t y = 15; y <= 27; y += 12) {
		canvas_fill(canvas, RECT(0, y, TILE_WIDTH, 1), palette_grey(6));
		canvas_fill(canvas, RECT(0, y + 1, TILE_WIDTH, 2), palette_grey(2));
	}
	canvas_fill(canvas, RECT(0, 38, TILE_WIDTH, 6), RACER_SHADOW);
}

static void
paint_tile(const struct canvas *canvas, int32_t crossing)
{
	if (crossing == PIER)
		paint_pier(canvas);
	else if (crossing == RIVER)
		paint_river(canvas);
	else
		paint_railway(canvas);
}

static void
paint_wagon(const struct canvas *canvas, int32_t variant)
{
	static const enum ramp ramps[WAGON_KINDS] = { RAMP_RED, RAMP_BLUE, RAMP_GREEN,
						      RAMP_YELLOW };
	static const int32_t roof[] = { 2, 3, 4, 3, 3, 2, 2, 2, 1, 0, 1, 1 };

	canvas_fill(canvas, RECT(0, 10, WAGON_LENGTH, 3), COLOUR_INK);
	for (int32_t y = 0; y < 22; y++)
		for (int32_t x = 2; x < WAGON_LENGTH - 2; x++)
			canvas_pixel(canvas, x, y,
				     palette_shade(ramps[variant],
						   roof[y * COUNT_OF(roof) / 22] - (x % 6 == 0)));
	for (int32_t x = 9; x < WAGON_LENGTH - 10; x += 20)
		shape_plate(canvas, RECT(x, 3, 10, 9), RAMP_STEEL, 3);
	racer_outline_and_shadow(canvas, 6);
}

static const struct picture tile = { TILE_WIDTH, TILE_HEIGHT, paint_tile };
static const struct picture wagon = { WAGON_LENGTH, WAGON_HEIGHT, paint_wagon };

static int32_t
nearest_place(int32_t place)
{
	return place - int_wrap(place, SPACING) + SPACING / 2;
}

static enum crossing
crossing_at(int32_t place)
{
	static const enum crossing turns[RACER_STAGES][2] = {
		[RACER_COAST] = { PIER, PIER },
		[RACER_VALE] = { RIVER, RAILWAY },
		[RACER_CANYON] = { RAILWAY, NO_CROSSING },
		[RACER_PASS] = { NO_CROSSING, RAILWAY },
	};

	return turns[racer_scene_at(place)][int_wrap(place, 2 * SPACING) / SPACING];
}

bool
racer_crossing_near(int32_t place, int32_t reach)
{
	return int_abs(nearest_place(place) - place) < reach + TILE_HEIGHT / 2 &&
	       crossing_at(place) != NO_CROSSING;
}

static void
draw_train(const struct canvas *canvas, uint32_t ticks, int32_t y)
{
	const int32_t run = (int32_t)(ticks % (WAGON_LENGTH * WAGON_KINDS)) * 3;

	for (int32_t i = (canvas->bounds.x - run) / WAGON_LENGTH - 1;
	     (i - 1) * WAGON_LENGTH + run < canvas->bounds.x + canvas->bounds.width; i++)
		racer_stamp(canvas, picture_get(&wagon, int_wrap(i, WAGON_KINDS)),
			    i * WAGON_LENGTH + run, y - 2);
}

static void
draw_side(const struct racer_view *view, int32_t place, int32_t side)
{
	const enum crossing crossing = crossing_at(place);
	const int32_t y = view->top - place;
	const int32_t wall = racer_edge(place, side) + side * RACER_KERB_WIDTH;
	const struct canvas verge = canvas_clipped(
		view->canvas, RECT(side < 0 ? wall - CANVAS_MAX_SIDE : wall, y - TILE_HEIGHT,
				   CANVAS_MAX_SIDE, 2 * TILE_HEIGHT));

	if (verge.bounds.width == 0)
		return;
	for (int32_t x = verge.bounds.x & -TILE_WIDTH; x < verge.bounds.x + verge.bounds.width;
	     x += TILE_WIDTH)
		racer_stamp(&verge, picture_get(&tile, crossing), x + TILE_WIDTH / 2, y);
	if (crossing == RAILWAY)
		draw_train(&verge, view->ticks, y);
	if (crossing == PIER)
		return;
	canvas_darken(&verge, RECT(wall - 6, y - 20, 18, 42), 1);
	for (int32_t stone = -3; stone < 3; stone++)
		shape_plate(view->canvas, RECT(wall - 4 + side, y + stone * 10, 9, 11), RAMP_STEEL,
			    3);
}

void
racer_draw_crossing(const struct racer_view *view)
{
	const int32_t place = nearest_place(view->top);

	for (int32_t side = -1; side <= 1 && crossing_at(place) != NO_CROSSING; side += 2)
		draw_side(view, place, side);
}

void
racer_ask_crossings(void)
{
	picture_ask(&tile, PIER, CROSSING_COUNT - PIER);
	picture_ask(&wagon, 0, WAGON_KINDS);
}
