#include "base/random.h"
#include "games/maze/maze.h"

#define REACH CENTIMETRES(135)
#define CHAIN_TICKS 100
#define MAX_CHAIN 8
#define CLOCK_POINTS 250
#define SHOW_X (GAME_FIELD / 2)
#define SHOW_Y (GAME_FIELD * 2 / 3)

static void
take_coin(const struct maze_play *play)
{
	static const int8_t scale[MAX_CHAIN] = { 0, 2, 4, 5, 7, 9, 11, 12 };
	struct maze_state *state = play->state;

	state->chain = state->chain_ticks > 0 ? int_min(state->chain + 1, MAX_CHAIN) : 1;
	state->chain_ticks = CHAIN_TICKS;
	state->coins++;

	/* To either side, since the next coin is straight ahead. */
	const int32_t x = SHOW_X + (state->coins % 2 ? -56 : 56);

	core_score(&state->core, 0, MAZE_COIN_POINTS * state->chain);
	effects_burst(&state->core.effects, BURST_STARS, x, SHOW_Y, RAMP_YELLOW, 26);
	effects_popup(&state->core.effects, x, SHOW_Y, RAMP_YELLOW,
		      PHRASE(PHRASE_NUMBER, MAZE_COIN_POINTS * state->chain));
	sound_play_at(play->sounds, MAZE_SOUND_COIN, SHOW_X, scale[state->chain - 1]);
}

static void
take_clock(const struct maze_play *play)
{
	struct maze_state *state = play->state;

	state->clock = int_min(state->clock + MAZE_CLOCK_GAIN, MAZE_MAX_CLOCK);
	core_score(&state->core, 0, CLOCK_POINTS);
	effects_burst(&state->core.effects, BURST_RING, SHOW_X, SHOW_Y, RAMP_TEAL, 50);
	effects_popup(&state->core.effects, SHOW_X, SHOW_Y - 20, RAMP_TEAL,
		      PHRASE(MAZE_SAY_TIME_GAINED, MAZE_CLOCK_GAIN / GAME_HZ));
	sound_play(play->sounds, MAZE_SOUND_CLOCK);
}

static void
take_key(const struct maze_play *play, int32_t key)
{
	struct maze_state *state = play->state;
	struct effects *effects = &state->core.effects;

	state->keys |= 1 << key;
	core_score(&state->core, 0, MAZE_KEY_POINTS);
	effects_burst(effects, BURST_RING, SHOW_X, SHOW_Y, maze_key_ramp(key), 80);
	effects_burst(effects, BURST_STARS, SHOW_X, SHOW_Y, maze_key_ramp(key), 60);
	effects_hit_stop(effects, 6);
	state->notice = (struct maze_notice){ PHRASE(MAZE_SAY_RED_KEY + key),
					      maze_goal(play->level, state) == MAZE_PORTAL_GOAL
						      ? PHRASE(MAZE_SAY_PORTAL_OPEN)
						      : NO_PHRASE,
					      SECONDS(2) };
	sound_play(play->sounds, MAZE_SOUND_KEY);
	sound_play(play->sounds, MAZE_SOUND_GATE);
	maze_wraith_banish(play);
}

static void
take(const struct maze_play *play, int32_t item)
{
	const int32_t thing = play->level->items[item].thing, key = maze_key_of(thing, THING_KEY);

	if (thing == THING_COIN)
		take_coin(play);
	else if (thing == THING_CLOCK)
		take_clock(play);
	else if (key != MAZE_NONE)
		take_key(play, key);
	else
		return;
	play->state->taken[item / 32] |= 1u << item % 32;
}

static bool
may_hide_gem(const struct maze_level *level, int32_t index)
{
	const struct maze_cell *cell = &level->cells[index];

	if (cell->ground != GROUND_FLOOR || cell->thing != THING_NONE)
		return false;
	for (int32_t side = 0; side < 4; side++) {
		const int32_t out = side % 2 ? 1 : -1;
		const struct maze_cell *beside = maze_cell(
			level, maze_cell_beside(index, side < 2 ? out : 0, side < 2 ? 0 : out));

		if (beside->ground == GROUND_FLOOR && beside->thing == THING_COIN &&
		    beside->heights[0] == cell->heights[0])
			return true;
	}
	return false;
}

/* Reservoir sampling: every place is as likely as any other. */
void
maze_hide_gems(const struct maze_level *level, struct maze_state *state, uint32_t *random)
{
	for (int32_t gem = 0; gem < MAZE_GEMS; gem++)
		state->gems[gem] = MAZE_NONE;
	for (int32_t cell = 0, seen = 0; cell < MAZE_CELLS; cell++) {
		if (!may_hide_gem(level, cell))
			continue;

		const int32_t gem = seen < MAZE_GEMS ? seen : random_below(random, seen + 1);

		seen++;
		if (gem < MAZE_GEMS)
			state->gems[gem] = cell;
	}
}

bool
maze_gem_in(const struct maze_state *state, int32_t cell)
{
	for (int32_t gem = 0; gem < MAZE_GEMS; gem++)
		if (state->gems[gem] == cell)
			return cell != MAZE_NONE;
	return false;
}

static void
reach_for_gem(const struct maze_play *play, int32_t *cell)
{
	struct maze_state *state = play->state;

	if (*cell == MAZE_NONE || !maze_within(maze_subtract(maze_standing_in(play->level, *cell),
							     state->player.body.position),
					       REACH))
		return;
	*cell = MAZE_NONE;
	core_score(&state->core, 0, MAZE_GEM_POINTS);
	effects_burst(&state->core.effects, BURST_STARS, SHOW_X, SHOW_Y, RAMP_PINK, 60);
	effects_popup(&state->core.effects, SHOW_X, SHOW_Y - 20, RAMP_PINK,
		      PHRASE(PHRASE_NUMBER, MAZE_GEM_POINTS));
	sound_play(play->sounds, MAZE_SOUND_GEM);
	maze_wraith_banish(play);
}

void
maze_pick_up(const struct maze_play *play)
{
	const struct maze_vector position = play->state->player.body.position;

	play->state->chain_ticks -= play->state->chain_ticks > 0;
	for (int32_t gem = 0; gem < MAZE_GEMS; gem++)
		reach_for_gem(play, &play->state->gems[gem]);
	for (int32_t i = 0; i < play->level->item_count; i++) {
		const struct maze_item *item = &play->level->items[i];

		if (int_abs(item->position.z - position.z) < REACH &&
		    !maze_item_taken(play->state, i) &&
		    maze_within(maze_subtract(item->position, position), REACH))
			take(play, i);
	}
}
