/* Bugs as circles: against each other, against walls and blocks, and against the arena's rim. */
#include "games/bugs/bugs.h"

#define HALF_CELL FIXED(BUGS_CELL / 2)
#define MAX_SHOVE FIXED(1)
#define BUMP_TICKS 14
#define DUEL_GAP FIXED(8)    /* between two that fight each other */
#define ELBOW_ROOM FIXED(16) /* between fighters that do not */
#define EDGING FIXED_RATIO(1, 3)

static void
separate(struct bugs_state *state, int32_t first, int32_t second)
{
	struct bugs_bug *a = &state->bugs[first], *b = &state->bugs[second];
	const int32_t distance = bugs_distance(a->at, b->at);
	const int32_t overlap = bugs_radius(a) + bugs_radius(b) - distance;
	const bool a_stands = a->mode == BUG_FIGHTING || first == state->berry.carrier,
		   b_stands = b->mode == BUG_FIGHTING || second == state->berry.carrier;
	const int32_t angle = distance > 0 ? bugs_bearing(a->at, b->at)
					   : random_below(&state->core.random, ANGLE_TURN);
	const int32_t shove = int_min(overlap / 2, MAX_SHOVE);

	/* A fighter or a carrier stands its ground, so the other goes the whole way. */
	a->at = bugs_ahead(a->at, angle, -shove * (1 + b_stands - a_stands));
	b->at = bugs_ahead(b->at, angle, shove * (1 + a_stands - b_stands));
}

/* Fighters edge away from each other, and back to their own foes, so that a brawl opens out. */
static void
square_up(struct bugs_state *state, int32_t first, int32_t second)
{
	struct bugs_bug *a = &state->bugs[first], *b = &state->bugs[second];
	const bool duel = a->foe == second || b->foe == first;
	const int32_t lack = bugs_radius(a) + bugs_radius(b) + (duel ? DUEL_GAP : ELBOW_ROOM) -
			     bugs_distance(a->at, b->at);
	const int32_t step = duel ? int_clamp(lack / 2, -2 * EDGING, 2 * EDGING)
				  : int_clamp(lack / 2, 0, EDGING);
	const int32_t angle = bugs_bearing(a->at, b->at);

	a->at = bugs_ahead(a->at, angle, -step);
	b->at = bugs_ahead(b->at, angle, step);
}

static void
meet(const struct bugs_play *play, int32_t first, int32_t second)
{
	struct bugs_state *state = play->state;
	const struct bugs_bug *a = &state->bugs[first], *b = &state->bugs[second];

	if (bugs_within(a->at, b->at, bugs_radius(a) + bugs_radius(b))) {
		if (state->phase != ROUND_WON &&
		    bugs_rivals(state, bugs_seat_of(first), bugs_seat_of(second))) {
			bugs_engage(play, first, second);
			bugs_engage(play, second, first);
		}
		separate(state, first, second);
	} else if (a->mode == BUG_FIGHTING && b->mode == BUG_FIGHTING) {
		square_up(state, first, second);
	}
}

static void
wear(const struct bugs_play *play, struct bugs_bug *bug, int32_t column, int32_t row)
{
	uint8_t *cell = &play->state->cells[row][column];
	const struct bugs_point centre = bugs_cell_centre(column, row);

	if (*cell == BUGS_WALL || bug->bump_ticks > 0 || bug->mode == BUG_FIGHTING)
		return;
	bug->bump_ticks = BUMP_TICKS;
	if (bug->mode == BUG_RUNNING)
		bug->timer = BUGS_PATIENCE;
	*cell = bug->giant ? 0 : *cell - 1;
	bugs_burst(play->state, BURST_DEBRIS, centre, RAMP_EARTH, *cell ? 6 : 16);
	bugs_sound(play, *cell ? BUGS_SOUND_CHIP : BUGS_SOUND_CRUMBLE, centre, -*cell);
}

static void
move_clear(struct bugs_bug *bug, struct bugs_point to)
{
	if (bug->mode == BUG_WANDERING)
		bug->heading = bugs_bearing(bug->at, to);
	bug->at = to;
}

static void
leave_cell(const struct bugs_play *play, struct bugs_bug *bug, int32_t column, int32_t row)
{
	const struct bugs_point centre = bugs_cell_centre(column, row);
	const struct bugs_point nearest = {
		int_clamp(bug->at.x, centre.x - HALF_CELL, centre.x + HALF_CELL),
		int_clamp(bug->at.y, centre.y - HALF_CELL, centre.y + HALF_CELL),
	};

	if (!bugs_within(bug->at, nearest, BUGS_CLEARANCE))
		return;
	move_clear(bug, bugs_ahead(nearest, bugs_bearing(nearest, bug->at), BUGS_CLEARANCE));
	wear(play, bug, column, row);
}

/* `before` is where it stood before its neighbours shoved it: no crowd pushes it into a wall. */
static void
keep_clear(const struct bugs_play *play, struct bugs_bug *bug, struct bugs_point before)
{
	const struct bugs_point shoved = { int_approach(before.x, bug->at.x, 2 * MAX_SHOVE),
					   int_approach(before.y, bug->at.y, 2 * MAX_SHOVE) };
	const struct bugs_point at = bugs_inside(shoved, BUGS_CLEARANCE);

	bug->at = shoved;
	if (at.x != shoved.x || at.y != shoved.y)
		move_clear(bug, at);
	for (int32_t row = bugs_row(at.y - BUGS_CLEARANCE); row <= bugs_row(at.y + BUGS_CLEARANCE);
	     row++) {
		for (int32_t column = bugs_column(at.x - BUGS_CLEARANCE);
		     column <= bugs_column(at.x + BUGS_CLEARANCE); column++) {
			if (play->state->cells[row][column])
				leave_cell(play, bug, column, row);
		}
	}
}

void
bugs_collide(const struct bugs_play *play)
{
	struct bugs_bug *bugs = play->state->bugs;
	struct bugs_point before[BUGS_MAX];
	int32_t alive[BUGS_MAX], count = 0;

	for (int32_t turn = 0; turn < BUGS_MAX; turn++) {
		const int32_t index = bugs_in_turn(play->state, turn);

		if (bugs_alive(&bugs[index])) {
			before[count] = bugs[index].at;
			alive[count++] = index;
		}
	}
	for (int32_t i = 0; i < count; i++) {
		const struct bugs_bug *bug = &bugs[alive[i]];

		for (int32_t j = i + 1; j < count; j++) {
			const struct bugs_bug *other = &bugs[alive[j]];

			if (bugs_within(bug->at, other->at,
					bugs_radius(bug) + bugs_radius(other) + ELBOW_ROOM))
				meet(play, alive[i], alive[j]);
		}
		keep_clear(play, &bugs[alive[i]], before[i]);
	}
}
