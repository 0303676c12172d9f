/*
 * Pictures are art painted by code: backdrops, textures, shaded scenery. Each is painted when first
 * asked for and then kept, so that a frame pays only for copying it.
 *
 * `paint` starts from COLOUR_CLEAR, must depend on nothing but `variant`, and may use other
 * pictures. It runs inside a frame, so keep it to about a million instructions.
 */
#pragma once

#include "gfx/canvas.h"

/* One frame may use this many pixels of pictures, and this many pictures. */
#define PICTURE_FRAME_PIXELS (384 * 1024)
#define PICTURE_FRAME_COUNT 512

struct picture {
	int32_t width, height;
	void (*paint)(const struct canvas *canvas, int32_t variant);
};

/* The result is good until the frame ends. */
const struct canvas *picture_get(const struct picture *picture, int32_t variant);
/* Stamps the picture with its centre at (x, y). */
void picture_draw(const struct canvas *canvas, const struct picture *picture, int32_t variant,
		  int32_t x, int32_t y);

/* Makes room for a frame, by dropping the pictures that have gone unused for longest. */
void picture_begin_frame(void);

/* For painting: a fixed random value for each place, and smooth noise from 0 to 255. */
uint32_t picture_hash(int32_t x, int32_t y, int32_t seed);
/* Features are `cell` pixels across, and repeat every `period` pixels, a multiple of `cell`. */
int32_t picture_noise(int32_t x, int32_t y, int32_t cell, int32_t period, int32_t seed);
/* Rounds `level`, in 256ths, to a whole number by an ordered dither. */
int32_t picture_dither(int32_t x, int32_t y, int32_t level);
