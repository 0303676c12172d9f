/*
 * A game's state holds no words, so that cabinets agree whatever their language. It names a row of
 * the game's `phrases` by number, with the values to fill in, and is put into words when drawn.
 */
#pragma once

#include "games/kit/plain.h"

struct game;
struct game_setup;

enum {
	PHRASE_NONE,
	PHRASE_NUMBER, /* the first value alone */
	PHRASE_OWN,    /* a game numbers its phrases from here */
};

PLAIN_DATA_BEGIN
struct phrase {
	int32_t number, values[3];
};
PLAIN_DATA_END

/* The number, then any values. */
#define PHRASE(id, ...) ((struct phrase){ (id), { __VA_ARGS__ } })
#define NO_PHRASE PHRASE(PHRASE_NONE)

struct phrase_wording {
	/* WORDS() with a %d for each value, or WORDS_PLURAL(), which the first value counts. */
	const char *format, *plural;
	/* In place of a format: finds the English name of a level, say, from the first value. */
	const char *(*name)(const struct game_setup *setup, int32_t value);
};

struct phrase_text {
	char letters[128];
};

struct phrase_text phrase_text(const struct game *game, const struct game_setup *setup,
			       struct phrase phrase);
