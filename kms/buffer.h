/* A mapped dumb buffer with its framebuffer, and the scaler that fills it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "kms/scale.h"

struct buffer {
	uint32_t handle, framebuffer, pitch;
	uint64_t size;
	uint8_t *pixels;
	struct scaler *scaler;
};

/* The buffer has the size of the geometry's display. Destroy it after a failure too. */
bool buffer_create(struct buffer *buffer, int fd, const struct geometry *geometry,
		   enum scale_format format, bool scanlines);
void buffer_destroy(struct buffer *buffer, int fd);
