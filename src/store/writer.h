/*
 * The store's thread. It takes snapshots from a mailbox, so the sender never waits and a slow disk
 * skips to the newest. It saves each to the database and then to the essentials, tries again while
 * that fails, and renews the backup.
 */
#pragma once

#include "store/state.h"

/* How flipcade.db stands beside the state that the writer last saved, or started from. */
enum writer_file {
	FILE_TO_REPLACE, /* missing or damaged */
	FILE_TO_REWRITE, /* sound, but its rows may differ */
	FILE_AS_SAVED,
};

struct writer;

/*
 * Takes over `folder_fd`, which is -1 if the folder could not be claimed yet. Returns nullptr if no
 * thread can be started.
 */
struct writer *writer_start(const char *folder, int folder_fd, const struct store_state *state,
			    enum writer_file file);
/* Saves the last snapshot and backs it up. */
void writer_stop(struct writer *writer);

void writer_send(struct writer *writer, const struct store_state *state, uint32_t revision);
/* The last revision that was saved, or that failed. */
uint32_t writer_answered(const struct writer *writer);
void writer_wait(const struct writer *writer, uint32_t revision);
bool writer_failing(const struct writer *writer);
