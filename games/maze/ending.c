/* The ending: the view rises from the last portal and circles it, under a shower of stars. */
#include "base/random.h"
#include "games/maze/maze.h"

#define RISE_TICKS SECONDS(3)
#define RADIUS FIXED(15)
#define HEIGHT FIXED(7)
#define TURN_SPEED (DEGREES(24) / GAME_HZ)
#define FIREWORK_TICKS 20

static void
circle_portal(const struct maze_play *play)
{
	struct maze_player *player = &play->state->player;
	const int32_t share =
		FIXED_RATIO(int_min(play->state->phase_ticks + GAME_HZ, RISE_TICKS), RISE_TICKS);
	const int32_t heading = int_wrap(player->heading + TURN_SPEED, ANGLE_TURN);
	const struct maze_vector away = { -fixed_mul(fixed_cos(heading), RADIUS), HEIGHT,
					  -fixed_mul(fixed_sin(heading), RADIUS) };

	*player = (struct maze_player){ .heading = heading, .pitch = DEGREES(-14) };
	player->body.position =
		maze_add(maze_standing_in(play->level, play->level->goals[MAZE_PORTAL_GOAL]),
			 maze_scale(away, fixed_mul(share, FIXED(2) - share)));
}

void
maze_ending_tick(const struct maze_play *play)
{
	struct maze_state *state = play->state;
	struct game_core *core = &state->core;

	circle_portal(play);
	if (state->phase_ticks == 0) {
		core->tune = MAZE_TUNE_FREE;
		effects_banner(&core->effects, MAZE_ENDING_TICKS - GAME_HZ, PHRASE(MAZE_SAY_FREE),
			       PHRASE(MAZE_SAY_LEVELS_RUN, core->level));
	}
	if (state->phase_ticks % FIREWORK_TICKS == 0) {
		const int32_t x = random_below(&core->random, GAME_FIELD);
		const int32_t y = random_below(&core->random, GAME_FIELD * 2 / 3);

		effects_burst(&core->effects, BURST_STARS, x, y,
			      random_between(&core->random, RAMP_RED, RAMP_PINK), 60);
	}
	if (state->phase_ticks == MAZE_ENDING_TICKS) {
		core->seats[0].won = 1;
		core->phase = GAME_FINISHED;
	}
}
