/* The arena is a chip on a circuit board, and each wave lights it in another colour. */
#include "games/box/box.h"
#include "gfx/picture.h"
#include "gfx/shape.h"

#define BOARD_SIDE 128
#define TRACK_PITCH 16
#define TILE_SIDE 24
#define ARENA_SIDE (GAME_FIELD - 2 * BOX_WALL)

static void
paint_chip(const struct canvas *canvas, struct rect chip, enum ramp ramp)
{
	canvas_darken(canvas, RECT(chip.x + 3, chip.y + 4, chip.width, chip.height), 1);
	for (int32_t x = chip.x + 3; x < chip.x + chip.width - 3; x += 4) {
		canvas_fill(canvas, RECT(x, chip.y - 3, 2, chip.height + 6), palette_grey(3));
		canvas_fill(canvas, RECT(x, chip.y - 3, 1, 2), palette_grey(5));
	}
	shape_plate(canvas, chip, RAMP_STEEL, 0);
	canvas_fill(canvas, RECT(chip.x + 9, chip.y + 5, chip.width - 14, 1), palette_grey(3));
	canvas_fill(canvas, RECT(chip.x + 9, chip.y + 8, chip.width / 3, 1), palette_grey(3));
	shape_disc(canvas, chip.x + 5, chip.y + 6, 1, palette_shade(ramp, 3));
}

static void
paint_board(const struct canvas *canvas, int32_t ramp)
{
	const uint32_t board = colour_mix(palette_shade(ramp, 0), COLOUR_INK, 70),
		       track = colour_mix(board, palette_shade(ramp, 1), 170);

	canvas_fill(canvas, canvas->bounds, board);
	for (int32_t y = TRACK_PITCH / 2; y < BOARD_SIDE; y += TRACK_PITCH) {
		canvas_fill(canvas, RECT(0, y, BOARD_SIDE, 2), track);
		canvas_fill(canvas, RECT(0, y + 2, BOARD_SIDE, 1), COLOUR_INK);
		for (int32_t x = 2; x < BOARD_SIDE; x += 32) {
			const int32_t from = x + (int32_t)(picture_hash(x, y, 1) % 12),
				      way = picture_hash(x, y, 2) % 2 ? 5 : -5;

			shape_line(canvas, from, y, from + 5, y + way, track);
			shape_line(canvas, from + 5, y + way, from + 13, y + way, track);
			shape_disc(canvas, from + 14, y + way, 2, palette_shade(ramp, 1));
			canvas_pixel(canvas, from + 14, y + way, COLOUR_INK);
		}
	}
	paint_chip(canvas, RECT(10, 18, 40, 20), ramp);
	paint_chip(canvas, RECT(78, 80, 32, 28), ramp);
	shape_ball(canvas, 96, 34, 6, RAMP_STEEL);
	shape_ball(canvas, 26, 96, 4, ramp);
	shape_ball(canvas, 40, 96, 4, ramp);
}

static void
paint_floor(const struct canvas *canvas, int32_t ramp)
{
	for (int32_t y = BOX_WALL; y < GAME_FIELD - BOX_WALL; y += TILE_SIDE) {
		for (int32_t x = BOX_WALL; x < GAME_FIELD - BOX_WALL; x += TILE_SIDE) {
			const int32_t from_middle =
				vector_length(x + TILE_SIDE / 2 - GAME_FIELD / 2,
					      y + TILE_SIDE / 2 - GAME_FIELD / 2);
			const uint32_t face =
				colour_mix(palette_shade(ramp, 0), COLOUR_INK,
					   10 + from_middle + (x + y) / TILE_SIDE % 2 * 30);
			const uint32_t lit = colour_mix(face, palette_shade(ramp, 1), 80);

			canvas_fill(canvas, RECT(x, y, TILE_SIDE, TILE_SIDE), COLOUR_INK);
			canvas_fill(canvas, RECT(x, y, TILE_SIDE - 1, TILE_SIDE - 1), lit);
			canvas_fill(canvas, RECT(x + 1, y + 1, TILE_SIDE - 2, TILE_SIDE - 2), face);
			if (picture_hash(x, y, ramp) % 4 == 0)
				shape_frame(canvas, RECT(x + 6, y + 6, 11, 11),
					    colour_mix(face, lit, 150));
			canvas_fill(canvas, RECT(x - 1, y - 1, 2, 2), palette_shade(ramp, 1));
		}
	}
	shape_ring(canvas, GAME_FIELD / 2, GAME_FIELD / 2, 34, 2, palette_shade(ramp, 1), 90);
	canvas_darken(canvas, RECT(BOX_WALL, BOX_WALL, ARENA_SIDE, 4), 1);
	canvas_darken(canvas, RECT(BOX_WALL, BOX_WALL + 4, 3, ARENA_SIDE - 4), 1);
}

static void
paint_arena(const struct canvas *canvas, int32_t ramp)
{
	const uint32_t rims[BOX_WALL] = { COLOUR_INK,
					  palette_grey(5),
					  palette_grey(4),
					  palette_grey(3),
					  palette_grey(3),
					  palette_grey(3),
					  palette_grey(2),
					  COLOUR_INK,
					  palette_shade(ramp, 2),
					  palette_shade(ramp, 4),
					  palette_shade(ramp, 2),
					  palette_shade(ramp, 0) };

	paint_floor(canvas, ramp);
	for (int32_t i = 0; i < BOX_WALL; i++)
		shape_frame(canvas, rect_inset(canvas->bounds, i, i), rims[i]);
	for (int32_t along = 27; along < GAME_FIELD - 24; along += 12) {
		for (int32_t edge = 0; edge < GAME_FIELD; edge += GAME_FIELD - 7) {
			shape_plate(canvas, RECT(along, edge, 7, 7), RAMP_YELLOW, 1);
			shape_plate(canvas, RECT(edge, along, 7, 7), RAMP_YELLOW, 1);
		}
	}
	for (int32_t corner = 0; corner < 4; corner++) {
		const int32_t x = corner % 2 * (GAME_FIELD - 15),
			      y = corner / 2 * (GAME_FIELD - 15);

		shape_plate(canvas, RECT(x, y, 15, 15), RAMP_STEEL, 2);
		shape_ball(canvas, x + 7, y + 7, 3, ramp);
	}
}

/* Pulses run along the tracks, out from the arena. */
static void
draw_pulses(const struct canvas *canvas, enum ramp ramp, uint32_t ticks)
{
	const struct rect bounds = canvas->bounds;

	for (int32_t y = bounds.y - int_wrap(bounds.y, TRACK_PITCH) + TRACK_PITCH / 2;
	     y < bounds.y + bounds.height; y += TRACK_PITCH) {
		const int32_t out = (int32_t)((ticks * 2 + picture_hash(0, y, 0) % 640) % 640);
		const int32_t place = int_wrap(y, BOARD_SIDE);

		if (place < 14 || (place > 44 && place < 76) || place > 114) {
			canvas_fill(canvas, RECT(GAME_FIELD / 2 + out, y, 10, 2),
				    palette_shade(ramp, 3));
			canvas_fill(canvas, RECT(GAME_FIELD / 2 - out - 10, y, 10, 2),
				    palette_shade(ramp, 3));
		}
	}
}

void
box_draw_scenery(const struct box_state *state, const struct canvas *canvas)
{
	static const struct picture board = { BOARD_SIDE, BOARD_SIDE, paint_board };
	static const struct picture arena = { GAME_FIELD, GAME_FIELD, paint_arena };
	static const enum ramp ramps[] = { RAMP_TEAL, RAMP_PURPLE, RAMP_GREEN, RAMP_BLUE };
	const enum ramp ramp = ramps[(state->core.level - 1) % COUNT_OF(ramps)];

	canvas_tile(canvas, canvas->bounds, picture_get(&board, ramp), 0, 0);
	draw_pulses(canvas, ramp, state->core.ticks);
	canvas_darken(canvas, RECT(GAME_FIELD, 6, 5, GAME_FIELD), 1);
	canvas_darken(canvas, RECT(5, GAME_FIELD, GAME_FIELD - 5, 6), 1);
	canvas_copy(canvas, picture_get(&arena, ramp), 0, 0);
}
