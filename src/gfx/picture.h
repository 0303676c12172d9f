/*
 * Pictures are art painted by code: backdrops, textures, shaded scenery. Each is painted when first
 * asked for and then kept, so that a frame pays only for copying it.
 *
 * `paint` starts from COLOUR_CLEAR, must depend on nothing but `variant`, and may use other
 * pictures. It runs inside a frame, so keep it to about a million instructions.
 */
#pragma once

#include "gfx/canvas.h"
#include "gfx/noise.h"

/* One frame may use this many pixels of pictures, and this many pictures. */
#define PICTURE_FRAME_PIXELS (288 * 1024)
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

/*
 * A scene that is drawn unseen for a few frames spreads its painting over them: each rehearsal
 * paints only a little, and the other pictures that it asks for come out as zeros.
 */
void picture_begin_rehearsal(void);
void picture_end_rehearsal(void);
