#include "cabinet/ui/core_picture.h"

#include <string.h>

#include "base/maths.h"
#include "cabinet/ui/ui.h"
#include "cores/channel.h"

/* A picture of twice this size or more gets lettering with doubled pixels. */
#define READABLE_WIDTH 224
#define READABLE_HEIGHT 200

/* The picture as the player sees it: pixel (x, y) is at first + x * right + y * down. */
struct upright {
	int32_t width, height;
	int32_t first, right, down;
};

static uint32_t detached[CORE_MAX_PIXELS];

static struct upright
upright_of(const struct picture_view *picture)
{
	const int32_t width = picture->width, height = picture->height, stride = picture->stride;
	const int32_t last_row = (height - 1) * stride;

	switch (picture->turn) {
	case 90:
		return (struct upright){ height, width, last_row, -stride, 1 };
	case 180:
		return (struct upright){ width, height, last_row + width - 1, -1, -stride };
	case 270:
		return (struct upright){ height, width, width - 1, stride, -1 };
	default:
		return (struct upright){ width, height, 0, 1, stride };
	}
}

struct rect
core_picture_fit(const struct picture_view *picture, struct rect area)
{
	const bool sideways = picture->turn % 180 != 0;
	const int32_t across = sideways ? picture->aspect_height : picture->aspect_width;
	const int32_t down = sideways ? picture->aspect_width : picture->aspect_height;

	return ui_centred(area, int_max(area.height * across / down, 1),
			  int_max(area.width * down / across, 1));
}

static uint32_t
mean(uint32_t a, uint32_t b)
{
	return (a & b & 0xffffff) + (((a ^ b) & 0xfefefe) >> 1);
}

/* Each pixel is the mean of the corners that it covers, so only those on an edge are blended. */
void
core_picture_draw(const struct canvas *canvas, const struct picture_view *picture, struct rect area)
{
	const struct upright from = upright_of(picture);
	const struct rect place = core_picture_fit(picture, area);
	const struct rect shown = rect_intersection(place, canvas->bounds);
	int32_t lefts[CANVAS_MAX_SIDE] = {}, rights[CANVAS_MAX_SIDE] = {};

	canvas_fill(canvas, area, 0);
	for (int32_t i = 0, x = shown.x - place.x; i < shown.width; i++, x++) {
		lefts[i] = x * from.width / place.width * from.right;
		rights[i] = ((x + 1) * from.width - 1) / place.width * from.right;
	}
	for (int32_t y = shown.y - place.y; y < ui_bottom(shown) - place.y; y++) {
		const int32_t top = y * from.height / place.height * from.down;
		const int32_t bottom = ((y + 1) * from.height - 1) / place.height * from.down;
		const uint32_t *upper = picture->pixels + from.first + top;
		const uint32_t *lower = picture->pixels + from.first + bottom;
		uint32_t *row = canvas_at(canvas, shown.x, place.y + y);

		for (int32_t i = 0; i < shown.width; i++)
			row[i] = mean(mean(upper[lefts[i]], upper[rights[i]]),
				      mean(lower[lefts[i]], lower[rights[i]]));
	}
}

void
core_picture_detach(struct picture_view *picture)
{
	memcpy(detached, picture->pixels, sizeof(*detached) * picture->stride * picture->height);
	picture->pixels = detached;
}

static int32_t
factor(int32_t side, int32_t readable)
{
	return int_max(side / readable, 1);
}

struct canvas
core_picture_strip(const struct picture_view *picture, int32_t height)
{
	static uint32_t pixels[2 * READABLE_WIDTH * CORE_PICTURE_STRIP_HEIGHT];
	const struct upright to = upright_of(picture);
	const struct canvas strip =
		canvas_wrap(pixels, to.width / factor(to.width, READABLE_WIDTH),
			    int_min(int_min(height, CORE_PICTURE_STRIP_HEIGHT), to.height));

	canvas_fill(&strip, strip.bounds, COLOUR_CLEAR);
	return strip;
}

void
core_picture_stamp(const struct picture_view *picture, const struct canvas *strip, bool at_foot)
{
	const struct upright to = upright_of(picture);
	const int32_t wide = factor(to.width, READABLE_WIDTH),
		      tall = factor(to.height, READABLE_HEIGHT);
	const int32_t rows = strip->bounds.height * tall, top = at_foot ? to.height - rows : 0;

	/* Most pictures are like this, and can be stamped a vector at a time. */
	if (picture->turn == 0 && wide == 1 && tall == 1) {
		const struct canvas whole = canvas_wrap(detached, picture->stride, picture->height);

		canvas_stamp(&whole, strip, 0, top);
		return;
	}
	for (int32_t y = 0; y < rows; y++) {
		const uint32_t *from = canvas_at(strip, 0, y / tall);
		const int32_t row = to.first + (top + y) * to.down;

		for (int32_t x = 0; x < strip->bounds.width; x++) {
			for (int32_t i = 0; !(from[x] & COLOUR_CLEAR) && i < wide; i++)
				detached[row + (x * wide + i) * to.right] = from[x];
		}
	}
}
