/* How a scaling path shares the enlargement between the CPU and the plane. Arithmetic alone. */
#pragma once

#include <stdint.h>

#include "kms/geometry.h"
#include "kms/options.h"

struct path {
	enum display_scaling scaling;
	struct geometry buffer;      /* the CPU's share: here the display is the dumb buffer */
	int32_t x, y, width, height; /* where the plane shows that buffer */
};

/* Returns false if the path would save the CPU nothing. DISPLAY_SCALING_CPU always serves. */
bool path_plan(struct path *path, enum display_scaling scaling, const struct geometry *geometry,
	       bool scanlines);
