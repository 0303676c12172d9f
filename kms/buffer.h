/* A mapped dumb buffer with its framebuffer. */
#pragma once

#include <stdint.h>

#include "kms/scale.h"

struct buffer {
	uint32_t handle, framebuffer, pitch;
	uint64_t size;
	uint8_t *pixels;
};

/* The buffer has the size of the geometry's display. Destroy it after a failure too. */
bool buffer_create(struct buffer *buffer, int fd, const struct geometry *geometry,
		   enum scale_format format);
void buffer_destroy(struct buffer *buffer, int fd);
/* Whether the card shows what is written to the buffer as it stands, and not a copy of it. */
bool buffer_is_scanned_directly(const struct buffer *buffer, int fd);
