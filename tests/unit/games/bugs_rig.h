/* What Bugs' tests share: arenas set up by hand, and rounds played out by bots. */
#pragma once

#include "tests/unit/games/rig.h"

#include "games/bugs/bugs.h"

#define AT(x, y) ((struct bugs_point){ FIXED(x), FIXED(y) })
#define TOUCH(x, y)                                                                                \
	((struct game_input){ .buttons = BUTTON_POINTER, .pointer_x = (x), .pointer_y = (y) })
#define ALL_SEATS 0xf
#define FOR_EVER 30000
#define LONGEST_ROUND (BUGS_READY_TICKS + SECONDS(180) + BUGS_SPRAY_TICKS + SECONDS(22))

static struct bugs_state *const state = (struct bugs_state *)(void *)match.state.bytes;
static const struct bugs_play play = { &match.setup, (void *)match.state.bytes, &sounds };

static inline void
start(uint32_t seed, uint32_t seats, enum bot_skill skill, int32_t round)
{
	struct game_setup setup = level_set_setup(&levels, &bugs_game, seed, seats);

	setup.first_level = round;
	setup.options[BUGS_OPTION_TEAMS] = TEAMS_NEVER;
	match_start(&match, &bugs_game, &setup, skill);
}

/* A bug that stands still until it is told otherwise. */
static inline struct bugs_bug *
put(int32_t seat, struct bugs_point at, int32_t degrees)
{
	struct bugs_bug *bug = bugs_hatch(state, seat, at);

	bug->hatch_ticks = 0;
	bug->angle = bug->heading = (uint16_t)DEGREES(degrees);
	bug->timer = FOR_EVER;
	return bug;
}

/* Four players with a bug each in the corners of an arena with no blocks, food or berry. */
static inline void
start_bare(uint32_t seed)
{
	start(seed, ALL_SEATS, BOT_NOVICE, 1);
	memset(state->cells, 0, sizeof(state->cells));
	memset(state->foods, 0, sizeof(state->foods));
	state->phase = ROUND_FIGHT;
	state->food_wait = state->berry.wait = INT32_MAX;
	for (int32_t i = 0; i < BUGS_MAX; i += BUGS_CAP) {
		state->bugs[i].hatch_ticks = 0;
		state->bugs[i].timer = FOR_EVER;
	}
}

static inline void
feed(const struct bugs_bug *bug, enum bugs_food_kind kind)
{
	state->foods[0] = (struct bugs_food){ bug->at, (int16_t)kind, BUGS_DROP_TICKS };
	do {
		run(1, IDLE);
	} while (state->foods[0].kind != FOOD_NONE);
}

static inline int32_t
ticks_until_hurt(const struct bugs_bug *bug)
{
	const int32_t hp = bug->hp;
	int32_t ticks = 0;

	for (; bug->hp == hp && ticks < SECONDS(10); ticks++)
		run(1, IDLE);
	return ticks;
}

static inline void
wipe_out(int32_t seat)
{
	for (int32_t i = seat * BUGS_CAP; i < (seat + 1) * BUGS_CAP; i++)
		bugs_hurt(&play, i, 1000, BUGS_NOBODY, BUGS_NOBODY);
}

/* Bots play the seats in `bots`. Returns the side that wins. */
static inline int32_t
play_round(uint32_t bots)
{
	for (int32_t ticks = 0; state->phase != ROUND_WON; ticks++) {
		struct game_input inputs[GAME_SEATS] = {};

		for (int32_t seat = 0; seat < GAME_SEATS; seat++)
			inputs[seat].flags = bots >> seat & 1 ? INPUT_BOT : 0;
		match_ask_bots(&match, inputs);
		match_tick(&match, inputs, &sounds);
		assert_true(ticks < LONGEST_ROUND);
	}
	assert_true(bugs_sides_left(state) >> state->winner & 1);
	return state->winner;
}
