/*
 * Decides when the frame thread wakes, how many ticks it runs and whether it draws. It wakes as
 * late before the display's deadline as recent frames allow, so that the input it reads is fresh.
 * A display whose period is within 1% of the tick's gets one tick a refresh; with any other, or
 * none, ticks keep their own period. The pacer reads no clock of its own. The loop is:
 *
 *	sleep until pacer.wake_ns
 *	state = display_poll(display, now);
 *	frame = pacer_begin(&pacer, &state->timing, now);
 *	read input, and tick frame.ticks times
 *	if (frame.draw) sleep for a core's picture until pacer_draw_by(), and pacer_waited();
 *	if (frame.draw) draw, and commit = display_present(...);
 *	pacer_end(&pacer, commit, now again);
 */
#pragma once

#include <stdint.h>

#include "kms/timing.h"

#define PACER_TICK_NS INT64_C(16666667)
/* After a longer hold-up, the lost time is dropped. */
#define PACER_MAX_TICKS 15
#define PACER_WORK_SPANS 24

struct pacer_frame {
	int32_t ticks;
	bool draw;
};

/* How long something has taken in recent frames. */
struct pacer_peaks {
	int64_t latest_ns, spans_ns[PACER_WORK_SPANS];
};

struct pacer {
	/* The caller reads these. */
	int64_t wake_ns;
	int64_t target_ns; /* the scan that the coming or current frame aims at */
	uint64_t flips, missed_flips;

	/* The caller may set these at any time. */
	int64_t period_ns; /* of a tick; it starts as PACER_TICK_NS */
	bool dozing;       /* while the cabinet sleeps: one wake for every six ticks */

	struct display_timing display;
	int32_t stray_flips;
	bool off_beat; /* flips do not complete when the display's period says that they should */
	int64_t ticked_until_ns;
	int64_t committed_ns, committed_for_ns;
	bool in_flight, miss_counted;
	int64_t margin_ns, least_margin_ns;
	int32_t hold_flips, hold_flips_left; /* for which the least margin is kept as it is */
	struct pacer_peaks work, wait; /* the thread's own; and before that, for a core's picture */
	int64_t waited_ns, wanted_ns;  /* for this frame's picture */
};

void pacer_init(struct pacer *pacer, int64_t now_ns);
struct pacer_frame pacer_begin(struct pacer *pacer, const struct display_timing *display,
			       int64_t now_ns);
/*
 * The time at which this frame would start with no core, and after which its flip is at risk. The
 * pacer wakes sooner than that by as long as a core's picture has lately taken.
 */
int64_t pacer_draw_by(const struct pacer *pacer);
void pacer_waited(struct pacer *pacer, bool in_vain, int64_t now_ns);
void pacer_end(struct pacer *pacer, struct display_commit commit, int64_t now_ns);
/* How long a tick really takes, which sound must keep to: the display's period, if it is near. */
int64_t pacer_tick_ns(const struct pacer *pacer);
