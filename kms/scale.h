/*
 * Turns and enlarges the canvas into a dumb buffer on the CPU. Such memory is write-combined, so
 * the scaler never reads it and writes it in rising order. It remembers what each buffer shows and
 * skips the rows that are the same.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kms/geometry.h"

enum scale_format {
	SCALE_XRGB8888,
	SCALE_RGB565,
};

struct scaler;

/* A scaler for one buffer, which is the geometry's display and starts black. NULL with no memory.
 */
struct scaler *scaler_create(const struct geometry *geometry, enum scale_format format,
			     bool scanlines);
void scaler_destroy(struct scaler *scaler);

/* `pitch` is in bytes, `stride` in pixels. Returns how many turned rows had changed. */
int32_t scaler_run(struct scaler *scaler, uint8_t *buffer, size_t pitch, const uint32_t *canvas,
		   int32_t stride);
