#include "library/artwork.h"

#include <errno.h>
#include <string.h>

#include "base/maths.h"
#include "library/image.h"

#define MAX_BYTES (32 << 20)

static void
load_picture(struct artwork *artwork, const char *path)
{
	FILE *file = walk_open_file(path, MAX_BYTES);
	struct image image = { .pixels = artwork->pixels,
			       .most_width = int_clamp(artwork->order.width, 1, ARTWORK_MAX_SIDE),
			       .most_height =
				       int_clamp(artwork->order.height, 1, ARTWORK_MAX_SIDE) };

	if (!file && errno == ENOENT)
		return;
	if (file && image_read(&image, file))
		artwork->canvas = canvas_wrap(artwork->pixels, image.width, image.height);
	else
		fprintf(stderr, "flipcade: cannot show %s: %s\n", path,
			file ? image.fault : strerror(errno));
	if (file)
		fclose(file);
}

void
artwork_load(struct artwork *artwork)
{
	const struct artwork_order *order = &artwork->order;

	artwork->canvas = canvas_wrap(artwork->pixels, 0, 0);
	artwork->description[0] = '\0';
	for (int32_t i = 0; i < ITEM_PICTURES && artwork->canvas.bounds.width == 0; i++) {
		if (i == 0 || strcmp(order->pictures[i], order->pictures[0]) != 0)
			load_picture(artwork, order->pictures[i]);
	}
	if (order->description)
		list_file_describe(order->gamelist, order->description, artwork->description);
}

bool
artwork_answers(const struct artwork *artwork, const struct artwork_order *order)
{
	return artwork && memcmp(&artwork->order, order, sizeof(*order)) == 0;
}
