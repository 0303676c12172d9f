/*
 * Scaling by factors that are not whole. A pixel of the display that lies inside one of the
 * picture's takes its colour, and one that lies across an edge mixes the two by how much of each it
 * covers. So the picture stays sharp, and its pixels and scanlines all look the same size.
 */
#pragma once

#include <stdint.h>

#include "kms/placement.h"

/* What one pixel or line of the display covers. */
struct scale_cover {
	uint16_t last;   /* the last of the picture's pixels or rows that it takes colour from */
	uint16_t before; /* the share of the one before that, in 256ths */
};

struct scale_blend {
	struct placement placement;
	bool scanlines;
	int32_t row, lines_done;
	struct scale_cover columns[GEOMETRY_MAX_DISPLAY_SIDE];
	uint32_t stretched[2][GEOMETRY_MAX_DISPLAY_SIDE]; /* the latest even and odd rows */
};

void scale_blend_plan(struct scale_blend *blend, const struct placement *placement, bool scanlines);
/* Give the turned picture's rows in order, and after each write the lines that it completes. */
void scale_blend_take_row(struct scale_blend *blend, const uint32_t *pixels, int32_t row);
bool scale_blend_has_line(const struct scale_blend *blend);
void scale_blend_write_line(struct scale_blend *blend, uint32_t *line);
