/* Lines, rounds, polygons and bevelled plates. Rounds are placed by their centres. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/palette.h"

struct point {
	int32_t x, y;
};

void shape_line(const struct canvas *canvas, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
		uint32_t colour);
/* The outermost pixels of `rect`. */
void shape_frame(const struct canvas *canvas, struct rect rect, uint32_t colour);
void shape_disc(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius, uint32_t colour);
void shape_ellipse(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius_x,
		   int32_t radius_y, uint32_t colour, int32_t opacity);
void shape_ring(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius,
		int32_t thickness, uint32_t colour, int32_t opacity);
/* A soft light that fades from `opacity` at its centre to nothing at `radius`. */
void shape_glow(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius, uint32_t colour,
		int32_t opacity);
/* An outlined sphere lit from the top left. */
void shape_ball(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius, enum ramp ramp);
/* Convex, in either winding. Polygons that share an edge neither overlap nor leave a gap. */
void shape_polygon(const struct canvas *canvas, const struct point *points, int32_t count,
		   uint32_t colour, int32_t opacity);
/* An outlined, bevelled plate with cut corners, whose face is `shade` of `ramp`. */
void shape_plate(const struct canvas *canvas, struct rect rect, enum ramp ramp, int32_t shade);
