/*
 * Records each linked match in memory, and saves the recording of one whose cabinets came to
 * disagree. The saving is done by a thread of its own.
 */
#pragma once

#include "link/client.h"

#define BLACK_BOX_FILE "link-mismatch.rec"

struct black_box;

/* With a NULL folder nothing is saved. Returns NULL with errno set. */
struct black_box *black_box_create(const char *folder);
/* Waits for a recording that is being saved. */
void black_box_destroy(struct black_box *box);

struct link_watcher black_box_watcher(struct black_box *box);
