/*
 * Racing the scan. A card that scans straight from the buffer takes a whole refresh to read it, so
 * a large frame can be committed once its top is written, and the rest written ahead of the scan.
 * The lag is then the same for any size of buffer. This is the arithmetic alone.
 */
#pragma once

#include <stdint.h>

#include "kms/geometry.h"
#include "kms/timing.h"

/* A frame that is being written. */
struct race {
	const struct display_timing *timing;
	const struct geometry *display, *buffer;
};

/* Whether to commit now, with this much written in this time. */
bool race_may_start(const struct race *race, int32_t rows_done, int32_t pixels_written,
		    int64_t elapsed_ns);
/* How long a scan takes to reach this turned row of the canvas. */
int64_t race_scan_time(const struct race *race, int32_t row);
