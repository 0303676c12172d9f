/* Page flips, one in flight at a time. Neither call waits or allocates. */
#pragma once

#include <stdint.h>

#include "kms/scanout.h"

enum flip_fault {
	FLIP_FINE,
	FLIP_FAILED,
	FLIP_STALLED,
	FLIP_LOST_CARD, /* another process is master, or the card has gone */
};

/* Takes the news of a completed flip into scanout->timing. */
enum flip_fault flip_collect(struct scanout *scanout, int64_t now_ns);
/* Call when scanout->timing.ready. If the card is busy, the frame is dropped. */
enum flip_fault flip_commit(struct scanout *scanout, const struct picture_view *picture,
			    struct display_commit *commit);
