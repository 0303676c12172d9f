/* The calls of canvas.h that move pixels from one canvas to another. */
#include <string.h>

#include "gfx/canvas.h"
#include "base/maths.h"
#include "gfx/four_pixels.h"

typedef void row_fn(uint32_t *restrict to, const uint32_t *restrict from, int32_t count);

static void
copy_row(uint32_t *restrict to, const uint32_t *restrict from, int32_t count)
{
	memcpy(to, from, (size_t)count * sizeof(*to));
}

static inline void
stamp_row(uint32_t *restrict to, const uint32_t *restrict from, int32_t count)
{
	const uint32_t *end = from + (count & ~3);

#pragma GCC unroll 4
	for (; from < end; from += 4, to += 4) {
		const four_pixels over = *(const four_pixels *)from;

		*(four_pixels *)to = over ^ ((over ^ *(four_pixels *)to) & over >> 31);
	}
	for (int32_t x = 0; x < (count & 3); x++)
		if (!(from[x] & COLOUR_CLEAR))
			to[x] = from[x];
}

static inline void
repeat(const struct canvas *canvas, struct rect rect, const struct canvas *source, int32_t x,
       int32_t y, row_fn *move)
{
	const struct canvas to = canvas_clipped(canvas, rect), from = *source;

	if (to.bounds.width == 0 || from.bounds.width <= 0 || from.bounds.height <= 0)
		return;

	const int32_t first_column = int_wrap(to.bounds.x - x, from.bounds.width);
	int32_t source_y = int_wrap(to.bounds.y - y, from.bounds.height);

	for (int32_t line = 0; line < to.bounds.height; line++) {
		uint32_t *row = canvas_at(&to, to.bounds.x, to.bounds.y + line);
		const uint32_t *pattern = canvas_at(&from, from.bounds.x, from.bounds.y + source_y);

		for (int32_t done = 0, column = first_column; done < to.bounds.width; column = 0) {
			const int32_t count =
				int_min(from.bounds.width - column, to.bounds.width - done);

			move(row + done, pattern + column, count);
			done += count;
		}
		if (++source_y == from.bounds.height)
			source_y = 0;
	}
}

void
canvas_tile(const struct canvas *canvas, struct rect rect, const struct canvas *source, int32_t x,
	    int32_t y)
{
	repeat(canvas, rect, source, x, y, copy_row);
}

void
canvas_tile_stamped(const struct canvas *canvas, struct rect rect, const struct canvas *source,
		    int32_t x, int32_t y)
{
	repeat(canvas, rect, source, x, y, stamp_row);
}

void
canvas_copy(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y)
{
	canvas_tile(canvas, RECT(x, y, source->bounds.width, source->bounds.height), source, x, y);
}

void
canvas_stamp(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y)
{
	const struct rect area = rect_intersection(
		canvas->bounds, RECT(x, y, source->bounds.width, source->bounds.height));
	const struct canvas to = *canvas,
			    from = canvas_moved(source, source->bounds.x - x, source->bounds.y - y);

	for (int32_t line = area.y; line < area.y + area.height; line++)
		stamp_row(canvas_at(&to, area.x, line), canvas_at(&from, area.x, line), area.width);
}

void
canvas_stamp_scaled(const struct canvas *canvas, const struct canvas *source, struct rect rect)
{
	const struct canvas to = canvas_clipped(canvas, rect), from = *source;

	if (to.bounds.width == 0 || from.bounds.width <= 0)
		return;

	const int32_t step = (from.bounds.width << 16) / rect.width;

	for (int32_t y = to.bounds.y; y < to.bounds.y + to.bounds.height; y++) {
		const int32_t source_y =
			(2 * (y - rect.y) + 1) * from.bounds.height / (2 * rect.height);
		const uint32_t *pattern = canvas_at(&from, from.bounds.x, from.bounds.y + source_y);
		uint32_t *row = canvas_at(&to, to.bounds.x, y);
		int32_t position = (to.bounds.x - rect.x) * step + step / 2;

		for (int32_t x = 0; x < to.bounds.width; x++, position += step) {
			if (!(pattern[position >> 16] & COLOUR_CLEAR))
				row[x] = pattern[position >> 16];
		}
	}
}

static uint32_t
average(uint32_t a, uint32_t b)
{
	return (a & b) + (((a ^ b) & 0xfefefe) >> 1);
}

/* Each pixel is the mean of the first and last source pixels that it covers, on both axes. */
void
canvas_copy_shrunk(const struct canvas *canvas, const struct canvas *source, struct rect rect)
{
	const struct canvas to = canvas_clipped(canvas, rect), from = *source;
	uint16_t edges[CANVAS_MAX_SIDE + 1];
	uint32_t mixed[CANVAS_MAX_SIDE];

	if (to.bounds.width == 0 || rect.width > from.bounds.width ||
	    rect.height > from.bounds.height || from.bounds.width > CANVAS_MAX_SIDE)
		return;
	for (int32_t x = 0; x <= to.bounds.width; x++)
		edges[x] = (uint16_t)((to.bounds.x - rect.x + x) * from.bounds.width / rect.width);
	for (int32_t y = to.bounds.y; y < to.bounds.y + to.bounds.height; y++) {
		const int32_t first = (y - rect.y) * from.bounds.height / rect.height;
		const int32_t last = (y - rect.y + 1) * from.bounds.height / rect.height - 1;
		const uint32_t *upper = canvas_at(&from, from.bounds.x, from.bounds.y + first);
		const uint32_t *lower = canvas_at(&from, from.bounds.x, from.bounds.y + last);
		uint32_t *row = canvas_at(&to, to.bounds.x, y);

		for (int32_t x = 0; x < from.bounds.width; x++)
			mixed[x] = average(upper[x], lower[x]);
		for (int32_t x = 0; x < to.bounds.width;
		     x++) /* NOLINTNEXTLINE: all edges are set above */
			row[x] = average(mixed[edges[x]], mixed[edges[x + 1] - 1]);
	}
}
