/*
 * A canvas is a window onto XRGB8888 pixels in ordinary memory, with its own origin and clipping.
 * It is a small value: make a moved or clipped copy rather than change one. Every drawing call
 * clips to the bounds, so any coordinates within +-30,000 are safe.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CANVAS_MAX_SIDE 640

/* Colours are 0xRRGGBB. In a picture, this value marks a pixel that canvas_stamp() skips. */
#define COLOUR_CLEAR 0x80000000u

/* Opacities and mixes run from 0 to OPAQUE. */
#define OPAQUE 256

struct rect {
	int32_t x, y, width, height;
};

#define RECT(x, y, width, height) ((struct rect){ (x), (y), (width), (height) })

struct canvas {
	uint32_t *pixels;
	int32_t stride;             /* in pixels */
	int32_t origin_x, origin_y; /* where (0, 0) lies in the pixels */
	struct rect bounds;         /* what can be drawn, relative to the origin */
};

struct rect rect_intersection(struct rect a, struct rect b);
struct rect rect_inset(struct rect rect, int32_t x, int32_t y);

static inline bool
rect_contains(struct rect rect, int32_t x, int32_t y)
{
	return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

struct canvas canvas_wrap(uint32_t *pixels, int32_t width, int32_t height);
/* The same pixels with the origin at (x, y). */
struct canvas canvas_moved(const struct canvas *canvas, int32_t x, int32_t y);
struct canvas canvas_clipped(const struct canvas *canvas, struct rect clip);

/* Unclipped, for loops that have clipped already. */
static inline uint32_t *
canvas_at(const struct canvas *canvas, int32_t x, int32_t y)
{
	return canvas->pixels + (ptrdiff_t)(y + canvas->origin_y) * canvas->stride + x +
	       canvas->origin_x;
}

static inline uint32_t
colour_mix(uint32_t from, uint32_t to, int32_t amount)
{
	const uint32_t take = (uint32_t)amount, keep = OPAQUE - take;
	const uint32_t red_blue = (from & 0xff00ff) * keep + (to & 0xff00ff) * take;
	const uint32_t green = (from & 0xff00) * keep + (to & 0xff00) * take;

	return ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

static inline void
canvas_pixel(const struct canvas *canvas, int32_t x, int32_t y, uint32_t colour)
{
	if (rect_contains(canvas->bounds, x, y))
		*canvas_at(canvas, x, y) = colour;
}

void canvas_fill(const struct canvas *canvas, struct rect rect, uint32_t colour);
void canvas_blend(const struct canvas *canvas, struct rect rect, uint32_t colour, int32_t opacity);
/* Halves the brightness `halvings` times: much cheaper than canvas_blend(). */
void canvas_darken(const struct canvas *canvas, struct rect rect, int32_t halvings);
/* Top to bottom. */
void canvas_gradient(const struct canvas *canvas, struct rect rect, uint32_t top, uint32_t bottom);

/* These copy the bounds of `source`, with their top left corner at (x, y). */
void canvas_copy(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y);
void canvas_stamp(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y);
/* Stamps `source` stretched over `rect`, by nearest neighbour. */
void canvas_stamp_scaled(const struct canvas *canvas, const struct canvas *source,
			 struct rect rect);
/* Copies `source` into a smaller `rect`, filtered. */
void canvas_copy_shrunk(const struct canvas *canvas, const struct canvas *source, struct rect rect);

/* These repeat `source` over `rect`, with one repeat's top left corner at (x, y). */
void canvas_tile(const struct canvas *canvas, struct rect rect, const struct canvas *source,
		 int32_t x, int32_t y);
void canvas_tile_stamped(const struct canvas *canvas, struct rect rect, const struct canvas *source,
			 int32_t x, int32_t y);
