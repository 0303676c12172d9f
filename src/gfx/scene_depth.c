#include "gfx/scene_private.h"

#define LANES 4

/* GCC's portable vectors: SSE on x86-64, NEON on ARM. */
typedef float float_lanes __attribute__((vector_size(LANES * sizeof(float))));
typedef uint32_t bit_lanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

static inline float_lanes
tagged(float_lanes nearness, uint32_t face)
{
	return (float_lanes)(((bit_lanes)nearness & ~SCENE_FACE_MASK) | face);
}

static inline void
keep_nearer(float *depths, float_lanes offered)
{
	float_lanes kept;

	memcpy(&kept, depths, sizeof(kept));
	/* Left as a loop, this becomes one instruction. */
#pragma GCC unroll 1
	for (int32_t lane = 0; lane < LANES; lane++)
		kept[lane] = offered[lane] > kept[lane] ? offered[lane] : kept[lane];
	memcpy(depths, &kept, sizeof(kept));
}

static inline void
fill_span(float *depths, int32_t count, float start, float step, uint32_t face)
{
	const float_lanes first = start + step * (float_lanes){ 0, 1, 2, 3 };
	float_lanes nearness = first;

	if (count < LANES) {
		const float_lanes offered = tagged(first, face);

		for (int32_t x = 0; x < count; x++)
			depths[x] = offered[x] > depths[x] ? offered[x] : depths[x];
		return;
	}
	float *last = depths + count - LANES;

	for (; depths + LANES < last; depths += 2 * LANES) {
		keep_nearer(depths, tagged(nearness, face));
		keep_nearer(depths + LANES, tagged(nearness + step * LANES, face));
		nearness += step * 2 * LANES;
	}
	if (depths < last)
		keep_nearer(depths, tagged(nearness, face));
	keep_nearer(last, tagged(first + step * (float)(count - LANES), face));
}

/* Always from the top, so that two faces with an edge in common agree on its pixels. */
static void
trace_edge(int32_t *row_ends, struct vec3 top, struct vec3 bottom)
{
	const int32_t first = scene_pixel_after(top.y), end = scene_pixel_after(bottom.y);

	if (first >= end)
		return;
	const float step = (bottom.x - top.x) / (bottom.y - top.y);

	for (int32_t y = first; y < end; y++)
		row_ends[y] = scene_pixel_after(top.x + step * ((float)y + 0.5f - top.y));
}

static inline void
fill_row(struct scene *scene, int32_t y, struct slope nearness, uint32_t face)
{
	const int32_t one = scene->row_ends[0][y], other = scene->row_ends[1][y];
	const int32_t left = one < other ? one : other, right = one < other ? other : one;

	if (left >= 0 && right <= scene->canvas.bounds.width)
		fill_span(scene_depth_row(scene, y) + left, right - left,
			  slope_at(nearness, (float)left, (float)y), nearness.per_x, face);
}

void
scene_fill_depth(struct scene *scene, const struct vec3 *corners, int32_t count,
		 struct slope nearness, uint32_t face)
{
	struct vec3 last = corners[count - 1];
	float top = last.y, bottom = last.y;

	for (int32_t i = 0; i < count; last = corners[i++]) {
		if (last.y < corners[i].y)
			trace_edge(scene->row_ends[0], last, corners[i]);
		else
			trace_edge(scene->row_ends[1], corners[i], last);
		top = corners[i].y < top ? corners[i].y : top;
		bottom = corners[i].y > bottom ? corners[i].y : bottom;
	}
	for (int32_t y = scene_pixel_after(top); y < scene_pixel_after(bottom); y++)
		fill_row(scene, y, nearness, face);
}
