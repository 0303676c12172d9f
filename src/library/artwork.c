#include "library/artwork.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "library/listing.h"

#define MAX_BYTES (32 << 20)
#define MAX_PIXELS (4096 * 2160)
#define CHANNELS 3

struct image {
	const uint8_t *bytes;
	int32_t width, height;
};

static uint32_t
mean_colour(const struct image *image, struct rect area)
{
	const int64_t count = int_max(area.width * area.height, 1);
	int64_t sums[CHANNELS] = {};

	for (int32_t y = area.y; y < area.y + area.height; y++) {
		const uint8_t *row = image->bytes + ((size_t)y * image->width + area.x) * CHANNELS;

		for (int32_t i = 0; i < area.width * CHANNELS; i++)
			sums[i % CHANNELS] += row[i];
	}
	return (uint32_t)(sums[0] / count << 16 | sums[1] / count << 8 | sums[2] / count);
}

/* A small picture is enlarged by a whole number, to keep its pixels even. */
static void
fit(struct artwork *artwork, const struct image *image)
{
	const int32_t longest = int_max(int_max(image->width, image->height), 1);
	const int32_t room = int_clamp(artwork->order.side, 1, ARTWORK_MAX_SIDE);
	const int32_t side = longest < room ? room / longest * longest : room;
	const int32_t width = int_max(image->width * side / longest, 1),
		      height = int_max(image->height * side / longest, 1);

	artwork->canvas = canvas_wrap(artwork->pixels, width, height);
	for (int32_t y = 0; y < height; y++) {
		const int32_t top = y * image->height / height,
			      bottom = (y + 1) * image->height / height;

		for (int32_t x = 0; x < width; x++) {
			const int32_t left = x * image->width / width,
				      right = (x + 1) * image->width / width;

			*canvas_at(&artwork->canvas, x, y) =
				mean_colour(image, RECT(left, top, int_max(right - left, 1),
							int_max(bottom - top, 1)));
		}
	}
}

/* Returns nullptr, or why not. */
static const char *
decode(struct artwork *artwork, png_image *png, FILE *file)
{
	static const png_color behind = { 0x0b, 0x0a, 0x1a };

	if (!png_image_begin_read_from_stdio(png, file))
		return png->message;
	if ((uint64_t)png->width * png->height > MAX_PIXELS)
		return "it has more pixels than 4096x2160";
	png->format = PNG_FORMAT_RGB;

	uint8_t *bytes = malloc((size_t)png->width * png->height * CHANNELS);

	if (!bytes)
		return strerror(ENOMEM);

	const bool whole = png_image_finish_read(png, &behind, bytes, 0, nullptr);

	if (whole)
		fit(artwork, &(struct image){ bytes, (int32_t)png->width, (int32_t)png->height });
	free(bytes);
	return whole ? nullptr : png->message;
}

void
artwork_load(struct artwork *artwork)
{
	png_image png = { .version = PNG_IMAGE_VERSION };
	FILE *file = listing_open_file(artwork->order.path, MAX_BYTES);
	const char *fault = file || errno == ENOENT ? nullptr : strerror(errno);

	artwork->canvas = canvas_wrap(artwork->pixels, 0, 0);
	if (file) {
		fault = decode(artwork, &png, file);
		png_image_free(&png);
		fclose(file);
	}
	if (fault)
		fprintf(stderr, "flipcade: cannot show %s: %s\n", artwork->order.path, fault);
}

bool
artwork_answers(const struct artwork *artwork, const struct artwork_order *order)
{
	return artwork && artwork->order.side == order->side &&
	       strcmp(artwork->order.path, order->path) == 0;
}
