/*
 * What the frame thread and the keeper share. The keeper takes the lock only to copy a few fields.
 * The frame thread only ever tries it, and holds it while it uses the output, so that the keeper
 * can take the output back safely.
 */
#pragma once

#include <pthread.h>
#include <stdint.h>
#include <string.h>

#include "kms/display.h"
#include "kms/flip.h"

struct orders {
	uint32_t serial; /* grows with every change */
	struct display_options options;
	enum display_wish wish;
	bool closing;
};

struct handover {
	pthread_mutex_t lock;
	int bell; /* an eventfd that wakes the keeper */

	/* From the frame thread. */
	struct orders orders;
	enum flip_fault fault;

	/* From the keeper. */
	uint32_t obeyed_serial;
	struct display_info info;
	struct output *output; /* nullptr unless the frame thread may flip */
};

static inline bool
display_options_equal(const struct display_options *a, const struct display_options *b)
{
	return strcmp(a->connector, b->connector) == 0 && strcmp(a->mode, b->mode) == 0 &&
	       a->rotation == b->rotation && a->aspect.width == b->aspect.width &&
	       a->aspect.height == b->aspect.height && a->scanlines == b->scanlines &&
	       a->early_flip == b->early_flip && a->scaling == b->scaling;
}
