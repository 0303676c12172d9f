/* What frame pacing needs to know of a display. Times are CLOCK_MONOTONIC. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct display_timing {
	int64_t period_ns;   /* 0 with no picture, or on a card that has no vblank */
	int64_t blanking_ns; /* a commit is due this long before the scan that shows it */
	int64_t scan_ns;     /* when the scan of the latest completed flip starts; may lie ahead */
	bool ready;          /* there is a picture, and no flip is in flight */
};
