#include "gfx/canvas.h"

#include "gfx/blend_row.h"
#include "gfx/four_pixels.h"

struct rect
rect_intersection(struct rect a, struct rect b)
{
	const int32_t left = a.x > b.x ? a.x : b.x;
	const int32_t top = a.y > b.y ? a.y : b.y;
	const int32_t right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
	const int32_t bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;

	if (right <= left || bottom <= top)
		return RECT(left, top, 0, 0);
	return RECT(left, top, right - left, bottom - top);
}

struct rect
rect_inset(struct rect rect, int32_t x, int32_t y)
{
	return RECT(rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y);
}

struct canvas
canvas_wrap(uint32_t *pixels, int32_t width, int32_t height)
{
	struct canvas canvas = { .stride = width, .bounds = RECT(0, 0, width, height) };

	canvas.pixels = pixels;
	return canvas;
}

struct canvas
canvas_moved(const struct canvas *canvas, int32_t x, int32_t y)
{
	struct canvas moved = *canvas;

	moved.origin_x += x;
	moved.origin_y += y;
	moved.bounds.x -= x;
	moved.bounds.y -= y;
	return moved;
}

struct canvas
canvas_clipped(const struct canvas *canvas, struct rect clip)
{
	struct canvas clipped = *canvas;

	clipped.bounds = rect_intersection(canvas->bounds, clip);
	return clipped;
}

void
canvas_fill(const struct canvas *canvas, struct rect rect, uint32_t colour)
{
	const struct canvas area = canvas_clipped(canvas, rect);

	for (int32_t y = 0; y < area.bounds.height; y++) {
		uint32_t *row = canvas_at(&area, area.bounds.x, area.bounds.y + y);

#pragma GCC unroll 8
		for (int32_t x = 0; x < area.bounds.width / 4; x++)
			((four_pixels *)row)[x] = (four_pixels){} + (int32_t)colour;
		for (int32_t x = area.bounds.width & ~3; x < area.bounds.width; x++)
			row[x] = colour;
	}
}

void
canvas_blend(const struct canvas *canvas, struct rect rect, uint32_t colour, int32_t opacity)
{
	const struct canvas area = canvas_clipped(canvas, rect);

	if (opacity >= OPAQUE) {
		canvas_fill(canvas, rect, colour);
		return;
	}
	for (int32_t y = 0; opacity > 0 && y < area.bounds.height; y++)
		blend_row(canvas_at(&area, area.bounds.x, area.bounds.y + y), area.bounds.width,
			  colour, (uint16_t)opacity);
}

void
canvas_darken(const struct canvas *canvas, struct rect rect, int32_t halvings)
{
	const struct canvas area = canvas_clipped(canvas, rect);
	/* A signed shift leaves the top bit, which marks a clear pixel. */
	const uint32_t mask = (0xffu >> halvings) * 0x010101u | COLOUR_CLEAR;

	for (int32_t y = 0; y < area.bounds.height; y++) {
		uint32_t *row = canvas_at(&area, area.bounds.x, area.bounds.y + y);

#pragma GCC unroll 2
		for (int32_t x = 0; x < area.bounds.width; x++)
			row[x] = (uint32_t)((int32_t)row[x] >> halvings) & mask;
	}
}

void
canvas_gradient(const struct canvas *canvas, struct rect rect, uint32_t top, uint32_t bottom)
{
	const struct rect area = rect_intersection(canvas->bounds, rect);

	for (int32_t y = area.y; y < area.y + area.height; y++)
		canvas_fill(canvas, RECT(area.x, y, area.width, 1),
			    colour_mix(top, bottom, (y - rect.y) * OPAQUE / rect.height));
}
