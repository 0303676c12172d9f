/*
 * Decides when the frame thread wakes, how many ticks it runs and whether it draws. It wakes as
 * late before the display's deadline as recent frames allow, so that the input it reads is fresh.
 * A display within 1% of 60 Hz gets one tick a refresh; with any other, or none, there are 60 a
 * second. The pacer reads no clock of its own. The loop is:
 *
 *	sleep until pacer.wake_ns
 *	state = display_poll(display, now);
 *	frame = pacer_begin(&pacer, &state->timing, now);
 *	read input, and tick frame.ticks times
 *	if (frame.draw) draw, and commit = display_present(...);
 *	pacer_end(&pacer, commit, now again);
 */
#pragma once

#include <stdint.h>

#include "kms/timing.h"

#define PACER_TICK_NS INT64_C(16666667)
/* After a longer hold-up, the lost time is dropped. */
#define PACER_MAX_TICKS 15
#define PACER_WORK_SPANS 16

struct pacer_frame {
	int32_t ticks;
	bool draw;
};

struct pacer {
	/* The caller reads these. */
	int64_t wake_ns;
	int64_t target_ns; /* the scan that the coming or current frame aims at */
	uint64_t flips, missed_flips;

	/* The caller sets this while the cabinet sleeps, for ten wakes a second instead of 60. */
	bool dozing;

	struct display_timing display;
	int32_t stray_flips;
	int64_t ticked_until_ns;
	int64_t committed_ns, committed_for_ns;
	bool in_flight, miss_counted;
	int64_t margin_ns, least_margin_ns;
	int64_t latest_work_ns, peak_work_ns[PACER_WORK_SPANS];
};

void pacer_init(struct pacer *pacer, int64_t now_ns);
struct pacer_frame pacer_begin(struct pacer *pacer, const struct display_timing *display,
			       int64_t now_ns);
void pacer_end(struct pacer *pacer, struct display_commit commit, int64_t now_ns);
