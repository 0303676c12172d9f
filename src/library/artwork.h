/* An entry's PNG picture, read and made to fit the selector's preview. */
#pragma once

#include "gfx/canvas.h"
#include "launch/launch.h"

#define ARTWORK_MAX_SIDE 240

struct artwork_order {
	char path[LAUNCH_PATH_SIZE];
	int32_t side;
};

struct artwork {
	struct artwork_order order;
	struct canvas canvas; /* within the order's square; empty if there is no such picture */
	uint32_t pixels[ARTWORK_MAX_SIDE * ARTWORK_MAX_SIDE];
};

/* Fills in the picture for artwork->order from the disk, and logs why not if the file exists. */
void artwork_load(struct artwork *artwork);
/* Whether that is the picture ordered, even if it turned out empty. */
bool artwork_answers(const struct artwork *artwork, const struct artwork_order *order);
