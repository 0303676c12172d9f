/* What frame pacing needs to know of a display. Times are CLOCK_MONOTONIC. */
#pragma once

#include <stdint.h>

struct display_timing {
	int64_t period_ns;   /* 0 with no picture, or on a card that has no vblank */
	int64_t blanking_ns; /* a commit is due this long before the scan that shows it */
	int64_t scan_ns;     /* when the scan of the latest completed flip starts; may lie ahead */
	bool ready;          /* there is a picture, and no flip is in flight */
};

/* What became of one frame. All zeros if it was dropped. */
struct display_commit {
	int64_t committed_ns;
	/* A scan that starts no sooner shows the whole frame; see kms/race.h. */
	int64_t whole_from_ns;
};
