/*
 * Scaling by factors that are not whole. A pixel of the display that lies inside one of the
 * picture's takes its colour, and one that lies across an edge mixes the two by how much of each it
 * covers. So the picture stays sharp, and its pixels and scanlines all look the same size.
 */
#pragma once

#include <stdint.h>

#include "kms/placement.h"

/* Pixels at either end of a row, for vectors that run over. */
#define SCALE_BLEND_SLACK 4

/* What a line takes from the row above and from its own, in 256ths. */
struct scale_shares {
	uint16_t above, own;
};

struct scale_blend {
	struct placement placement;
	bool scanlines;
	/* For each column, the pixel in which it starts, and that pixel's share of the one before.
	 */
	uint16_t starts[PLACEMENT_MAX_SIDE + SCALE_BLEND_SLACK];
	uint32_t left_shares[PLACEMENT_MAX_SIDE + SCALE_BLEND_SLACK]; /* in both halves */

	int32_t row, lines_done;
	uint32_t rows[2][PLACEMENT_MAX_SIDE + 2 * SCALE_BLEND_SLACK]; /* the latest even and odd */
	uint32_t mixed[PLACEMENT_MAX_SIDE + 2 * SCALE_BLEND_SLACK];
	struct scale_shares line_shares;
	/* A column that runs over can be as wide as the display. */
	uint32_t line[2 * GEOMETRY_MAX_DISPLAY_SIDE + SCALE_BLEND_SLACK];
};

void scale_blend_plan(struct scale_blend *blend, const struct placement *placement, bool scanlines);
/* Give the turned picture's rows in order, and after each take the lines that it completes. */
void scale_blend_take_row(struct scale_blend *blend, const uint32_t *pixels, int32_t row);
bool scale_blend_has_line(const struct scale_blend *blend);
const uint32_t *scale_blend_next_line(struct scale_blend *blend);
