/*
 * A recording holds a match's setup and every tick's inputs, and ends with the hash that they led
 * to. It is disposable: one made under other rules or levels is refused.
 */
#pragma once

#include <stdio.h>

#include "play/match.h"

#define RECORDING_MAX_TICKS SECONDS(24 * 3600)

/* Equal ticks in a row are stored once, with their count. */
struct recording {
	FILE *file;
	const struct game *game;
	struct game_setup setup; /* when read, without the levels themselves */
	struct game_input inputs[GAME_SEATS];
	uint16_t run;
	int32_t ticks;
	uint64_t final_hash;
	char error[160]; /* empty while all is well */
};

/* The caller opens and closes `file`, and checks it for write errors. */
void recording_begin(struct recording *recording, FILE *file, const struct match *match);
void recording_add(struct recording *recording, const struct game_input inputs[GAME_SEATS]);
void recording_finish(struct recording *recording, const struct match *match);

bool recording_open(struct recording *recording, FILE *file);
/* Returns false at the end, with final_hash set, or with an error. */
bool recording_next(struct recording *recording, struct game_input inputs[GAME_SEATS]);
