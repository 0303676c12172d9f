#include "kms/geometry.h"

#include <sys/param.h>

#define MAX_TUBE_LINES 288

static struct geometry_aspect
guess_aspect(int32_t width, int32_t height)
{
	const bool television = (width == 704 || width == 720) && height <= 2 * MAX_TUBE_LINES;

	if (television || (height <= MAX_TUBE_LINES && width > 2 * height))
		return (struct geometry_aspect){ 4, 3 };
	return (struct geometry_aspect){ width, height };
}

/* The largest factors within the limits that make a canvas pixel about square on the glass. */
static void
choose_factors(struct geometry *geometry, int32_t most_x, int32_t most_y,
	       struct geometry_aspect aspect)
{
	const int64_t tall = (int64_t)geometry->display_width * aspect.height;
	const int64_t wide = (int64_t)geometry->display_height * aspect.width;
	int32_t y = most_y;

	while (y > 1 && y * tall / wide > most_x)
		y--;
	const int64_t x = (y * tall + wide / 2) / wide;

	geometry->factor_x = (int32_t)MAX(1, MIN(x, most_x));
	geometry->factor_y = y;
}

bool
geometry_fit(struct geometry *geometry, int32_t display_width, int32_t display_height,
	     int32_t rotation, struct geometry_aspect aspect)
{
	const bool wide = display_width >= display_height, sideways = rotation % 180 != 0;
	const int32_t most_x =
		display_width / (wide ? GEOMETRY_MIN_LONG_SIDE : GEOMETRY_MIN_SHORT_SIDE);
	const int32_t most_y =
		display_height / (wide ? GEOMETRY_MIN_SHORT_SIDE : GEOMETRY_MIN_LONG_SIDE);
	struct geometry fit = {
		.rotation = rotation,
		.display_width = display_width,
		.display_height = display_height,
	};

	if (most_x < 1 || most_y < 1 ||
	    MAX(display_width, display_height) > GEOMETRY_MAX_DISPLAY_SIDE)
		return false;
	if (aspect.width <= 0 || aspect.height <= 0)
		aspect = guess_aspect(display_width, display_height);

	fit.aspect = aspect;
	choose_factors(&fit, most_x, most_y, aspect);
	fit.columns = MIN(display_width / fit.factor_x, GEOMETRY_MAX_CANVAS_SIDE);
	fit.rows = MIN(display_height / fit.factor_y, GEOMETRY_MAX_CANVAS_SIDE);
	fit.offset_x = (display_width - fit.columns * fit.factor_x) / 2;
	fit.offset_y = (display_height - fit.rows * fit.factor_y) / 2;
	fit.canvas_width = sideways ? fit.rows : fit.columns;
	fit.canvas_height = sideways ? fit.columns : fit.rows;
	*geometry = fit;
	return true;
}
