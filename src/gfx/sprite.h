/*
 * Sprites are written as text, a character for each pixel (see palette.h), a string for each row
 * and one frame below another:
 *
 *   SPRITE(spark, 3, 2,
 *          ".o."
 *          "o7o");
 */
#pragma once

#include "gfx/canvas.h"
#include "gfx/palette.h"

struct sprite {
	int32_t width, height, frames;
	const char *pixels;
};

/* Put `static` before it to keep the sprite to its file. */
#define SPRITE(name, width, height, text)                                                          \
	const struct sprite name = { (width), (height),                                            \
				     (int32_t)((sizeof(text) - 1) / ((size_t)(width) * (height))), \
				     (text) };                                                     \
	static_assert((sizeof(text) - 1) % ((size_t)(width) * (height)) == 0,                      \
		      #name " is not whole frames")

struct sprite_look {
	int32_t frame; /* wraps round */
	enum ramp ramp;
	bool flip_x, flip_y;
	bool outline; /* adds a pixel of ink all round */
	bool white;   /* a silhouette, for the moment of a hit */
	bool shadow;  /* darkens what lies beneath instead of drawing */
};

#define LOOK(...) ((struct sprite_look){ __VA_ARGS__ })

/* (x, y) is the sprite's centre: its top left corner is at x - width / 2, y - height / 2. */
void sprite_draw(const struct canvas *canvas, const struct sprite *sprite, int32_t x, int32_t y,
		 struct sprite_look look);
/* `angle` is clockwise, 65536 to the turn; a `scale` of 256 is life size. */
void sprite_draw_turned(const struct canvas *canvas, const struct sprite *sprite, int32_t x,
			int32_t y, int32_t angle, int32_t scale, struct sprite_look look);
