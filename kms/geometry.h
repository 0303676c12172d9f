/*
 * How the canvas lies on a display: its size, the whole-number factor for each axis and the border
 * round it. The factor is the largest that leaves 320x240 (240x320 in portrait), and the canvas
 * takes the display's shape. This is arithmetic alone, so it serves where there is no card.
 */
#pragma once

#include <stdint.h>

#define GEOMETRY_MIN_LONG_SIDE 320
#define GEOMETRY_MIN_SHORT_SIDE 240
#define GEOMETRY_MAX_CANVAS_SIDE 640
#define GEOMETRY_MAX_DISPLAY_SIDE 16384

/* The shape of the glass, such as 4:3, for modes whose pixels are not square. */
struct geometry_aspect {
	int32_t width, height;
};

/* Square pixels, except that television modes and wide modes of up to 288 lines are 4:3. */
#define GEOMETRY_ASPECT_AUTO ((struct geometry_aspect){ 0, 0 })

struct geometry {
	int32_t canvas_width, canvas_height; /* as the player sees it */
	int32_t rotation;                    /* of the picture: 0, 90, 180 or 270, clockwise */

	/* The rest is along the display's own axes. */
	int32_t display_width, display_height;
	int32_t columns, rows; /* the canvas once turned */
	int32_t factor_x, factor_y;
	int32_t offset_x, offset_y;
	struct geometry_aspect aspect;
};

/* Returns false for a display below 320x240 or beyond GEOMETRY_MAX_DISPLAY_SIDE. */
bool geometry_fit(struct geometry *geometry, int32_t display_width, int32_t display_height,
		  int32_t rotation, struct geometry_aspect aspect);
