/*
 * Reads the notes of a sound's part (see sound.h) an event at a time, straight from the text, and
 * checks a whole sound for its author.
 */
#pragma once

#include "audio/sound.h"

#define NOTES_MAX_CHORD 4
#define NOTES_MAX_NESTING 4

enum drum {
	DRUM_KICK,
	DRUM_SNARE,
	DRUM_CLOSED_HAT,
	DRUM_OPEN_HAT,
	DRUM_TOM,
	DRUM_CRASH,
	DRUM_COUNT,
};

/* With no keys and no drums it is a rest. */
struct note {
	int32_t steps, volume;
	int32_t keys[NOTES_MAX_CHORD]; /* MIDI numbers, transposed: 60 is middle C */
	int32_t key_count;
	uint32_t drums; /* a bit for each enum drum */
	bool slides;
};

struct notes_repeat {
	const char *start;
	int32_t start_step, played;
};

struct notes_reader {
	const char *next, *word;
	const char *fault; /* why reading stopped at `word`, or nullptr */
	int32_t step, length, volume, transpose, depth;
	struct notes_repeat repeats[NOTES_MAX_NESTING];
};

struct notes_report {
	int32_t length_ms; /* of the longest part */
	char fault[160];   /* names the part, the word and the cause */
};

void notes_start(struct notes_reader *reader, const char *text);
/* Returns false at the end, or at a fault. */
bool notes_next(struct notes_reader *reader, struct note *note);

/* Returns false if the sound has a fault. */
bool notes_check(const struct sound *sound, struct notes_report *report);
