/* The line, grandstands and gantry between two stages. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "gfx/shape.h"
#include "gfx/text.h"
#include "base/words.h"

#define STAND_WIDTH 96
#define STAND_HEIGHT 84
#define STAND_FRAMES 2
#define GANTRY_AHEAD 64

static void
paint_fan(const struct canvas *canvas, int32_t x, int32_t y, int32_t frame)
{
	const uint32_t hash = picture_hash(x, y, 8);
	const int32_t jump = (int32_t)((hash >> 16) + (uint32_t)frame) % 2;
	const enum ramp shirt = (enum ramp)(hash % RAMP_COUNT);
	const uint32_t skin = palette_shade(RAMP_EARTH, 2 + (int32_t)(hash >> 8) % 3);

	canvas_fill(canvas, RECT(x, y + 4 - jump, 5, 4), palette_shade(shirt, 1));
	canvas_fill(canvas, RECT(x, y + 4 - jump, 4, 3), palette_shade(shirt, 3));
	canvas_fill(canvas, RECT(x + 1, y + 1 - jump, 3, 3), skin);
	canvas_fill(canvas, RECT(x + 1, y - jump, 3, 1),
		    palette_shade(RAMP_EARTH, (int32_t)(hash >> 12) % 2));
	canvas_fill(canvas, RECT(x + 4, y + 4 - 4 * jump, 1, 3), skin);
}

static void
paint_stand(const struct canvas *canvas, int32_t frame)
{
	for (int32_t y = 20; y < 70; y += 10) {
		canvas_gradient(canvas, RECT(0, y, STAND_WIDTH, 10), palette_grey(1),
				palette_grey(4));
		for (int32_t x = 0; x < STAND_WIDTH - 12; x += 6)
			paint_fan(canvas, x + y / 10 % 2 * 2, y + 1, frame);
	}
	for (int32_t y = 20; y < 70; y++)
		canvas_fill(canvas, RECT(STAND_WIDTH - 9, y, 8, 1), palette_grey(5 - y % 3));
	canvas_darken(canvas, RECT(0, 18, STAND_WIDTH, 7), 1);
	for (int32_t x = 0; x < STAND_WIDTH; x++) {
		const bool red = x / 8 % 2;

		canvas_gradient(canvas, RECT(x, 0, 1, x % 8 == 0 || x % 8 == 7 ? 19 : 21),
				red ? palette_shade(RAMP_RED, 1) : palette_grey(5),
				red ? palette_shade(RAMP_RED, 3) : COLOUR_WHITE);
	}
	canvas_fill(canvas, RECT(0, 0, STAND_WIDTH, 1), COLOUR_INK);
	canvas_fill(canvas, RECT(0, 70, STAND_WIDTH, 14), COLOUR_INK);
	shape_plate(canvas, RECT(0, 70, STAND_WIDTH, 14), RAMP_BLUE, 1);
	text_draw(canvas, STAND_WIDTH / 2, 73, STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW),
		  "FLIPCADE");
}

static const struct picture stand = { STAND_WIDTH, STAND_HEIGHT, paint_stand };

static int32_t
nearest_line(const struct racer_view *view)
{
	const int32_t place = view->top + RACER_STAGE_LENGTH / 2;

	return place - int_wrap(place, RACER_STAGE_LENGTH);
}

void
racer_draw_start_lines(const struct racer_view *view)
{
	const struct canvas *canvas = view->canvas;
	const int32_t place = nearest_line(view), y = view->top - place;
	const int32_t left = racer_edge(place, -1), right = racer_edge(place, 1);

	if (!racer_in_sight(canvas, y, 2 * GANTRY_AHEAD))
		return;
	for (int32_t row = 0; row < 3; row++)
		for (int32_t x = left; x < right; x += 6)
			canvas_fill(canvas, RECT(x, y - 14 + row * 6, 6, 6),
				    ((x - left) / 6 + row) % 2 ? palette_grey(6) : palette_grey(1));
	for (int32_t side = -1; side <= 1; side += 2) {
		const int32_t x = side < 0 ? left - 9 - CANVAS_MAX_SIDE : right + 9;
		const struct rect seats = { x, y - STAND_HEIGHT / 2, CANVAS_MAX_SIDE,
					    STAND_HEIGHT };

		canvas_darken(canvas, RECT(x, seats.y + seats.height, seats.width, 7), 1);
		canvas_tile(canvas, seats,
			    picture_get(&stand, (int32_t)(view->ticks / 14 % STAND_FRAMES)),
			    side < 0 ? left - 9 : x, seats.y);
		shape_frame(canvas, seats, COLOUR_INK);
	}
}

void
racer_draw_gantries(const struct racer_view *view, int32_t countdown, bool last_stage)
{
	const struct canvas *canvas = view->canvas;
	const int32_t place = nearest_line(view), y = view->top - place - GANTRY_AHEAD;
	const int32_t left = racer_edge(place, -1) - 16, width = racer_edge(place, 1) + 16 - left;
	const int32_t middle = left + width / 2;

	if (!racer_in_sight(canvas, y, 2 * GANTRY_AHEAD))
		return;
	canvas_darken(canvas, RECT(left + 8, y + 14, width, 7), 1);
	canvas_fill(canvas, RECT(left, y - 4, width, 9), COLOUR_INK);
	for (int32_t x = left; x < left + width - 4; x += 4)
		shape_line(canvas, x, x / 4 % 2 ? y - 3 : y + 3, x + 4, x / 4 % 2 ? y + 3 : y - 3,
			   palette_grey(4));
	shape_frame(canvas, RECT(left, y - 3, width, 7), palette_grey(6));
	shape_plate(canvas, RECT(left - 2, y - 8, 12, 26), RAMP_YELLOW, 2);
	shape_plate(canvas, RECT(left + width - 10, y - 8, 12, 26), RAMP_YELLOW, 2);
	shape_plate(canvas, RECT(middle - 46, y - 10, 92, 21), countdown ? RAMP_STEEL : RAMP_GREEN,
		    1);
	if (countdown == 0) {
		text_draw(canvas, middle, y - 3,
			  STYLE(.align = ALIGN_CENTRE, .colour = COLOUR_WHITE),
			  place == 0                                ? words("START")
			  : last_stage && place == RACER_LAP_LENGTH ? words("FINISH")
								    : words("CHECKPOINT"));
		return;
	}
	for (int32_t light = 0; light < RACER_LIGHTS; light++) {
		const bool lit = countdown <= (RACER_LIGHTS - light) * RACER_LIGHT_TICKS;
		const int32_t x = middle + (light - 1) * 26;

		if (lit)
			shape_glow(canvas, x, y, 16, palette_shade(RAMP_RED, 3), OPAQUE);
		shape_ball(canvas, x, y, 7, lit ? RAMP_RED : RAMP_STEEL);
	}
}

void
racer_ask_stands(void)
{
	picture_ask(&stand, 0, STAND_FRAMES);
}
