/*
 * What a credit buys: the briefing, then one round between rivals or a ladder of rounds against the
 * CPU, and at the top of the ladder a parade.
 */
#include "games/bugs/bugs.h"

#define GLANCE_TICKS SECONDS(1)
#define MAP_DRAW_TICKS SECONDS(4) /* leaves time to paint the map */
#define FAIR_TICKS SECONDS(60)    /* a credit younger than this gets another round */
#define PARADE_TICKS SECONDS(11)
#define ENTRANCE_TICKS 12
#define PARADE_RADIUS FIXED(62)
#define ROUNDS_A_LIFE 2
#define CHAMPION_POINTS 50000

bool
bugs_offers_teams(const struct game_setup *setup, const struct bugs_state *state)
{
	return setup->options[BUGS_OPTION_TEAMS] == TEAMS_CHOOSE &&
	       core_player_count(&state->core) > 1;
}

static void
begin(const struct bugs_play *play)
{
	struct bugs_match *match = &play->state->match;

	match->versus = bugs_several(bugs_sides_played(play->state));
	match->map_shift = match->next_map_shift;
	bugs_round_start(play);
}

void
bugs_match_start(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	const int32_t teams = play->setup->options[BUGS_OPTION_TEAMS];

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		state->core.seats[seat].lives = core_playing(&state->core, seat);
	state->match.teams =
		teams == TEAMS_ALWAYS ||
		(teams == TEAMS_CHOOSE && core_player_count(&state->core) == GAME_SEATS);
	begin(play);
	if (play->setup->first_level == 0) {
		state->phase = ROUND_BRIEFING;
		state->core.effects = (struct effects){};
	}
}

static void
choose_teams(const struct bugs_play *play, const struct game_input *input)
{
	const int32_t lean = input->buttons & BUTTON_POINTER
				     ? input->pointer_x - BUGS_MIDDLE_X
				     : input_x(input) / (STICK_MAX / 2) + input->motion_x / 2;

	if (lean == 0 || (lean > 0) == play->state->match.teams)
		return;
	play->state->match.teams = lean > 0;
	bugs_sound(play, BUGS_SOUND_ORDER, BUGS_MIDDLE, 0);
}

/* Someone who plays alone may cut it short. Several get a map drawn by lot. */
void
bugs_briefing_tick(const struct bugs_play *play, const struct game_input *inputs)
{
	struct bugs_state *state = play->state;
	struct bugs_match *match = &state->match;
	const bool alone = core_player_count(&state->core) == 1;
	bool done = ++state->phase_ticks >= BUGS_BRIEFING_TICKS;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (!core_playing(&state->core, seat))
			continue;
		match->fidgets = match->fidgets * 31 + inputs[seat].buttons;
		if (bugs_offers_teams(play->setup, state))
			choose_teams(play, &inputs[seat]);
		done |= alone && state->phase_ticks > GLANCE_TICKS &&
			(state->core.seats[seat].pressed & (BUTTON_A | BUTTON_B | BUTTON_POINTER));
	}
	if (!alone && state->phase_ticks == MAP_DRAW_TICKS) {
		uint32_t lot = random_seeded(play->setup->seed + match->fidgets);

		match->next_map_shift = random_below(&lot, play->setup->level_count);
	}
	if (done)
		begin(play);
}

static bool
is_owed_a_round(const struct bugs_state *state, int32_t seat)
{
	return core_playing(&state->core, seat) && state->core.seats[seat].age < FAIR_TICKS;
}

static void
finish(struct bugs_state *state)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		state->core.seats[seat].won = core_playing(&state->core, seat) &&
					      !bugs_rivals(state, seat, state->winner);
	state->core.phase = GAME_FINISHED;
}

static void
place_parade(struct bugs_state *state)
{
	const int32_t colonies = state->match.teams ? 2 : 1;
	int32_t place = 0;

	for (int32_t i = 0; i < BUGS_MAX; i++) {
		const int32_t angle = place * ANGLE_TURN / (colonies * BUGS_CAP) +
				      state->phase_ticks * DEGREES(1) / 2;

		if (bugs_rivals(state, bugs_seat_of(i), state->winner) ||
		    state->phase_ticks < (place + 1) * ENTRANCE_TICKS) {
			state->bugs[i] = (struct bugs_bug){};
			continue;
		}
		place++;
		state->bugs[i] = (struct bugs_bug){
			.at = bugs_ahead(
				BUGS_MIDDLE, angle,
				PARADE_RADIUS +
					FIXED(fixed_wave((uint32_t)(state->phase_ticks + i * 60),
							 120, 8))),
			.angle = (uint16_t)(angle + DEGREES(90)),
			.hp = BUGS_GIANT_HP,
			.stride = (uint16_t)(state->phase_ticks * 160),
			.mode = BUG_WANDERING,
			.foe = BUGS_NOBODY,
			.giant = 1
		};
	}
}

static void
start_parade(struct bugs_state *state)
{
	*state = (struct bugs_state){ .core = state->core,
				      .match = state->match,
				      .winner = state->winner,
				      .phase = ROUND_PARADE };
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		core_score(&state->core, seat,
			   bugs_rivals(state, seat, state->winner) ? 0 : CHAMPION_POINTS);
	state->core.tune = BUGS_TUNE_ANTHEM;
	effects_banner(&state->core.effects, SECONDS(3), PHRASE(BUGS_SAY_CHAMPION),
		       PHRASE(BUGS_SAY_BONUS, CHAMPION_POINTS));
}

void
bugs_parade_tick(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;

	if (++state->phase_ticks % 12 == 0) {
		const int32_t angle = random_below(&state->core.random, ANGLE_TURN);
		const struct bugs_point at = bugs_ahead(BUGS_MIDDLE, angle, FIXED(92));

		bugs_burst(state, BURST_STARS, at, palette_seat_ramp(angle % GAME_SEATS), 36);
		bugs_burst(state, BURST_RING, at, palette_seat_ramp(angle % GAME_SEATS), 24);
	}
	place_parade(state);
	if (state->phase_ticks < PARADE_TICKS)
		return;
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (is_owed_a_round(state, seat) && play->setup->first_level == 0) {
			/* Somebody has just paid to join: one more round, for everyone. */
			state->match.versus = 1;
			bugs_round_start(play);
			return;
		}
	}
	finish(state);
}

static void
settle_lives(struct bugs_state *state, int32_t seat)
{
	if (bugs_rivals(state, seat, state->winner)) {
		if (!is_owed_a_round(state, seat))
			core_lose_life(&state->core, seat);
	} else if (state->core.level % ROUNDS_A_LIFE == 0) {
		core_gain_life(&state->core, seat);
		bugs_popup(state, seat, state->colonies[seat].cursor, PHRASE(BUGS_SAY_EXTRA_LIFE));
	}
}

void
bugs_match_go_on(const struct bugs_play *play)
{
	struct bugs_state *state = play->state;
	struct game_core *core = &state->core;
	const bool climbs = bugs_sides_played(state) >> state->winner & 1;
	const bool versus = state->match.versus && bugs_several(bugs_sides_played(state));
	bool owed = false;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		owed |= is_owed_a_round(state, seat);
		if (!versus)
			settle_lives(state, seat);
	}
	if (versus && !owed) {
		finish(state);
	} else if (climbs && !versus && core->level >= bugs_rounds(play->setup)) {
		start_parade(state);
	} else if (core_player_count(core) > 0) {
		core->level = (uint16_t)(core->level + climbs);
		bugs_round_start(play);
	}
}
