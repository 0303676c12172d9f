/* Reads a PNG or a JPEG to fit a small space. It is shrunk a row at a time, to need little memory.
 */
#pragma once

#include <stdint.h>
#include <stdio.h>

#define IMAGE_FAULT_SIZE 200

struct image {
	uint32_t *pixels; /* room for the most */
	int32_t most_width, most_height;
	bool keeps_clear; /* what is mostly transparent becomes COLOUR_CLEAR */

	int32_t width, height;
	char fault[IMAGE_FAULT_SIZE];
};

/* The file's first byte says which it is, since scrapers often misname them. */
bool image_read(struct image *image, FILE *file);
