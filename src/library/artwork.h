/* What the selector shows of a game that is not built in: its picture, made to fit, and its
 * description. */
#pragma once

#include "gfx/canvas.h"
#include "library/listing.h"
#include "library/list_file.h"

#define ARTWORK_MAX_SIDE 240

/* It is compared as bytes, so start from zeros. */
struct artwork_order {
	char pictures[ITEM_PICTURES][WALK_PATH_SIZE]; /* the first that can be read is used */
	char gamelist[WALK_PATH_SIZE];
	uint32_t description;
	int32_t width, height;
};

struct artwork {
	struct artwork_order order;
	char description[LIST_DESCRIPTION_SIZE];
	struct canvas canvas; /* within the order's size; empty if there is no such picture */
	uint32_t pixels[ARTWORK_MAX_SIDE * ARTWORK_MAX_SIDE];
};

/* Fills in artwork->order from the disk, and logs why a picture that exists cannot be shown. */
void artwork_load(struct artwork *artwork);
/* Whether that is what was ordered, even if it turned out empty. */
bool artwork_answers(const struct artwork *artwork, const struct artwork_order *order);

static inline bool
artwork_is_wanted(const struct artwork_order *order)
{
	return order->pictures[0][0] || order->pictures[1][0] || order->description;
}
