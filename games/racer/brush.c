/* What Racer's scenery is painted with. */
#include "games/racer/art.h"

#include "games/kit/fixed.h"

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
	for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
		for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
			const int32_t u = ((x - rect.x) * 2 + 1) * 256 / rect.width - 256;
			const int32_t v = ((y - rect.y) * 2 + 1) * 256 / rect.height - 256;
			const int32_t bump = picture_noise(x, y, 2, 256, rect.x) * rough / 256;
			const int32_t radius = (u * u + v * v) / 256;

			if (radius + bump / 2 <= 256)
				canvas_pixel(canvas, x, y,
					     racer_tone(ramp,
							level - u / 2 - v - radius / 2 + 2 * bump -
								rough,
							x, y));
		}
	}
}

static bool
is_solid(const struct canvas *canvas, int32_t x, int32_t y)
{
	return rect_contains(canvas->bounds, x, y) && !(*canvas_at(canvas, x, y) & COLOUR_CLEAR);
}

void
racer_finish(const struct canvas *canvas, int32_t shadow_length)
{
	for (int32_t y = 0; y < canvas->bounds.height; y++) {
		for (int32_t x = 0; x < canvas->bounds.width; x++) {
			uint32_t *pixel = canvas_at(canvas, x, y);

			if (*pixel & COLOUR_CLEAR) {
				if (is_solid(canvas, x - shadow_length,
					     y - shadow_length * 2 / 3) ||
				    is_solid(canvas, x - shadow_length / 2, y - shadow_length / 3))
					*pixel = RACER_SHADOW;
			} else if (!is_solid(canvas, x + 1, y) || !is_solid(canvas, x, y + 1)) {
				*pixel = colour_mix(*pixel, COLOUR_INK, 170);
			} else if (!is_solid(canvas, x - 1, y) || !is_solid(canvas, x, y - 1)) {
				*pixel = colour_mix(*pixel, COLOUR_INK, 100);
			}
		}
	}
}

static void
stamp_row(uint32_t *restrict to, const uint32_t *restrict from, int32_t count)
{
	for (int32_t i = 0; i < count; i++) {
		const uint32_t shaded =
			(to[i] >> 1 & 0x7f7f7f) + (to[i] >> 3 & 0x1f1f1f) + 0x00000c;
		const uint32_t under = from[i] == RACER_SHADOW ? shaded : to[i];

		to[i] = from[i] & COLOUR_CLEAR ? under : from[i];
	}
}

void
racer_stamp(const struct canvas *canvas, const struct canvas *source, int32_t x, int32_t y)
{
	const struct rect whole = { x - source->bounds.width / 2, y - source->bounds.height / 2,
				    source->bounds.width, source->bounds.height };
	const struct rect part = rect_intersection(whole, canvas->bounds);

	for (int32_t row = part.y; row < part.y + part.height && part.width > 0; row++)
		stamp_row(canvas_at(canvas, part.x, row),
			  canvas_at(source, part.x - whole.x, row - whole.y), part.width);
}
