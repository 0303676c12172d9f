/* The way round walls, by a flood of one bit a cell. Blocks are chewed through, not avoided. */
#include "games/bugs/bugs.h"

#include <string.h>

#define SIGHT_STEP FIXED(4)

static bool
has(const uint16_t rows[BUGS_SIDE], int32_t column, int32_t row)
{
	return column >= 0 && row >= 0 && row < BUGS_SIDE && (rows[row] >> column & 1);
}

bool
bugs_spread(const struct bugs_level *level, uint16_t reached[BUGS_SIDE])
{
	uint32_t above = 0, gained = 0;

	for (int32_t row = 0; row < BUGS_SIDE; row++) {
		const uint32_t here = reached[row],
			       below = row + 1 < BUGS_SIDE ? reached[row + 1] : 0;

		reached[row] |=
			(uint16_t)((above | below | here << 1 | here >> 1) & level->open[row]);
		gained |= reached[row] ^ here;
		above = here;
	}
	return gained != 0;
}

static bool
in_sight(const struct bugs_level *level, struct bugs_point from, struct bugs_point to)
{
	const int32_t steps =
		int_max(int_abs(to.x - from.x), int_abs(to.y - from.y)) / SIGHT_STEP + 1;
	const int32_t step_x = (to.x - from.x) / steps, step_y = (to.y - from.y) / steps;
	int32_t column = bugs_column(from.x), row = bugs_row(from.y);

	for (int32_t i = 1; i <= steps; i++) {
		const int32_t next_column = bugs_column(from.x + i * step_x),
			      next_row = bugs_row(from.y + i * step_y);

		if (!has(level->open, next_column, next_row) ||
		    !has(level->open, column, next_row) || !has(level->open, next_column, row))
			return false;
		column = next_column;
		row = next_row;
	}
	return true;
}

struct bugs_point
bugs_waypoint(const struct bugs_level *level, struct bugs_point from, struct bugs_point goal)
{
	const int32_t column = bugs_column(from.x), row = bugs_row(from.y);
	uint16_t reached[BUGS_SIDE] = {}, nearer[BUGS_SIDE];
	struct bugs_point best = goal;
	int64_t least = INT64_MAX;

	if (in_sight(level, from, goal))
		return goal;
	reached[bugs_row(goal.y)] = (uint16_t)(1 << bugs_column(goal.x));
	do {
		memcpy(nearer, reached, sizeof(nearer));
	} while (bugs_spread(level, reached) && !has(reached, column, row));
	for (int32_t i = 0; i < 9; i++) {
		const int32_t x = column + i % 3 - 1, y = row + i / 3 - 1;
		const struct bugs_point centre = bugs_cell_centre(x, y);

		if (has(nearer, x, y) && has(level->open, x, row) && has(level->open, column, y) &&
		    bugs_square_distance(centre, goal) < least) {
			least = bugs_square_distance(centre, goal);
			best = centre;
		}
	}
	return best;
}
