/* The inner loop of every translucent fill. */
#pragma once

#include "gfx/canvas.h"

/* Works on 16-bit halves, which every vector unit multiplies well. */
static inline void
blend_row(uint32_t *row, int32_t width, uint32_t colour, uint16_t opacity)
{
	typedef uint16_t halves __attribute__((vector_size(16), aligned(4), may_alias));
	typedef uint32_t pixels __attribute__((vector_size(16)));
	const halves paint = (halves)(pixels){ colour, colour, colour, colour };
	const halves low = (paint & 0xff) * opacity, high = (paint >> 8) * opacity;
	const uint16_t keep = (uint16_t)(OPAQUE - opacity);
	int32_t x = 0;

	for (; x + 4 <= width; x += 4) {
		halves *four = (halves *)&row[x];

		*four = (((*four & 0xff) * keep + low) >> 8) |
			(((*four >> 8) * keep + high) & 0xff00);
	}
	for (; x < width; x++)
		row[x] = colour_mix(row[x], colour, opacity);
}
