/*
 * `--timing FILE`: a CSV row for each frame, written by a thread of its own. A row waits for its
 * flip to complete, so that it holds both the time of an input and the time that it was shown.
 */
#pragma once

#include <stdint.h>
#include <stdio.h>

/* Times are on the monotonic clock, and 0 for what did not happen. */
struct frame_times {
	int64_t start_ns;
	/* As the display stood at the start: whether it still had a flip to do, and its last. */
	bool flipping;
	int64_t last_flip_ns;
	uint64_t missed_flips;
	int32_t ticks;
	int64_t input_ns; /* the oldest event that these ticks took in */
	int64_t ticked_ns, drawn_ns, committed_ns, written_ns;
};

struct timing_log;

/* Returns nullptr with errno set. */
struct timing_log *timing_log_open(const char *path);
/* Prints a summary. Returns false, with errno set, if the file could not all be written. */
bool timing_log_close(struct timing_log *log, FILE *summary);

/* Never waits. */
void timing_log_add(struct timing_log *log, const struct frame_times *frame);
