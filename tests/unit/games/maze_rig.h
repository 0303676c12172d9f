/* What Maze's tests share: one match, on a level given as text or on the built-in ones. */
#pragma once

#include "tests/unit/games/rig.h"

#include "games/maze/maze.h"

#define BUILT_IN_LEVELS 8

static struct maze_level level;
static struct maze_state *const state = (struct maze_state *)&match.state;

static inline bool
parses(const char *text)
{
	return level_parse(&maze_level_format, text, strlen(text), &reader, &level);
}

#define HOLD(ticks, ...) run((ticks), (struct game_input){ __VA_ARGS__ })

/* Leaves the player standing at the start, free to move. */
static inline void
begin(const char *text)
{
	const struct game_setup setup =
		level_set_setup(&(struct level_set){ &level, 1, 1, 0 }, &maze_game, 1, 1);

	if (!parses(text))
		fail_msg("line %d: %s", reader.error_line, reader.error);
	match_start(&match, &maze_game, &setup, BOT_EXPERT);
	end_grace();
	HOLD(MAZE_LEAD_IN_TICKS, 0);
	state->moment.ticks = 0;
	HOLD(MAZE_ARRIVE_TICKS + 1, 0);
}
