/* What lies on the tarmac: warnings of bends, zebra crossings, mends, and blown sand or snow. */
#include "games/racer/ground.h"

#include "base/fixed.h"
#include "gfx/shape.h"

#define SLOT 128
#define WARNING_SPACING 512
#define SHARP_BEND 26
#define MARK_WIDTH 24
#define MARK_HEIGHT 48

enum mark {
	ARROW_LEFT,
	ARROW_RIGHT,
	CRACK,
	TYRE_MARKS,
	SAND_LEFT,
	SAND_RIGHT,
	SNOW_LEFT,
	SNOW_RIGHT,
	MARK_COUNT,
};

static void
paint_arrow(const struct canvas *canvas, int32_t side)
{
	const int32_t x = MARK_WIDTH / 2;
	const struct point neck[] = {
		{ x - side * 5, 26 }, { x + side * 2, 13 }, { x + side * 5, 16 }, { x - side, 27 }
	};
	const struct point head[] = { { x + side * 9, 3 },
				      { x - side * 3, 11 },
				      { x + side * 9, 20 } };

	canvas_fill(canvas, RECT(x - side * 3 - 2, 26, 4, 18), palette_grey(4));
	shape_polygon(canvas, neck, COUNT_OF(neck), palette_grey(4), OPAQUE);
	shape_polygon(canvas, head, COUNT_OF(head), palette_grey(4), OPAQUE);
}

static void
paint_crack(const struct canvas *canvas)
{
	for (int32_t y = 0, x = MARK_WIDTH / 2; y < MARK_HEIGHT; y++) {
		x += (int32_t)(picture_hash(y / 2, 0, 7) % 3) - 1;
		canvas_pixel(canvas, x, y, RACER_SHADOW);
		if (y % 13 == 6)
			shape_line(canvas, x, y, x + (y % 2 ? 6 : -6), y + 4, RACER_SHADOW);
	}
}

static void
paint_tyre_marks(const struct canvas *canvas)
{
	for (int32_t y = 0; y < MARK_HEIGHT; y++)
		for (int32_t x = 0; x < 16; x++)
			if (x % 13 < 3 && picture_dither(x, y, 200 - y * 4))
				canvas_pixel(canvas, x + 4 + fixed_wave((uint32_t)y, 90, 4), y,
					     RACER_SHADOW);
}

static void
paint_drift(const struct canvas *canvas, int32_t side, uint32_t colour)
{
	for (int32_t y = 0; y < MARK_HEIGHT; y++) {
		const int32_t reach =
			y * (MARK_HEIGHT - y) / 44 + picture_noise(0, y, 4, 64, side) / 64;

		for (int32_t x = 0; x < reach; x++)
			if (picture_dither(x, y, (reach - x) * 28))
				canvas_pixel(canvas, side < 0 ? x : MARK_WIDTH - 1 - x, y, colour);
	}
}

static void
paint_mark(const struct canvas *canvas, int32_t mark)
{
	const int32_t side = mark % 2 ? 1 : -1;

	if (mark <= ARROW_RIGHT)
		paint_arrow(canvas, side);
	else if (mark == CRACK)
		paint_crack(canvas);
	else if (mark == TYRE_MARKS)
		paint_tyre_marks(canvas);
	else
		paint_drift(canvas, side,
			    mark <= SAND_RIGHT ? palette_shade(RAMP_EARTH, 3)
					       : palette_shade(RAMP_BLUE, 4));
}

static const struct picture marks = { MARK_WIDTH, MARK_HEIGHT, paint_mark };

/* `inset` is in pixels, towards the middle. */
static void
draw_mark(const struct racer_view *view, int32_t mark, int32_t place, int32_t across, int32_t inset)
{
	const int32_t ahead = racer_road_x(racer_road_at(place + MARK_HEIGHT / 2), across);
	const int32_t behind = racer_road_x(racer_road_at(place - MARK_HEIGHT / 2), across);

	racer_stamp_leaning(view->canvas, picture_get(&marks, mark),
			    (ahead + behind) / (2 * SUB) - int_sign(across) * inset,
			    view->top - place, (ahead - behind) / MARK_HEIGHT);
}

static void
draw_zebra(const struct racer_view *view, int32_t place)
{
	for (int32_t x = racer_edge(place, -1) + 4, end = racer_edge(place, 1) - 6; x < end;
	     x += 10)
		canvas_fill(view->canvas, RECT(x, view->top - place + 2, 5, 22), palette_grey(2));
}

static void
draw_slot(const struct racer_view *view, int32_t place)
{
	const enum racer_scene scene = racer_scene_at(place);
	const uint32_t hash = picture_hash(int_wrap(place, RACER_LAP_LENGTH), 0, 11);
	const int32_t bend =
		(racer_road_at(place + WARNING_SPACING).centre - racer_road_at(place).centre) / SUB;
	const int32_t lane = (int32_t)(hash >> 8) % RACER_LANES, right = lane % 2;

	if (place % WARNING_SPACING == 0 && int_abs(bend) >= SHARP_BEND) {
		for (int32_t each = 0; each < RACER_LANES; each++)
			draw_mark(view, ARROW_LEFT + (bend > 0), place, racer_lane_centre(each), 0);
	} else if (scene == RACER_CITY && hash % 4 == 0) {
		draw_zebra(view, place);
	} else if (hash % 8 == 1 || hash % 8 == 2) {
		draw_mark(view, hash % 2 ? CRACK : TYRE_MARKS, place, racer_lane_centre(lane), 0);
	} else if (scene == RACER_CANYON || scene == RACER_PASS) {
		draw_mark(view, (scene == RACER_PASS ? SNOW_LEFT : SAND_LEFT) + right,
			  place - (int32_t)(hash >> 27),
			  right ? RACER_EDGE_UNITS : -RACER_EDGE_UNITS, MARK_WIDTH / 2);
	}
}

void
racer_draw_markings(const struct racer_view *view)
{
	const struct rect bounds = view->canvas->bounds;

	for (int32_t place = (view->top - bounds.y + SLOT / 2) & -SLOT;
	     place > view->top - bounds.y - bounds.height - MARK_HEIGHT; place -= SLOT)
		draw_slot(view, place);
}

void
racer_ask_markings(void)
{
	picture_ask(&marks, 0, MARK_COUNT);
}
