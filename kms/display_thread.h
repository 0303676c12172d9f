/*
 * The display's own thread, where everything that can block is done: probes, modesets, sleep and
 * handing over the card. It wakes for requests and hotplugs, and now and then to look again.
 *
 * Its reply lends the scanout to the frame thread, which may use it until it makes another request
 * or sees that the scanout has been recalled.
 */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/mailbox.h"
#include "base/worker.h"
#include "kms/display.h"
#include "kms/flip.h"

struct display_request {
	uint32_t serial; /* grows with each change of the options, the wish or the faults */
	struct display_options options;
	enum display_wish wish;
	uint32_t faults;
	enum flip_fault fault; /* the latest */
	uint32_t recalls_seen;
};

struct display_reply {
	uint32_t serial; /* of the request that it answers */
	uint32_t recalls;
	struct display_info info;
	struct scanout *scanout; /* nullptr unless the frame thread may flip */
};

struct display_channel {
	struct mailbox *requests, *replies;
	display_listener *listener;
	void *context;
};

/* A worker_fn that takes a display_channel. It restores the console when it is stopped. */
void display_thread_run(struct worker *worker, void *channel);

static inline bool
display_options_equal(const struct display_options *a, const struct display_options *b)
{
	return strcmp(a->connector, b->connector) == 0 && strcmp(a->mode, b->mode) == 0 &&
	       a->rotation == b->rotation && a->aspect.width == b->aspect.width &&
	       a->aspect.height == b->aspect.height && a->scanlines == b->scanlines &&
	       a->early_flip == b->early_flip && a->scaling == b->scaling;
}
