#include "gfx/scene_private.h"

#define LANES 4

static inline float_lanes
tagged(float_lanes nearness, uint32_t face)
{
	return (float_lanes)(((bit_lanes)nearness & ~SCENE_FACE_MASK) | face);
}

static inline float_lanes
lanes_at(const float *depths)
{
	float_lanes lanes;

	memcpy(&lanes, depths, sizeof(lanes));
	return lanes;
}

static inline void
keep_nearer(float *depths, float_lanes offered)
{
	const float_lanes kept = lanes_max(offered, lanes_at(depths));

	memcpy(depths, &kept, sizeof(kept));
}

static inline void
fill_span(float *depths, int32_t count, float start, float step, uint32_t face)
{
	const float_lanes first = start + step * (float_lanes){ 0, 1, 2, 3 };
	float_lanes nearness = first;

	if (count < LANES) {
		/* The lanes past the end offer nothing, and the buffer has room for them. */
		const int_lanes inside = (int_lanes){ 0, 1, 2, 3 } < count;

		keep_nearer(depths, (float_lanes)((int_lanes)tagged(first, face) & inside));
		return;
	}
	float *last = depths + count - LANES;

	for (; count > 4 * LANES; count -= 4 * LANES, depths += 4 * LANES) {
#pragma GCC unroll 4
		for (int32_t i = 0; i < 4; i++, nearness += step * LANES)
			keep_nearer(depths + i * LANES, tagged(nearness, face));
	}
	for (; depths < last; depths += LANES, nearness += step * LANES)
		keep_nearer(depths, tagged(nearness, face));
	keep_nearer(last, tagged(nearness - step * (float)(depths - last), face));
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

struct range {
	int32_t first, end;
};

static inline void
fill_row(struct scene *scene, int32_t y, struct range open, struct slope nearness, uint32_t face)
{
	const int32_t one = scene->row_ends[0][y], other = scene->row_ends[1][y];
	const int32_t left = one < other ? one : other, right = one < other ? other : one;
	const int32_t first = left > open.first ? left : open.first;
	const int32_t end = right < open.end ? right : open.end;

	if (first < end)
		fill_span(scene_depth_row(scene, y) + first, end - first,
			  slope_at(nearness, (float)first, (float)y), nearness.per_x, face);
}

/* Narrows `columns`, from both ends, by the tiles of a band in which the face is hidden. */
static struct range
uncovered(const struct scene *scene, int32_t band, struct range columns, struct slope nearness)
{
	const float *cover = scene->cover[band];
	const float step = nearness.per_x * SCENE_TILE;
	const float nearest = slope_at(nearness, nearness.per_x > 0 ? SCENE_TILE : 0,
				       (float)((band + (nearness.per_y > 0)) * SCENE_TILE));
	int32_t first = columns.first / SCENE_TILE, last = (columns.end - 1) / SCENE_TILE;

	while (first <= last && nearest + step * (float)first < cover[first])
		first++;
	while (first <= last && nearest + step * (float)last < cover[last])
		last--;
	if (columns.end > (last + 1) * SCENE_TILE)
		columns.end = (last + 1) * SCENE_TILE;
	return (struct range){ first * SCENE_TILE, columns.end };
}

static void
trace_edges(struct scene *scene, const struct vec3 *corners, int32_t count)
{
	struct vec3 last = corners[count - 1];

	for (int32_t i = 0; i < count; last = corners[i++])
		if (last.y < corners[i].y)
			trace_edge(scene->row_ends[0], last, corners[i]);
		else
			trace_edge(scene->row_ends[1], corners[i], last);
}

static void
find_extent(const struct vec3 *corners, int32_t count, struct range *columns, struct range *rows)
{
	struct vec3 low = corners[0], high = low;

	for (int32_t i = 1; i < count; i++) {
		low.x = corners[i].x < low.x ? corners[i].x : low.x;
		low.y = corners[i].y < low.y ? corners[i].y : low.y;
		high.x = corners[i].x > high.x ? corners[i].x : high.x;
		high.y = corners[i].y > high.y ? corners[i].y : high.y;
	}
	*columns = (struct range){ scene_pixel_after(low.x), scene_pixel_after(high.x) };
	*rows = (struct range){ scene_pixel_after(low.y), scene_pixel_after(high.y) };
}

void
scene_fill_depth(struct scene *scene, const struct vec3 *corners, int32_t count,
		 struct slope nearness, uint32_t face)
{
	struct range columns, rows;
	bool traced = false;

	find_extent(corners, count, &columns, &rows);
	for (int32_t y = rows.first, band = y / SCENE_TILE; y < rows.end; y = ++band * SCENE_TILE) {
		const struct range open = uncovered(scene, band, columns, nearness);
		const int32_t end =
			(band + 1) * SCENE_TILE < rows.end ? (band + 1) * SCENE_TILE : rows.end;

		if (open.first >= open.end)
			continue;
		if (!traced)
			trace_edges(scene, corners, count);
		traced = true;
		for (; y < end; y++)
			fill_row(scene, y, open, nearness, face);
	}
}

static float
least_in_tile(const float *depths, int32_t width)
{
	float_lanes least = lanes_at(depths);

	if (depths[0] == 0)
		return 0;
	for (int32_t row = 0; row < SCENE_TILE; row++, depths += width)
#pragma GCC unroll 4
		for (int32_t x = 0; x < SCENE_TILE; x += LANES)
			least = lanes_min(least, lanes_at(depths + x));
	for (int32_t lane = 1; lane < LANES; lane++)
		least[0] = least[0] < least[lane] ? least[0] : least[lane];
	return least[0];
}

/*
 * A tile that overhangs the canvas is measured further in, which takes in all of its pixels. One
 * that is covered already is seldom brought nearer by later faces, and is not measured again.
 */
void
scene_note_cover(struct scene *scene)
{
	const int32_t width = scene->canvas.bounds.width;
	const int32_t last_x = width - SCENE_TILE,
		      last_y = scene->canvas.bounds.height - SCENE_TILE;

	if (last_x < 0 || last_y < 0)
		return;
	for (int32_t y = 0; y < last_y + SCENE_TILE; y += SCENE_TILE)
		for (int32_t x = 0; x < width; x += SCENE_TILE)
			if (scene->cover[y / SCENE_TILE][x / SCENE_TILE] == 0)
				scene->cover[y / SCENE_TILE][x / SCENE_TILE] = least_in_tile(
					scene_depth_row(scene, y < last_y ? y : last_y) +
						(x < last_x ? x : last_x),
					width);
}
