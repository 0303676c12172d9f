#include "cabinet/ui/venue_logo.h"

#include "base/maths.h"

/* The logo at the size last asked for. */
static struct {
	uint32_t revision;
	struct canvas canvas;
	uint32_t pixels[VENUE_LOGO_WIDTH * VENUE_LOGO_HEIGHT];
} shrunk;

/* Clear if most of it is. */
static uint32_t
average(const struct canvas *logo, struct rect part)
{
	uint32_t red = 0, green = 0, blue = 0, solid = 0;

	for (int32_t i = 0; i < part.width * part.height; i++) {
		const uint32_t pixel =
			*canvas_at(logo, part.x + i % part.width, part.y + i / part.width);

		if (pixel == COLOUR_CLEAR)
			continue;
		red += pixel >> 16;
		green += pixel >> 8 & 0xff;
		blue += pixel & 0xff;
		solid++;
	}
	if (solid == 0 || 2 * solid < (uint32_t)(part.width * part.height))
		return COLOUR_CLEAR;
	return red / solid << 16 | green / solid << 8 | blue / solid;
}

static void
shrink(const struct canvas *logo, int32_t width, int32_t height)
{
	const struct rect from = logo->bounds;

	shrunk.canvas = canvas_wrap(shrunk.pixels, width, height);
	for (int32_t y = 0; y < height; y++) {
		const int32_t top = y * from.height / height,
			      bottom = (y + 1) * from.height / height;

		for (int32_t x = 0; x < width; x++) {
			const int32_t left = x * from.width / width,
				      right = (x + 1) * from.width / width;

			*canvas_at(&shrunk.canvas, x, y) =
				average(logo, RECT(left, top, right - left, bottom - top));
		}
	}
}

bool
venue_logo_draw(const struct venue_port *venue, const struct canvas *canvas, struct rect area)
{
	const struct rect whole = venue->logo.bounds;

	if (!venue->logo.pixels)
		return false;

	const int32_t height = int_clamp(
		int_min(area.height, area.width * whole.height / whole.width), 1, whole.height);
	const int32_t width = int_max(height * whole.width / whole.height, 1);

	if (shrunk.revision != venue->logo_revision || shrunk.canvas.bounds.height != height)
		shrink(&venue->logo, width, height);
	shrunk.revision = venue->logo_revision;
	canvas_stamp(canvas, &shrunk.canvas, area.x + (area.width - width) / 2,
		     area.y + (area.height - height) / 2);
	return true;
}
