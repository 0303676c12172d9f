/*
 * A screen set to one mode and one scaling path, with its two buffers. Making one takes the best
 * mode, and on it the cheapest path, that the card accepts. kms/flip.h then shows frames on it.
 */
#pragma once

#include <stdint.h>

#include "kms/buffer.h"
#include "kms/path.h"
#include "kms/route.h"
#include "kms/timing.h"

struct output {
	int fd;
	struct route route;
	drmModeModeInfo mode;
	uint32_t mode_blob;
	struct geometry geometry;
	struct path path;
	struct buffer buffers[SCALER_BUFFERS];
	struct scaler *scaler;
	bool may_race; /* see kms/race.h */

	/* The frame thread's, while it has the output. */
	struct display_timing timing;
	int32_t front;
	int64_t last_progress_ns; /* 0 until a poll has seen the flip in flight */
	bool in_flight, was_busy;
};

enum output_use {
	OUTPUT_SHOW,
	OUTPUT_TEST_ONLY,
};

/* Tries paths from options->scaling on, and blocks. Returns nullptr if the card accepts none. */
struct output *output_create(const struct card *card, const struct screen *screen,
			     const struct display_options *options, enum output_use use);
/* Accepts nullptr. Destroying the output that is on screen switches the screen off. */
void output_destroy(struct output *output);
void output_switch_off(const struct output *output);
