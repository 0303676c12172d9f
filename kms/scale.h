/*
 * Turns and enlarges pictures on the CPU, into dumb buffers or plain memory. Dumb buffers are
 * write-combined, so the scaler never reads a buffer and writes it in rising order. Where the
 * factors are whole, as the canvas's are, it remembers what each buffer shows and writes only the
 * parts of each row that differ. Other pictures go through kms/scale_blend.h.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "kms/placement.h"

#define SCALER_BUFFERS 2
/* Rows turned at once: a cache line of each of the picture's rows. */
#define SCALER_STEP_ROWS 16

enum scale_format {
	SCALE_XRGB8888,
	SCALE_RGB565,
};

/* One picture on its way into one buffer. */
struct scale_job {
	const struct picture_view *picture;
	const struct placement *placement; /* its display is the buffer */
	int32_t buffer;                    /* below SCALER_BUFFERS */
	uint8_t *pixels;
	size_t pitch; /* in bytes */

	/* These start at zero. */
	int32_t rows_done;
	int32_t pixels_written;
};

struct scaler;

/* Returns nullptr with no memory. */
struct scaler *scaler_create(enum scale_format format, bool scanlines);
void scaler_destroy(struct scaler *scaler);

/* Does the next SCALER_STEP_ROWS turned rows, and returns whether more remain. */
bool scaler_step(struct scaler *scaler, struct scale_job *job);
/* The whole picture, with black round it, into XRGB8888 memory that is the same at every call. */
void scaler_draw(struct scaler *scaler, const struct picture_view *picture,
		 const struct placement *placement, uint32_t *pixels);
