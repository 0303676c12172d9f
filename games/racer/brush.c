/* What Racer's scenery is painted with. */
#include "games/racer/art.h"

#include "base/fixed.h"
#include "gfx/four_pixels.h"

uint32_t
racer_tone(enum ramp ramp, int32_t level, int32_t x, int32_t y)
{
	/* Steepening each step keeps the dither to the borders between tones. */
	const int32_t halves = int_clamp(level, -256, 5 * 256) * 2 + 512;
	const int32_t steep = (halves & ~255) + int_clamp((halves & 255) * 3 - 256, 0, 255);
	const int32_t half = picture_dither(x, y, steep);

	return colour_mix(palette_shade(ramp, half / 2 - 1),
			  palette_shade(ramp, (half + 1) / 2 - 1), OPAQUE / 2);
}

void
racer_lump(const struct canvas *canvas, struct rect rect, enum ramp ramp, int32_t level,
	   int32_t rough)
{
	const struct canvas to = canvas_clipped(canvas, rect);
	const int32_t step = (512 << 8) / rect.width;

	for (int32_t y = to.bounds.y; y < to.bounds.y + to.bounds.height; y++) {
		const int32_t v = ((y - rect.y) * 2 + 1) * 256 / rect.height - 256;

		for (int32_t x = to.bounds.x; x < to.bounds.x + to.bounds.width; x++) {
			const int32_t u = (((x - rect.x) * step + step / 2) >> 8) - 256;
			const int32_t radius = (u * u + v * v) >> 8;

			if (radius > 256)
				continue;

			const uint32_t hash = picture_hash((x + (y >> 1)) >> 1, y >> 1, rect.x);
			const int32_t bump = (int32_t)(48 + (hash >> 24) * 5 / 8) * rough >> 8;
			if (radius + bump / 2 <= 256)
				*canvas_at(&to, x, y) = racer_tone(
					ramp, level - u / 2 - v - radius / 2 + 2 * bump - rough, x,
					y);
		}
	}
}

static void
shade_row(uint32_t *restrict row, const uint32_t *restrict above, int32_t count)
{
	for (int32_t x = 0; x < count; x++)
		row[x] |= (row[x] & ~above[x]) >> 31; /* turns COLOUR_CLEAR to RACER_SHADOW */
}

/* `above` and `below` are nullptr at the picture's edge. */
static void
outline_row(uint32_t *row, const uint32_t *above, const uint32_t *below, int32_t width)
{
	for (int32_t x = 0; x < width; x++) {
		if (row[x] & COLOUR_CLEAR)
			continue;
		if (!below || x == width - 1 || (row[x + 1] | below[x]) & COLOUR_CLEAR)
			row[x] = colour_mix(row[x], COLOUR_INK, 170);
		else if (!above || x == 0 || (row[x - 1] | above[x]) & COLOUR_CLEAR)
			row[x] = colour_mix(row[x], COLOUR_INK, 100);
	}
}

void
racer_outline_and_shadow(const struct canvas *canvas, int32_t shadow_length)
{
	const int32_t width = canvas->bounds.width, height = canvas->bounds.height;

	for (int32_t y = 0; y < height; y++)
		outline_row(canvas_at(canvas, 0, y), y > 0 ? canvas_at(canvas, 0, y - 1) : nullptr,
			    y + 1 < height ? canvas_at(canvas, 0, y + 1) : nullptr, width);
	for (int32_t half = 1; half <= 2; half++) {
		const int32_t right = shadow_length * half / 2, down = shadow_length * half / 3;

		for (int32_t y = down; y < height; y++)
			shade_row(canvas_at(canvas, right, y), canvas_at(canvas, 0, y - down),
				  width - right);
	}
}

/* A shadow dims blue less than red and green. */
static inline four_pixels
stamped(four_pixels to, four_pixels from)
{
	const four_pixels dimming = (to >> 2 & 0x3f3f3f) + (to >> 3 & 0x1f1f00);
	const four_pixels under = to - (dimming & (from == (int32_t)RACER_SHADOW));

	return from ^ ((from ^ under) & from >> 31);
}

static inline void
stamp_row(uint32_t *restrict to, const uint32_t *restrict from, int32_t count)
{
	ptrdiff_t x = 0;

	for (; x + 4 <= count; x += 4)
		*(four_pixels *)&to[x] =
			stamped(*(four_pixels *)&to[x], *(const four_pixels *)&from[x]);
	for (; x < count; x++)
		to[x] = (uint32_t)stamped((four_pixels){ (int32_t)to[x] },
					  (four_pixels){ (int32_t)from[x] })[0];
}

void
racer_stamp(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y)
{
	const struct rect whole = { x - source->bounds.width / 2, y - source->bounds.height / 2,
				    source->bounds.width, source->bounds.height };
	const struct rect part = rect_intersection(whole, canvas->bounds);
	const struct canvas to = *canvas, from = *source;

	for (int32_t row = part.y; row < part.y + part.height; row++)
		stamp_row(canvas_at(&to, part.x, row),
			  canvas_at(&from, part.x - whole.x, row - whole.y), part.width);
}

void
racer_stamp_leaning(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y,
		    int32_t lean)
{
	const struct rect bounds = canvas->bounds;
	const int32_t top = y - source->bounds.height / 2, width = source->bounds.width;
	const int32_t end = int_min(top + source->bounds.height, bounds.y + bounds.height);

	for (int32_t row = int_max(top, bounds.y); row < end; row++) {
		const int32_t left = x - width / 2 + (((y - row) * lean + 128) >> 8);
		const int32_t from = int_max(left, bounds.x);
		const int32_t count = int_min(left + width, bounds.x + bounds.width) - from;

		if (count > 0)
			stamp_row(canvas_at(canvas, from, row),
				  canvas_at(source, from - left, row - top), count);
	}
}
