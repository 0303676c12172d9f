/* What players do to pause a game or to leave it. */
#pragma once

#include "gfx/canvas.h"

struct context;

/* How long each has been held. */
struct way_out {
	int32_t combination_ticks, corner_ticks, switch_ticks;
};

/* Call it once a tick, while the sitting's playable is on show. */
bool way_out_is_asked_for(struct context *context);
/* Where a built-in game shows its pause button. */
struct rect way_out_corner(const struct context *context);
/* How to leave a playable that keeps start for itself, in a few words. */
const char *way_out_hint(const struct context *context);
