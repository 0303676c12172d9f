/*
 * Bugs' art is modelled in lumps of clay: ellipsoids that are lit from the top left, shaded in the
 * palette's ramps and outlined. One model thus gives a bug from every side, or a whole bed of
 * different flowers. It is for painting pictures, and too slow for every frame.
 */
#pragma once

#include "gfx/canvas.h"
#include "gfx/palette.h"

#define CLAY_MAX_SIDE 72

enum clay_finish {
	CLAY_MATT,
	CLAY_GLOSSY,
	CLAY_FLAT,  /* as thin as a leaf */
	CLAY_ROUGH, /* stone and bark */
	CLAY_PAINT, /* adds no clay, but colours what is there */
};

/* x is forwards, y to the right and z up; `length` and `width` are radii. */
struct lump {
	float x, y, z, length, width;
	float turn; /* degrees, clockwise */
	enum ramp ramp;
	int32_t tone; /* shades lighter than usual */
	enum clay_finish finish;
	bool paired; /* mirrored left and right */
};

#define LUMP(x_, y_, z_, length_, width_, ...)                                                     \
	((struct lump){ .x = (float)(x_),                                                          \
			.y = (float)(y_),                                                          \
			.z = (float)(z_),                                                          \
			.length = (float)(length_),                                                \
			.width = (float)(width_),                                                  \
			__VA_ARGS__ })

struct clay_pixel {
	float depth;
	int16_t light; /* 256 to a shade */
	int8_t tone;
	uint8_t ramp; /* from 1; 0 is no clay */
};

struct clay {
	const struct canvas *canvas;
	float x, y;  /* where the model's origin lies on the canvas */
	float turn;  /* degrees */
	float scale; /* pixels to a unit */
	struct clay_pixel pixels[CLAY_MAX_SIDE][CLAY_MAX_SIDE];
};

/* The origin starts in the middle of the canvas, which may be CLAY_MAX_SIDE square at most. */
void clay_begin(struct clay *clay, const struct canvas *canvas);
void clay_add(struct clay *clay, struct lump lump);
/* Adds `count` copies evenly round the origin. */
void clay_add_ring(struct clay *clay, struct lump lump, int32_t count);
void clay_finish(const struct clay *clay, uint32_t outline);
