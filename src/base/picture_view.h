/* A finished picture on its way to a screen. The pixels stay their owner's. */
#pragma once

#include <stdint.h>

struct picture_view {
	const uint32_t *pixels; /* XRGB8888 */
	int32_t width, height, stride;
	int32_t aspect_width,
		aspect_height; /* its shape before it is turned; 0 for square pixels */
	int32_t turn;          /* 0, 90, 180 or 270 degrees clockwise */
};
