/* The ending: the fox flies home through fireworks, and each life that is left scores. */
#include "games/tunnel/tunnel.h"

#define CRUISE FIXED_RATIO(1, 6) /* rows a tick */
#define FIREWORK_TICKS 20
#define GREETING_AT SECONDS(2)
#define BONUS_AT SECONDS(7)

void
tunnel_ending_begin(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;

	state->runner.phase = RUNNER_HOME;
	state->core.tune = TUNNEL_HOME_TUNE;
	state->tune_began = state->core.ticks;
}

static void
launch_firework(const struct tunnel_play *play)
{
	struct game_core *core = &play->state->core;
	const int32_t x = random_below(&core->random, GAME_FIELD);
	const int32_t y = random_between(&core->random, 10, GAME_FIELD * 2 / 3);
	const enum ramp ramp = random_between(&core->random, RAMP_RED, RAMP_PINK);

	effects_burst(&core->effects, BURST_STARS, x, y, ramp, 60);
	effects_burst(&core->effects, BURST_SPARKS, x, y, ramp, 70);
	effects_burst(&core->effects, BURST_RING, x, y, ramp, 30);
	sound_play_at(play->sounds, TUNNEL_SOUND_FIREWORK, x, -y / 20);
}

void
tunnel_ending_tick(const struct tunnel_play *play)
{
	struct tunnel_state *state = play->state;
	struct game_core *core = &state->core;
	const int32_t ticks = ++state->ending_ticks;
	const int32_t bonus = core->seats[0].lives * TUNNEL_LIFE_POINTS;

	state->runner.z += CRUISE;
	state->runner.turning = fixed_wave((uint32_t)ticks, SECONDS(3), TUNNEL_TURN_SPEED);
	if (ticks >= GREETING_AT && ticks % FIREWORK_TICKS == 0)
		launch_firework(play);
	if (ticks == GREETING_AT)
		effects_banner(&core->effects, SECONDS(4), PHRASE(TUNNEL_SAY_HOME), NO_PHRASE);
	if (ticks == BONUS_AT) {
		core_score(core, 0, bonus);
		effects_banner(&core->effects, SECONDS(4), PHRASE(TUNNEL_SAY_BONUS, bonus),
			       PHRASE(TUNNEL_SAY_LIVES_BONUS, core->seats[0].lives));
		sound_play(play->sounds, TUNNEL_SOUND_LIFE);
	}
	if (ticks == TUNNEL_ENDING_TICKS) {
		core->seats[0].won = 1;
		core->phase = GAME_FINISHED;
	}
}
