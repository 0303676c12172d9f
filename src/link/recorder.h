/*
 * Records each linked match in memory, and saves the recording of one whose cabinets came to
 * disagree. The saving is done by a thread of its own.
 */
#pragma once

#include "link/client.h"

#define RECORDER_FILE "link-mismatch.rec"

struct recorder;

/* With a nullptr folder nothing is saved. Returns nullptr with errno set. */
struct recorder *recorder_create(const char *folder);
/* Waits for a recording that is being saved. */
void recorder_destroy(struct recorder *recorder);

struct link_watcher recorder_watcher(struct recorder *recorder);
