/*
 * The bot follows the course's route, which a player sees as the trail of cells, so a tick costs
 * it a look at a few rows. The novice turns late, aims loosely and mistimes its jumps.
 */
#include "games/tunnel/tunnel.h"

#define NOVICE_REACTION 15 /* ticks */
#define NOVICE_TIMING 5    /* ticks either way, three times over */
#define NOVICE_AIM FIXED_RATIO(1, 2)
#define AIM_EVERY 40 /* ticks */
#define CLOSE_ENOUGH FIXED_RATIO(1, 8)
#define LOOK_ROWS 5

static void
misjudge_next_jump(struct tunnel_bot *bot)
{
	bot->jump_error = 0;
	for (int32_t i = 0; i < 3 && bot->core.skill == BOT_NOVICE; i++)
		bot->jump_error += random_between(&bot->core.random, -NOVICE_TIMING, NOVICE_TIMING);
}

static bool
time_to_jump(struct tunnel_bot *bot, const struct tunnel_state *state, int32_t speed)
{
	const int32_t z = state->runner.z + speed - bot->jump_error * speed;

	for (int32_t row = fixed_floor(z); row > fixed_floor(z) - LOOK_ROWS; row--) {
		const int32_t takeoff = tunnel_row(&state->course, row)->takeoff;

		if (takeoff && row > bot->jumped_row &&
		    z >= tunnel_takeoff_z(&state->course, row)) {
			bot->jumped_row = row;
			misjudge_next_jump(bot);
			return true;
		}
	}
	return false;
}

/* Lets go early enough to slide to a stop on the mark. */
static uint16_t
steer(const struct tunnel_state *state, int32_t target_x)
{
	const struct tunnel_runner *runner = &state->runner;
	const int32_t stopping_ticks = tunnel_stage(state->core.level)->grip_ticks *
				       int_abs(runner->turning) / TUNNEL_TURN_SPEED;

	return input_towards(
		tunnel_offset(target_x, runner->x + runner->turning * stopping_ticks / 2), 0,
		CLOSE_ENOUGH);
}

struct game_input
tunnel_bot(const struct game_setup *setup, const void *memory, int32_t seat, void *bot_memory)
{
	const struct tunnel_state *state = memory;
	struct tunnel_bot *bot = bot_memory;
	const bool novice = bot->core.skill == BOT_NOVICE;
	const int32_t speed = tunnel_runner_speed(setup, state);
	const int32_t seen = fixed_floor(state->runner.z - (novice ? NOVICE_REACTION * speed : 0));

	(void)seat;
	if (state->runner.phase != RUNNER_RUNNING) {
		bot->jumped_row = state->gate_row;
		return (struct game_input){};
	}
	if (novice && state->core.ticks % AIM_EVERY == 0)
		bot->aim_error = random_between(&bot->core.random, -NOVICE_AIM, NOVICE_AIM);

	const struct tunnel_row *row =
		&state->course.rows[int_clamp(seen, state->gate_row, state->course.length - 1)];
	const uint16_t turn = steer(state, tunnel_route_x(row) + bot->aim_error);

	return (struct game_input){ .buttons = turn |
					       (time_to_jump(bot, state, speed) ? BUTTON_A : 0) };
}

struct game_input
tunnel_trick_hop(const struct game_setup *, const void *, int32_t, void *)
{
	return (struct game_input){ .buttons = BUTTON_A };
}

struct game_input
tunnel_trick_spiral(const struct game_setup *, const void *, int32_t, void *)
{
	return (struct game_input){ .buttons = BUTTON_A, .motion_x = TUNNEL_SPIN_COUNTS / 4 };
}
