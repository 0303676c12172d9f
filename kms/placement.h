/*
 * Where a picture lies on a display. One of the canvas's size lies where the canvas does. Any other
 * is centred, as large as it can be while it keeps its shape on the glass. This is arithmetic
 * alone, so it also serves a screenshot, a window and a touch screen.
 */
#pragma once

#include <stdint.h>

#include "base/picture_view.h"
#include "kms/geometry.h"

#define PLACEMENT_MAX_SIDE 4096

/* All along the display's own axes. */
struct placement {
	int32_t rotation;      /* the display's and the picture's together, clockwise */
	int32_t columns, rows; /* the picture once turned */
	int32_t x, y, width, height;
	int32_t display_width, display_height;
};

struct placement placement_of_canvas(const struct geometry *geometry);
/* Returns false for a picture that is empty or beyond PLACEMENT_MAX_SIDE, or with no display. */
bool placement_fit(struct placement *placement, const struct geometry *geometry,
		   const struct picture_view *picture);
/* The same with the screen upright, as the player sees it, and the canvas at its own size. */
bool placement_for_screenshot(struct placement *placement, const struct geometry *geometry,
			      const struct picture_view *picture);
/* Whether every pixel of the picture covers the same whole number of the display's. */
bool placement_has_whole_factors(const struct placement *placement);
