/*
 * The ground is ribbons of small textures that run beside the road. Some follow the road's edge
 * and some the stage's natural line (a shore, a cliff), which wanders all round the lap, so that
 * little is painted and no view comes twice. Rows count down the screen and
 * places count up the road, so row = -place.
 */
#pragma once

#include "games/racer/art.h"

#define RACER_BAND 8 /* textures are painted, and the ground is laid, this many rows at a time */
#define RACER_KERB_WIDTH 8
#define RACER_TARMAC_WIDTH 148
#define RACER_WET_SAND 8

enum racer_surface {
	RACER_NO_SURFACE,
	RACER_TARMAC,
	RACER_KERB,
	RACER_PROMENADE,
	RACER_LAWN,
	RACER_SAND,
	RACER_SHALLOWS,
	RACER_SEA,
	RACER_MEADOW,
	RACER_HEDGE,
	RACER_HEADLAND, /* the hedge across the end of a field */
	RACER_WHEAT,
	RACER_FURROWS,
	RACER_LAVENDER,
	RACER_PUMPKINS,
	RACER_PASTURE,
	RACER_DESERT,
	RACER_PLATEAU,
	RACER_CLIFF_FOOT,
	RACER_CLIFF,
	RACER_GORGE,
	RACER_RAPIDS,
	RACER_DECK,
	RACER_SNOWBANK,
	RACER_SNOW,
	RACER_LAKESIDE,
	RACER_ICE,
	RACER_PAVEMENT,
	RACER_STREETS,
	RACER_SURFACE_COUNT,
};

/* One side of the road is -1 (left) or 1. */
struct racer_verge {
	enum racer_scene scene;
	int32_t side;
};

/* The band of a texture that holds `row`. On the left, it runs from right to left. */
const struct canvas *racer_surface_band(enum racer_surface surface, struct racer_verge verge,
					int32_t row);
int32_t racer_surface_rows(enum racer_surface surface);
/* Whether it is open ground, which stays put while the road bends over it. */
bool racer_surface_is_open(enum racer_surface surface);

/* How far the natural line lies from the road's edge. */
int32_t racer_natural_line(struct racer_verge verge, int32_t place);
/* Copies `count` pixels to (x, y), which must be on a row of the canvas. */
void racer_copy_span(const struct canvas *canvas, int32_t x, int32_t y, const uint32_t *pixels,
		     int32_t count);
