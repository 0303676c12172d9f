#include "gfx/shape.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/blend_row.h"

void
shape_line(const struct canvas *canvas, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
	   uint32_t colour)
{
	const int32_t across = abs(x1 - x0), down = -abs(y1 - y0);
	const int32_t step_x = x0 < x1 ? 1 : -1, step_y = y0 < y1 ? 1 : -1;

	for (int32_t error = across + down;;) {
		const int32_t doubled = 2 * error;

		canvas_pixel(canvas, x0, y0, colour);
		if (x0 == x1 && y0 == y1)
			return;
		if (doubled >= down) {
			error += down;
			x0 += step_x;
		}
		if (doubled <= across) {
			error += across;
			y0 += step_y;
		}
	}
}

void
shape_frame(const struct canvas *canvas, struct rect rect, uint32_t colour)
{
	canvas_fill(canvas, RECT(rect.x, rect.y, rect.width, 1), colour);
	canvas_fill(canvas, RECT(rect.x, rect.y + rect.height - 1, rect.width, 1), colour);
	canvas_fill(canvas, RECT(rect.x, rect.y, 1, rect.height), colour);
	canvas_fill(canvas, RECT(rect.x + rect.width - 1, rect.y, 1, rect.height), colour);
}

/* From `left` up to but not including `right`, on a row that is inside the bounds. */
static void
span(const struct canvas *canvas, int32_t y, int32_t left, int32_t right, uint32_t colour,
     int32_t opacity)
{
	const int32_t first = left > canvas->bounds.x ? left : canvas->bounds.x;
	const int32_t edge = canvas->bounds.x + canvas->bounds.width;
	const int32_t count = (right < edge ? right : edge) - first;

	if (count <= 0 || opacity <= 0)
		return;

	uint32_t *row = canvas_at(canvas, first, y);

	if (opacity >= OPAQUE) {
		for (int32_t x = 0; x < count; x++)
			row[x] = colour;
		return;
	}
	blend_row(row, count, colour, (uint16_t)opacity);
}

static struct rect
round_area(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius_x, int32_t radius_y)
{
	return rect_intersection(canvas->bounds, RECT(x - radius_x, y - radius_y, 2 * radius_x + 1,
						      2 * radius_y + 1));
}

/* How far an ellipse reaches to each side, `down` rows from its centre; -1 beyond its ends. */
static int32_t
half_width(int32_t down, int32_t radius_x, int32_t radius_y)
{
	const float height = (float)down / ((float)radius_y + 0.4f);

	if (abs(down) > radius_y)
		return -1;
	return (int32_t)(((float)radius_x + 0.4f) * sqrtf(1 - height * height));
}

void
shape_ellipse(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius_x, int32_t radius_y,
	      uint32_t colour, int32_t opacity)
{
	const struct rect area = round_area(canvas, x, y, radius_x, radius_y);

	for (int32_t row = area.y; row < area.y + area.height; row++) {
		const int32_t half = half_width(row - y, radius_x, radius_y);

		span(canvas, row, x - half, x + half + 1, colour, opacity);
	}
}

void
shape_disc(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius, uint32_t colour)
{
	shape_ellipse(canvas, x, y, radius, radius, colour, OPAQUE);
}

void
shape_ring(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius, int32_t thickness,
	   uint32_t colour, int32_t opacity)
{
	const struct rect area = round_area(canvas, x, y, radius, radius);

	for (int32_t row = area.y; row < area.y + area.height; row++) {
		const int32_t outer = half_width(row - y, radius, radius);
		const int32_t inner = half_width(row - y, radius - thickness, radius - thickness);

		span(canvas, row, x - outer, x - inner, colour, opacity);
		span(canvas, row, x + (inner < 0 ? 1 : inner + 1), x + outer + 1, colour, opacity);
	}
}

void
shape_glow(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius, uint32_t colour,
	   int32_t opacity)
{
	const struct canvas to = *canvas;
	const struct rect area = round_area(canvas, x, y, radius, radius);
	const int32_t strength = opacity < OPAQUE ? opacity : OPAQUE;

	if (radius <= 0 || opacity <= 0)
		return;

	const float per_square = 1.0f / (float)(radius * radius);

	for (int32_t row = area.y; row < area.y + area.height; row++) {
		const int32_t half = half_width(row - y, radius - 1, radius - 1);
		const struct rect run =
			rect_intersection(area, RECT(x - half, row, 2 * half + 1, 1));
		const int32_t room = radius * radius - (row - y) * (row - y);
		uint32_t *pixels = canvas_at(&to, run.width ? run.x : area.x, row);

		for (int32_t i = 0; i < run.width; i++) {
			const float across = (float)(run.x + i - x);
			const float near = ((float)room - across * across) * per_square;

			pixels[i] = colour_mix(pixels[i], colour,
					       (int32_t)(near * near * (float)strength)) |
				    (pixels[i] & COLOUR_CLEAR);
		}
	}
}

void
shape_ball(const struct canvas *canvas, int32_t x, int32_t y, int32_t radius, enum ramp ramp)
{
	shape_disc(canvas, x, y, radius + 1, COLOUR_INK);
	shape_disc(canvas, x, y, radius, palette_shade(ramp, 1));
	shape_disc(canvas, x - (radius + 4) / 8, y - (radius + 4) / 8, radius - (radius + 4) / 6,
		   palette_shade(ramp, 2));
	shape_disc(canvas, x - (radius + 1) / 4, y - (radius + 1) / 4, radius / 2,
		   palette_shade(ramp, 3));
	shape_disc(canvas, x - radius * 2 / 5, y - radius * 2 / 5, radius / 4,
		   palette_shade(ramp, 4));
	shape_disc(canvas, x - radius * 2 / 5, y - radius * 2 / 5, radius / 9, COLOUR_WHITE);
}

/* The first pixel whose centre is on or right of the edge, on the row `y`. */
static int32_t
edge_crossing(struct point top, struct point bottom, int32_t y)
{
	const float slope = (float)(bottom.x - top.x) / (float)(bottom.y - top.y);
	const float bias = 32768.0f; /* makes truncation round down */

	return top.x + (int32_t)(((float)(y - top.y) + 0.5f) * slope + 0.5f + bias) - (int32_t)bias;
}

void
shape_polygon(const struct canvas *canvas, const struct point *points, int32_t count,
	      uint32_t colour, int32_t opacity)
{
	const struct rect bounds = canvas->bounds;
	int32_t ends[2][CANVAS_MAX_SIDE];
	int32_t first = INT32_MAX, last = INT32_MIN;

	for (int32_t i = 0; i < count; i++) {
		first = points[i].y < first ? points[i].y : first;
		last = points[i].y > last ? points[i].y : last;
	}
	first = first > bounds.y ? first : bounds.y;
	last = last < bounds.y + bounds.height ? last : bounds.y + bounds.height;
	if (count < 3 || last <= first)
		return;
	if (last - first > CANVAS_MAX_SIDE)
		last = first + CANVAS_MAX_SIDE;
	for (int32_t i = 0; i < count; i++) {
		const struct point from = points[i], to = points[i + 1 < count ? i + 1 : 0];
		const bool rises = to.y < from.y;
		const struct point top = rises ? to : from, bottom = rises ? from : to;
		const int32_t stop = bottom.y < last ? bottom.y : last;

		for (int32_t y = top.y > first ? top.y : first; y < stop; y++)
			ends[rises][y - first] = edge_crossing(top, bottom, y);
	}
	for (int32_t y = first; y < last; y++) {
		/* NOLINTNEXTLINE: a closed outline crosses each of its rows both ways */
		const int32_t a = ends[0][y - first], b = ends[1][y - first];

		span(canvas, y, a < b ? a : b, a < b ? b : a, colour, opacity);
	}
}

void
shape_plate(const struct canvas *canvas, struct rect rect, enum ramp ramp, int32_t shade)
{
	const struct rect face = rect_inset(rect, 1, 1);
	const int32_t right = face.x + face.width - 1, bottom = face.y + face.height - 1;
	const uint32_t light = palette_shade(ramp, shade + 1),
		       dark = palette_shade(ramp, shade - 1);

	canvas_fill(canvas, RECT(rect.x + 2, rect.y, rect.width - 4, 1), COLOUR_INK);
	canvas_fill(canvas, RECT(rect.x + 2, bottom + 1, rect.width - 4, 1), COLOUR_INK);
	canvas_fill(canvas, RECT(rect.x, rect.y + 2, 1, rect.height - 4), COLOUR_INK);
	canvas_fill(canvas, RECT(right + 1, rect.y + 2, 1, rect.height - 4), COLOUR_INK);
	canvas_fill(canvas, face, palette_shade(ramp, shade));
	canvas_fill(canvas, RECT(face.x, bottom, face.width, 1), dark);
	canvas_fill(canvas, RECT(right, face.y, 1, face.height), dark);
	canvas_fill(canvas, RECT(face.x, face.y, face.width, 1), light);
	canvas_fill(canvas, RECT(face.x, face.y, 1, face.height), light);
	for (int32_t corner = 0; corner < 4; corner++)
		canvas_pixel(canvas, corner & 1 ? right : face.x, corner & 2 ? bottom : face.y,
			     COLOUR_INK);
}
