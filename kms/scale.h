/*
 * Turns and enlarges the canvas into dumb buffers on the CPU. Such memory is write-combined, so the
 * scaler never reads it and writes it in rising order. It remembers what each buffer shows, and
 * writes only the parts of each row that differ.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "kms/geometry.h"

#define SCALER_BUFFERS 2
/* Rows turned at once: a cache line of each canvas row. */
#define SCALER_STEP_ROWS 16

enum scale_format {
	SCALE_XRGB8888,
	SCALE_RGB565,
};

/* One canvas on its way into one buffer. */
struct scale_job {
	const uint32_t *canvas;
	int32_t stride; /* in pixels */
	int32_t buffer; /* below SCALER_BUFFERS */
	uint8_t *pixels;
	size_t pitch; /* in bytes */

	/* These start at zero. */
	int32_t rows_done;
	int32_t pixels_written;
};

struct scaler;

/* Each buffer is the geometry's display, and starts black. Returns nullptr with no memory. */
struct scaler *scaler_create(const struct geometry *geometry, enum scale_format format,
			     bool scanlines);
void scaler_destroy(struct scaler *scaler);

/* Does the next SCALER_STEP_ROWS turned rows, and returns whether more remain. */
bool scaler_step(struct scaler *scaler, struct scale_job *job);
