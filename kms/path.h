/* How a scaling path shares the enlargement between the CPU and the plane. Arithmetic alone. */
#pragma once

#include <stdint.h>

#include "kms/options.h"
#include "kms/placement.h"

struct path {
	enum display_scaling scaling;
	/* What the CPU writes. Here the display is the part of the buffer that the plane reads. */
	struct placement in_buffer;
	int32_t x, y, width, height; /* where the plane shows that part */
};

/* Returns false if the path would save the CPU nothing. DISPLAY_SCALING_CPU always serves. */
bool path_plan(struct path *path, enum display_scaling scaling, const struct placement *placement,
	       bool scanlines);
