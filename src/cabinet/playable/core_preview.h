/*
 * A core's game running by itself, for the selector and attract mode. A screen asks for it on
 * every tick; it starts once the same card has been asked for a moment, and stops when none is.
 */
#pragma once

#include "cabinet/playable/core_order.h"

enum core_preview_use {
	CORE_PREVIEW_SELECTED, /* silent, and with the game itself standing by */
	CORE_PREVIEW_DEMO,     /* heard */
	CORE_PREVIEW_OPTIONS,  /* loaded only, to learn its options */
};

/* Does nothing for a card with no core's game behind it. */
void core_preview_run(struct context *context, const struct catalogue_entry *card,
		      enum core_preview_use use);
/* nullptr until it has drawn, and after it has stopped. */
const struct picture_view *core_preview_picture(const struct context *context);
/* Whether it has failed or finished. */
bool core_preview_has_stopped(const struct context *context);
/* Call it once a tick, before any screen's. */
void core_preview_sweep(struct context *context);
void core_preview_stop(struct context *context);
