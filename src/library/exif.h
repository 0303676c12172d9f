/* A camera saves its pixels as the sensor lay, and notes in Exif how to stand them upright. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The stored pixels are mirrored first, and then rows and columns are swapped. */
struct exif_turn {
	bool mirror_x, mirror_y, swap;
};

/* Reads a JPEG's APP1 segment. Anything that gives no orientation gives no turn. */
struct exif_turn exif_turn(const uint8_t *segment, size_t size);
