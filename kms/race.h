/*
 * Racing the scan. A card that scans straight from the buffer takes a whole refresh to read it, so
 * a large frame can be committed once its top is written, and the rest written ahead of the scan.
 * The lag is then the same for any size of buffer.
 */
#pragma once

#include <stdint.h>

#include "kms/scale.h"
#include "kms/timing.h"

/* A frame that is about to be written. */
struct race {
	bool allowed; /* if not, the whole frame is written before the commit */
	const struct display_timing *timing;
	const struct placement *on_display;
	const struct scale_job *job;
};

/* What is done to the card, or to a simulation of one. */
struct race_calls {
	void (*write_rows)(void *context); /* takes the job one step further */
	void (*commit)(void *context);
	int64_t (*now_ns)(void *context);
};

/* Writes the whole frame, and commits it as early as is safe. */
struct display_commit race_write_and_commit(const struct race *race, const struct race_calls *calls,
					    void *context);
