/* The bricks and inner walls: what lies where, and what a hit does to it. */
#include "games/bricks/bricks.h"

#define BRICK_POINTS 50 /* for each hit that it takes */
#define CHAIN_POINTS 10
#define LONGEST_CHAIN 10
#define CHAIN_SHOWN_EVERY 5
#define CAPSULE_PERCENT 13
#define FUSE_TICKS 5
#define BLAST_CELLS 2
#define RING_TICKS 12

static uint8_t
hits_to_break(enum bricks_cell_kind kind)
{
	return kind == CELL_GOLD ? 3 : kind == CELL_SILVER ? 2 : 1;
}

void
bricks_grid_put(struct bricks_grid *grid, struct bricks_place place, enum bricks_cell_kind kind,
		enum ramp ramp, int32_t width)
{
	struct bricks_cell *cell = &grid->cells[place.row][place.column];

	if (kind == CELL_EMPTY)
		return;
	cell[width - 1] = (struct bricks_cell){ .kind = (uint8_t)kind };
	cell[0] = (struct bricks_cell){ .kind = (uint8_t)kind,
					.ramp = (uint8_t)ramp,
					.width = (uint8_t)width,
					.hits = hits_to_break(kind) };
	if (bricks_is_brick(cell))
		grid->bricks++;
}

/* The left cell of whatever fills `place`. */
static struct bricks_place
grid_anchor(const struct bricks_grid *grid, struct bricks_place place)
{
	const struct bricks_cell *cell = &grid->cells[place.row][place.column];

	if (bricks_is_brick(cell) && cell->width == 0)
		place.column--;
	return place;
}

struct bricks_point
bricks_grid_centre(const struct bricks_grid *grid, struct bricks_place anchor)
{
	const int32_t width = grid->cells[anchor.row][anchor.column].width;

	return (struct bricks_point){
		FIXED(BRICKS_LEFT + anchor.column * BRICKS_CELL) + FIXED(width * BRICKS_CELL) / 2,
		FIXED(BRICKS_TOP + anchor.row * BRICKS_CELL) + FIXED(BRICKS_CELL) / 2,
	};
}

bool
bricks_grid_meets(const struct bricks_grid *grid, int32_t x, int32_t y, int32_t radius,
		  struct bricks_place *place)
{
	const int32_t cell = FIXED(BRICKS_CELL);
	const int32_t across = x - FIXED(BRICKS_LEFT), down = y - FIXED(BRICKS_TOP);
	const int32_t last_row = int_min((down + radius - 1) / cell, BRICKS_ROWS - 1);
	int32_t nearest = INT32_MAX;

	*place = (struct bricks_place){ -1, -1 };
	if (across < radius || x + radius > FIXED(BRICKS_RIGHT) || down < radius)
		return true;
	for (int32_t row = (down - radius) / cell; row <= last_row; row++) {
		for (int32_t column = (across - radius) / cell; column * cell < across + radius;
		     column++) {
			const int32_t distance = int_abs(column * cell + cell / 2 - across) +
						 int_abs(row * cell + cell / 2 - down);

			if (grid->cells[row][column].kind == CELL_EMPTY || distance >= nearest)
				continue;
			nearest = distance;
			*place = (struct bricks_place){ (int16_t)column, (int16_t)row };
		}
	}
	return place->row >= 0;
}

static void
light_fuse(struct bricks_state *state, int32_t column, int32_t row)
{
	if (column < 0 || column >= BRICKS_COLUMNS || row < 0 || row >= BRICKS_ROWS)
		return;

	const struct bricks_place anchor =
		grid_anchor(&state->grid, (struct bricks_place){ (int16_t)column, (int16_t)row });
	struct bricks_cell *cell = &state->grid.cells[anchor.row][anchor.column];

	if (bricks_is_brick(cell) && cell->fuse == 0) {
		cell->fuse = FUSE_TICKS;
		state->burning++;
	}
}

static void
explode(const struct bricks_play *play, struct bricks_place anchor, int32_t width,
	struct bricks_point centre)
{
	for (int32_t down = -1; down <= 1; down++) {
		for (int32_t across = -BLAST_CELLS; across < width + BLAST_CELLS; across++)
			light_fuse(play->state, anchor.column + across, anchor.row + down);
	}
	bricks_burst(play->state, BURST_EXPLOSION, centre.x, centre.y, RAMP_ORANGE, 18);
	effects_shake(&play->state->core.effects, 3);
	bricks_sound(play, BRICKS_SOUND_BLAST, centre.x, 0);
}

void
bricks_grid_break(const struct bricks_play *play, struct bricks_place anchor, int32_t seat,
		  int32_t chain)
{
	struct bricks_state *state = play->state;
	struct bricks_cell *cell = &state->grid.cells[anchor.row][anchor.column];
	const struct bricks_cell brick = *cell;
	const struct bricks_point centre = bricks_grid_centre(&state->grid, anchor);
	const int32_t links = int_min(chain, LONGEST_CHAIN);
	static const int8_t scale[LONGEST_CHAIN + 1] = { 0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24 };

	cell[0] = cell[brick.width - 1] = (struct bricks_cell){};
	state->grid.bricks--;
	if (brick.fuse > 0)
		state->burning--;
	state->breaker = (uint8_t)seat;
	state->help.idle_ticks = 0;
	core_score(&state->core, seat,
		   BRICK_POINTS * hits_to_break(brick.kind) + CHAIN_POINTS * links);
	if ((chain + 1) % CHAIN_SHOWN_EVERY == 0)
		effects_popup(&state->core.effects, fixed_round(centre.x), fixed_round(centre.y),
			      RAMP_YELLOW, PHRASE(BRICKS_SAY_CHAIN, chain + 1));
	bricks_burst(state, BURST_DEBRIS, centre.x, centre.y, brick.ramp, 14);
	bricks_sound(play, BRICKS_SOUND_BREAK, centre.x, scale[links]);
	if (brick.kind == CELL_BOMB)
		explode(play, anchor, brick.width, centre);
	else if (brick.kind == CELL_GIFT || random_percent(&state->core.random, CAPSULE_PERCENT))
		bricks_capsule_drop(state, centre);
}

bool
bricks_grid_hit(const struct bricks_play *play, struct bricks_place place, int32_t seat,
		int32_t chain)
{
	struct bricks_state *state = play->state;
	const struct bricks_place anchor = grid_anchor(&state->grid, place);
	struct bricks_cell *cell = &state->grid.cells[anchor.row][anchor.column];
	const struct bricks_point centre = bricks_grid_centre(&state->grid, anchor);

	if (bricks_is_brick(cell) && --cell->hits == 0) {
		if (cell->kind == CELL_BOMB)
			effects_hit_stop(&state->core.effects, 3);
		bricks_grid_break(play, anchor, seat, chain);
		return true;
	}
	state->struck = anchor;
	state->struck_ticks = RING_TICKS;
	if (cell->kind == CELL_WALL) {
		bricks_sound(play, BRICKS_SOUND_WALL, centre.x, 5);
		return false;
	}
	state->help.idle_ticks = 0;
	bricks_burst(state, BURST_SPARKS, centre.x, centre.y, cell->ramp, 9);
	bricks_sound(play, BRICKS_SOUND_CLANG, centre.x, -2 * cell->hits);
	return false;
}

void
bricks_grid_tick(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	COUNT_DOWN(state->struck_ticks);
	for (int16_t row = 0; row < BRICKS_ROWS && state->burning > 0; row++) {
		for (int16_t column = 0; column < BRICKS_COLUMNS; column++) {
			struct bricks_cell *cell = &state->grid.cells[row][column];

			if (cell->fuse == 1)
				bricks_grid_break(play, (struct bricks_place){ column, row },
						  state->breaker, 0);
			else if (cell->fuse > 1)
				cell->fuse--;
		}
	}
}
