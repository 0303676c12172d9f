/*
 * Help with the last bricks: when play has hit none for a while, sights close on one and lightning
 * takes it. Any other long dry spell gets the same, so that every level can be won.
 */
#include "games/bricks/bricks.h"

#define LAST_BRICKS 4
#define LAST_BRICKS_PATIENCE SECONDS(3)
#define PATIENCE SECONDS(15)
#define LIGHTNING_TICKS 14

static struct bricks_place
highest_brick(const struct bricks_grid *grid)
{
	for (int16_t row = 0; row < BRICKS_ROWS; row++) {
		for (int16_t column = 0; column < BRICKS_COLUMNS; column++) {
			if (bricks_is_brick(&grid->cells[row][column]))
				return (struct bricks_place){ column, row };
		}
	}
	return (struct bricks_place){};
}

static void
close_sights(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	struct bricks_help *help = &state->help;
	const struct bricks_point centre = bricks_grid_centre(&state->grid, help->target);

	if (!bricks_is_brick(&state->grid.cells[help->target.row][help->target.column])) {
		help->sights_ticks = 0;
		return;
	}
	if (help->sights_ticks % 30 == 0)
		bricks_sound(play, BRICKS_SOUND_SIGHTS, centre.x, -help->sights_ticks / 15);
	if (--help->sights_ticks > 0)
		return;
	help->lightning_ticks = LIGHTNING_TICKS;
	bricks_grid_break(play, help->target, state->breaker, 0);
	bricks_burst(state, BURST_RING, centre.x, centre.y, RAMP_TEAL, 18);
	bricks_sound(play, BRICKS_SOUND_LIGHTNING, centre.x, 0);
}

void
bricks_help_tick(const struct bricks_play *play)
{
	const struct bricks_grid *grid = &play->state->grid;
	struct bricks_help *help = &play->state->help;
	const int32_t patience = grid->bricks <= LAST_BRICKS ? LAST_BRICKS_PATIENCE : PATIENCE;

	if (help->sights_ticks > 0) {
		close_sights(play);
	} else if (++help->idle_ticks > patience) {
		help->target = highest_brick(grid);
		help->sights_ticks = BRICKS_SIGHTS_TICKS;
	}
}
