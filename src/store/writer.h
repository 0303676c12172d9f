/*
 * The store's thread. Snapshots reach it through three buffers that change hands by one atomic
 * exchange: the sender never waits, and a slow disk skips to the newest snapshot.
 */
#pragma once

#include "store/state.h"

struct writer;

/*
 * Takes over `folder_fd`, which is -1 if the folder could not be claimed yet. `on_disk` is what
 * the database holds, or nullptr if it must be made anew. Returns nullptr if no thread can be
 * started.
 */
struct writer *writer_start(const char *folder, int folder_fd, const struct store_state *on_disk);
/* Saves the last snapshot and backs it up. */
void writer_stop(struct writer *writer);

void writer_send(struct writer *writer, const struct store_state *state, uint32_t revision);
/* The last revision that was saved, or that failed. */
uint32_t writer_answered(const struct writer *writer);
void writer_wait(struct writer *writer, uint32_t revision);
bool writer_failing(const struct writer *writer);
