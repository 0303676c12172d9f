/* The berry lands in the middle. A bug that reaches it carries it slowly home, and grows on it. */
#include "games/bugs/bugs.h"

#define REACH FIXED(8)
#define DOORSTEP FIXED(10)
#define NEXT_BERRY_TICKS SECONDS(10)
#define CRATER FIXED(BUGS_CELL)
#define BERRY_POINTS 1500

/* The very middle, unless a wall stands there: then one of the open cells nearest to it. */
static struct bugs_point
landing_place(struct bugs_state *state)
{
	struct bugs_point place = BUGS_MIDDLE;
	int64_t least = INT64_MAX;
	int32_t ties = 0;
	bool walled = false;

	for (int32_t cell = 0; cell < BUGS_SIDE * BUGS_SIDE; cell++) {
		const struct bugs_point centre =
			bugs_cell_centre(cell % BUGS_SIDE, cell / BUGS_SIDE);
		const int64_t distance = bugs_square_distance(centre, BUGS_MIDDLE);

		if (state->cells[cell / BUGS_SIDE][cell % BUGS_SIDE] == BUGS_WALL) {
			walled |= bugs_within(centre, BUGS_MIDDLE, CRATER);
		} else if (distance <= least) {
			ties = distance < least ? 1 : ties + 1;
			least = distance;
			if (random_below(&state->food_random, ties) == 0)
				place = centre;
		}
	}
	return walled ? place : BUGS_MIDDLE;
}

void
bugs_berry_announce(const struct bugs_play *play, int32_t ticks)
{
	play->state->berry = (struct bugs_berry){ landing_place(play->state), BUGS_NOBODY, ticks };
}

/* It crushes the blocks beneath it. */
static void
land(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	for (int32_t row = 0; row < BUGS_SIDE; row++) {
		for (int32_t column = 0; column < BUGS_SIDE; column++) {
			if (state->cells[row][column] != BUGS_WALL &&
			    bugs_within(bugs_cell_centre(column, row), state->berry.at, CRATER))
				state->cells[row][column] = 0;
		}
	}
	bugs_burst(state, BURST_RING, state->berry.at, RAMP_PINK, 60);
	bugs_burst(state, BURST_DEBRIS, state->berry.at, RAMP_EARTH, 30);
	effects_popup(&state->core.effects, fixed_round(state->berry.at.x),
		      fixed_round(state->berry.at.y) - 18, RAMP_YELLOW, PHRASE(BUGS_SAY_GRAB_IT));
	bugs_sound(play, BUGS_SOUND_BERRY_LANDS, state->berry.at, 0);
	effects_shake(&state->core.effects, 3);
}

static void
offer(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	for (int32_t turn = 0; turn < BUGS_MAX; turn++) {
		const int32_t index = bugs_in_turn(state, turn);
		struct bugs_bug *bug = &state->bugs[index];

		if (!bugs_alive(bug) || bug->mode == BUG_FIGHTING ||
		    !bugs_within(bug->at, state->berry.at, bugs_radius(bug) + REACH))
			continue;
		state->berry.carrier = index;
		bugs_wander(bug);
		bugs_burst(state, BURST_RING, bug->at, palette_seat_ramp(bugs_seat_of(index)), 30);
		bugs_sound(play, BUGS_SOUND_BERRY_TAKEN, bug->at, bugs_seat_of(index) * 2);
		return;
	}
}

static void
bring_home(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	const int32_t carrier = state->berry.carrier, seat = bugs_seat_of(carrier);
	const int32_t berries = ++state->berries[bugs_side(state, seat)];

	core_score(&state->core, seat, BERRY_POINTS);
	effects_popup(&state->core.effects, BUGS_MIDDLE_X, BUGS_TOP + 28, palette_seat_ramp(seat),
		      berries == bugs_berries_to_win(state) - 1
			      ? PHRASE(BUGS_SAY_MATCH_POINT)
			      : PHRASE(BUGS_SAY_BERRY_HOME, berries, bugs_berries_to_win(state)));
	bugs_burst(state, BURST_STARS, state->berry.at, RAMP_PINK, 44);
	bugs_sound(play, BUGS_SOUND_BERRY_HOME, state->berry.at, 0);
	bugs_gain_xp(play, carrier, BUGS_GIANT_XP);
	bugs_berry_announce(play, NEXT_BERRY_TICKS);
}

void
bugs_berry_tick(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	struct bugs_berry *berry = &state->berry;

	if (state->phase != ROUND_FIGHT)
		return;
	if (berry->wait > 0) {
		if (--berry->wait == 0)
			land(play);
	} else if (berry->carrier == BUGS_NOBODY) {
		offer(play);
	} else {
		berry->at = state->bugs[berry->carrier].at;
		if (bugs_within(berry->at,
				bugs_level(play->setup, state)->nests[bugs_seat_of(berry->carrier)],
				DOORSTEP))
			bring_home(play);
	}
}
