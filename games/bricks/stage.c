/*
 * The run of stages. Each level is played once, drawn at random from a tier that rises after every
 * eight. Each tier has its own boss, and the last of them ends the game.
 */
#include "games/bricks/bricks.h"

#include <string.h>

#define CLEAR_BONUS 1000 /* for each tier */
#define BOSS_BONUS 5000
#define NO_LEVEL (-1)

/* The first comes early, so that more players meet one. */
static const int32_t boss_stages[BOSS_KINDS] = { 5, 15, 25, BRICKS_LAST_STAGE };

int32_t
bricks_levels_before(int32_t stage)
{
	int32_t count = stage - 1;

	for (int32_t i = 0; i < BOSS_KINDS; i++)
		count -= boss_stages[i] < stage;
	return count;
}

int32_t
bricks_stage_tier(int32_t stage)
{
	return int_min(1 + bricks_levels_before(stage) / BRICKS_TIER_LEVELS, BRICKS_TIERS);
}

/* BOSS_KINDS on a stage of bricks. The last boss comes sooner if the levels run out. */
static enum bricks_boss_kind
boss_of_stage(const struct game_setup *setup, int32_t stage)
{
	enum bricks_boss_kind kind = BOSS_KING;

	if (bricks_levels_before(stage) >= setup->level_count)
		return BOSS_GRINDER;
	while (kind < BOSS_KINDS && boss_stages[kind] != stage)
		kind++;
	return kind;
}

/* A level of lower rank is played sooner: the nearest tier, and within it the operator's own
 * levels. */
static int32_t
rank(const struct game_setup *setup, int32_t index, int32_t tier)
{
	const struct bricks_level *level = (const struct bricks_level *)setup->levels + index;
	const int32_t distance = level->tier == 0 ? 0 : int_abs(level->tier - tier);

	return 2 * distance + (index < setup->built_in_level_count);
}

/* By the seed and the stage alone, so that a day's course is the same for everyone. */
static int32_t
choose_level(const struct game_setup *setup, const struct bricks_state *state)
{
	const int32_t tier = bricks_stage_tier(state->core.level);
	int32_t chosen = NO_LEVEL, best = INT32_MAX, equals = 0;
	uint32_t course = random_seeded(random_seeded(setup->seed) + state->core.level);

	if (setup->built_in_level_count == 0)
		return bricks_levels_before(state->core.level);
	for (int32_t i = 0; i < int_min(setup->level_count, BRICKS_MAX_LEVELS); i++) {
		const int32_t level_rank = rank(setup, i, tier);

		if (state->played[i] || level_rank > best)
			continue;
		equals = level_rank < best ? 1 : equals + 1;
		best = level_rank;
		if (random_below(&course, equals) == 0)
			chosen = i;
	}
	return chosen;
}

static void
load_level(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	const struct bricks_level *level =
		(const struct bricks_level *)play->setup->levels + state->level_index;

	state->played[state->level_index] = true;
	state->grid = level->grid;
	state->boss = (struct bricks_boss){};
	state->core.tune = (uint8_t)(BRICKS_TUNE_STAGE + bricks_stage_tier(state->core.level) - 1);
	bricks_sound(play, BRICKS_SOUND_READY, FIXED(BRICKS_MIDDLE), 0);
}

void
bricks_stage_start(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;
	const enum bricks_boss_kind boss = boss_of_stage(play->setup, state->core.level);

	bricks_stage_end(state, STAGE_PLAYING);
	state->exit_open = false;
	state->level_index = boss != BOSS_KINDS ? NO_LEVEL : choose_level(play->setup, state);
	if (state->level_index == NO_LEVEL)
		bricks_boss_start(play, boss);
	else
		load_level(play);
	state->core.gauges[0] = state->grid.bricks;
	state->speed = bricks_ball_speed(play->setup, state);
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++) {
		if (bricks_paddle_in_play(state, seat))
			bricks_paddle_launch(play, seat);
	}
}

void
bricks_stage_end(struct bricks_state *state, enum bricks_stage_phase phase)
{
	state->phase = (uint8_t)phase;
	state->phase_ticks = 0;
	state->slow_ticks = state->drifter_ticks = state->burning = 0;
	state->hatch_ticks = state->struck_ticks = 0;
	state->help.idle_ticks = state->help.sights_ticks = 0;
	state->core.tune = BRICKS_TUNE_SILENCE;
	memset(state->balls, 0, sizeof(state->balls));
	memset(state->capsules, 0, sizeof(state->capsules));
	memset(state->bolts, 0, sizeof(state->bolts));
	memset(state->drifters, 0, sizeof(state->drifters));
	memset(state->boss.embers, 0, sizeof(state->boss.embers));
}

void
bricks_stage_win(const struct bricks_play *play, enum bricks_phrase title, int32_t bonus)
{
	struct bricks_state *state = play->state;

	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		if (state->balls[i].phase != BALL_NONE)
			bricks_burst(state, BURST_STARS, state->balls[i].x, state->balls[i].y,
				     RAMP_YELLOW, 16);
	}
	bricks_stage_end(state, STAGE_CLEARED);
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++)
		core_score(&state->core, seat, bonus);
	effects_banner(&state->core.effects, BRICKS_CLEAR_TICKS - 10, PHRASE(title),
		       PHRASE(BRICKS_SAY_BONUS, bonus));
	bricks_sound(play, BRICKS_SOUND_CLEAR, FIXED(BRICKS_MIDDLE), 0);
}

static void
tick_playing(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	bricks_balls_tick(play);
	bricks_laser_tick(play);
	bricks_grid_tick(play);
	bricks_capsules_tick(play);
	if (state->boss.full_health > 0) {
		bricks_boss_tick(play);
		if (state->boss.health == 0)
			bricks_stage_end(state, STAGE_BOSS_DYING);
		return;
	}
	bricks_drifters_tick(play);
	bricks_help_tick(play);
	if (state->grid.bricks == 0)
		bricks_stage_win(play, BRICKS_SAY_CLEAR,
				 CLEAR_BONUS * bricks_stage_tier(state->core.level));
}

static void
tick_boss_dying(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	bricks_boss_crumble(play);
	if (state->phase_ticks < BRICKS_BOSS_DEATH_TICKS)
		return;
	bricks_burst(state, BURST_EXPLOSION, state->boss.x, FIXED(BRICKS_BOSS_Y), RAMP_ORANGE, 48);
	bricks_stage_win(play, BRICKS_SAY_VICTORY,
			 BOSS_BONUS * bricks_stage_tier(state->core.level));
}

static void
tick_cleared(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	if (state->phase_ticks % 12 == 0) {
		const int32_t x = random_between(&state->core.random, 40, GAME_FIELD - 40);
		const int32_t y = random_between(&state->core.random, 110, 190);

		effects_burst(&state->core.effects, BURST_STARS, x, y,
			      RAMP_RED + state->phase_ticks / 12 % RAMP_PINK, 26);
	}
	if (state->phase_ticks < BRICKS_CLEAR_TICKS)
		return;
	if (state->boss.full_health > 0 && state->boss.kind == BOSS_GRINDER) {
		bricks_ending_start(play);
		return;
	}
	state->core.level++;
	bricks_stage_start(play);
}

void
bricks_stage_tick(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	state->phase_ticks++;
	COUNT_DOWN(state->help.lightning_ticks);
	if (state->phase == STAGE_PLAYING)
		tick_playing(play);
	else if (state->phase == STAGE_BOSS_DYING)
		tick_boss_dying(play);
	else if (state->phase == STAGE_CLEARED)
		tick_cleared(play);
	else
		bricks_ending_tick(play);
	state->core.gauges[0] = state->phase == STAGE_ENDING ? 0 : state->grid.bricks;
}
