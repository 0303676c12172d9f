/*
 * A game's battery memory and its states, on disk. Each file is replaced whole, so a kill or a
 * power cut leaves the old one or the new. A state never changes the battery memory.
 */
#pragma once

#include <stdint.h>

enum saves_slot {
	SAVES_BY_HAND,
	SAVES_ON_LEAVING,
};

/* Takes the game's folder, and loads its battery memory from there or from beside the game. */
void saves_open(const char *folder, const char *game);
/* Call it often between frames. A thread writes the memory soon after it has changed. */
void saves_tend(int32_t frames_run);
bool saves_are_failing(void);
/* Writes the battery memory now. */
void saves_flush(void);

bool saves_have_state(void);
bool saves_write_state(enum saves_slot slot);
/* One kept on leaving is passed over if the battery memory has changed since. */
bool saves_load_state(enum saves_slot slot);
