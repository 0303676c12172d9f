/*
 * One seat's inputs, packed small enough to store: what a ghost is played from. Each entry is how
 * many ticks it lasts, a bit for each 16-bit word of the input that has changed, and those words.
 */
#pragma once

#include "games/game.h"

#define TAPE_SIZE 49152

/* It starts as zero. */
struct tape {
	uint8_t bytes[TAPE_SIZE];
	size_t length, last_entry;
	struct game_input last;
	bool full; /* what came after was left out */
};

/* It starts as zero. */
struct tape_reader {
	size_t at;
	int32_t ticks_left;
	struct game_input input;
};

void tape_add(struct tape *tape, struct game_input input);
/* Any bytes are safe to read. Returns false at the end; otherwise reader->input is the next. */
bool tape_next(const struct tape *tape, struct tape_reader *reader);
