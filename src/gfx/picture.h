/*
 * Pictures are art painted by code: backdrops, textures, shaded scenery. Each is painted when first
 * asked for and then kept, so that a frame pays only for copying it.
 *
 * `paint` starts from COLOUR_CLEAR, must depend on nothing but `variant`, and may use other
 * pictures. It runs inside a frame, so keep it to about a million instructions, and
 * cut anything dearer into strips.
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
 * Spreads the painting of pictures that will soon be needed over the frames before. `ask` calls
 * picture_get() for each of them, which then only queues it and returns a blank. Call this on every
 * such frame; it paints from the queue until the frame's small budget is spent. In a rehearsal
 * it only adds to the queue, so call it last.
 */
void picture_paint_ahead(void (*ask)(const void *subject), const void *subject);
/* Calls picture_get() for `count` variants. */
void picture_ask(const struct picture *picture, int32_t first, int32_t count);

/*
 * A scene that is drawn unseen for a few frames, between these two calls, queues its pictures in
 * the same way. Draw it only if picture_rehearse() returns true: on the other frames that call has
 * painted from the queue instead. `subject` tells one scene from another.
 */
void picture_begin_rehearsal(void);
void picture_end_rehearsal(void);
bool picture_rehearse(const void *subject);

/* For tests and benchmarks: the pixels painted since the start, which wrap round. */
struct picture_tally {
	uint32_t pixels;
	uint32_t late_pixels; /* those that a frame had to wait for */
};

struct picture_tally picture_tally(void);
