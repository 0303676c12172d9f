/* Page flips, one in flight at a time. Neither call waits or allocates. */
#pragma once

#include <stdint.h>

#include "kms/output.h"

enum flip_fault {
	FLIP_FINE,
	FLIP_FAILED,
	FLIP_STALLED,
	FLIP_LOST_CARD, /* another process is master, or the card has gone */
};

/* Takes the news of a completed flip into output->timing. */
enum flip_fault flip_collect(struct output *output, int64_t now_ns);
/* Call when output->timing.ready. If the card is busy, the frame is dropped. */
enum flip_fault flip_commit(struct output *output, const uint32_t *canvas, int32_t stride,
			    struct display_commit *commit);
