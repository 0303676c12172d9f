/* What the games' tests share: one match, the sounds of its last tick, and a level reader. */
#pragma once

#include "tests/unit/testing.h"

#include <stdio.h>
#include <string.h>

#include "play/level_set.h"
#include "play/persona.h"

#define IDLE ((struct game_input){})

static struct match match;
static struct sound_events sounds;
[[maybe_unused]] static struct level_reader reader;
static struct level_set levels; /* the built-in ones, for a test program that loads them */

static inline void
start_game(const struct game *game, uint32_t seed, uint32_t seats, enum bot_skill skill,
	   enum game_difficulty difficulty)
{
	struct game_setup setup = level_set_setup(&levels, game, seed, seats);

	setup.options[OPTION_DIFFICULTY] = difficulty;
	match_start(&match, game, &setup, skill);
}

/* For tests of the rules that hold once mistakes are no longer free. */
static inline void
end_grace(void)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		match.state.core.seats[seat].age = GAME_GRACE_TICKS;
}

/* One credit on normal, for at most `ticks`. Returns its score; `match` holds the rest. */
static inline uint32_t
play_credit(const struct game *game, enum persona_kind kind, uint32_t seed, int32_t ticks)
{
	start_game(game, seed, 1, BOT_NOVICE, DIFFICULTY_NORMAL);
	persona_play(&match, kind, ticks);
	return match.state.core.seats[0].score;
}

/* The input is the first seat's. */
static inline void
run(int32_t ticks, struct game_input input)
{
	while (ticks-- > 0)
		match_tick(&match, (struct game_input[GAME_SEATS]){ input }, &sounds);
}

static inline void
hold(uint16_t buttons, int32_t ticks)
{
	run(ticks, (struct game_input){ .buttons = buttons });
}

static inline bool
heard(int32_t sound)
{
	for (int32_t i = 0; i < sounds.count; i++) {
		if (sounds.events[i].sound == sound)
			return true;
	}
	return false;
}

/* Whether a ghost in this state changes the match's picture. */
static inline bool
ghost_shows(const void *ghost)
{
	static uint32_t pixels[2][GAME_FIELD * GAME_FIELD];

	for (int32_t i = 0; i < 2; i++) {
		const struct canvas canvas = canvas_wrap(pixels[i], GAME_FIELD, GAME_FIELD);

		match.game->draw_with_ghost(&match.setup, &match.state, i ? ghost : nullptr,
					    &canvas);
	}
	return memcmp(pixels[0], pixels[1], sizeof(pixels[0])) != 0;
}

/* Parses `head` followed by `count` copies of `row`. */
static inline bool
parse_rows(const struct game *game, void *level, const char *head, const char *row, int32_t count)
{
	char text[4096];
	int length = snprintf(text, sizeof(text), "%s", head);

	while (count-- > 0)
		length += snprintf(text + length, sizeof(text) - (size_t)length, "%s", row);
	return level_parse(game->levels, text, (size_t)length, &reader, level);
}

static inline void
assert_level_error(bool parsed_well, int32_t line, const char *cause)
{
	assert_false(parsed_well);
	if (reader.error_line != line || !strstr(reader.error, cause))
		fail_msg("wanted line %d, '%s', but got %d: %s", line, cause, reader.error_line,
			 reader.error);
}
