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

struct scanout {
	int fd;
	struct route route;
	drmModeModeInfo mode;
	uint32_t mode_blob;
	struct geometry geometry;
	struct path path; /* the canvas's */
	struct buffer buffers[SCALER_BUFFERS];
	struct scaler *scaler;
	bool scanlines;
	bool may_race;          /* see kms/race.h */
	int64_t stamp_error_ns; /* how much too late the driver dates each scan */

	/* Only the frame thread uses these, while the scanout is lent to it. */
	struct display_timing timing;
	int32_t front;
	int64_t last_progress_ns; /* 0 until a poll has seen the flip in flight */
	bool in_flight, was_busy;
};

/* The properties that put a buffer on the plane, laid out as an atomic commit takes them. */
struct plane_setting {
	uint32_t count;
	uint32_t property_ids[PROPERTY_COUNT];
	uint64_t values[PROPERTY_COUNT];
};

enum scanout_use {
	SCANOUT_SHOW,
	SCANOUT_TEST_ONLY,
};

/* Tries paths from options->scaling on, and blocks. Returns nullptr if the card accepts none. */
struct scanout *scanout_create(const struct card *card, const struct monitor *monitor,
			       const struct display_options *options, enum scanout_use use);
/* Accepts nullptr. Destroying the scanout that is on screen switches the screen off. */
void scanout_destroy(struct scanout *scanout);
void scanout_switch_off(const struct scanout *scanout);
struct plane_setting scanout_plane_setting(const struct scanout *scanout, const struct path *path,
					   int32_t buffer);
