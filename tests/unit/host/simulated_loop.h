/* The frame loop against a display on a simulated clock, for the pacer's tests and benchmark. */
#pragma once

#include <stdint.h>

#include "host/pacer.h"
#include "kms/scale.h"

#define SIMULATED_LAG_BINS 10000

enum simulated_card {
	SIMULATED_VBLANK,
	SIMULATED_NO_VBLANK,    /* flips complete at once */
	SIMULATED_FALSE_VBLANK, /* the same, though the card claims a period */
	SIMULATED_NO_PICTURE,
};

struct simulated_loop {
	/* These may change between runs. */
	enum simulated_card card;
	int64_t period_ns, blanking_ns;
	int64_t notice_ns; /* the driver needs a commit this much earlier still */
	int64_t work_ns, jitter_ns, hiccup_ns; /* one frame in 2,000 has it, at any point */
	int64_t stamp_jitter_ns;               /* in the times that the driver gives its flips */
	int64_t slow_work_ns; /* more work for one frame in every 5.3 s, as when `ondemand` drops
				 the clock */
	int64_t core_ns,
		core_jitter_ns; /* a core's picture takes this long to come, if there is one */
	bool plain;             /* draw right after each flip, without the pacer */
	/* Any buffer is written in full after that work, racing the scan unless plain. */
	const struct placement *on_display, *in_buffer;
	double bytes_per_ns;

	/* Of the latest run. Lag is from an input at any moment to the flip that shows it. */
	int64_t wakes, ticks, uneven_frames, flips, repeated_scans, torn_scans, late_pictures;
	int64_t lag_bins[SIMULATED_LAG_BINS];

	struct pacer pacer;
	struct scale_job job;
	uint32_t random;
	int64_t now_ns, read_ns, flip_ns, scan_ns, shown_scan_ns, slow_due_ns;
};

/* A 1080p display at this rate, with a millisecond of work for each frame. */
void simulated_loop_init(struct simulated_loop *loop, double hertz);
void simulated_loop_run(struct simulated_loop *loop, int32_t seconds);
double simulated_loop_mean_lag_ms(const struct simulated_loop *loop);
double simulated_loop_percentile_lag_ms(const struct simulated_loop *loop, int32_t percent);
