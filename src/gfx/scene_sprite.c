#include "gfx/scene_private.h"
#include "base/maths.h"
#include "gfx/blend_row.h"
#include "gfx/texture.h"

#define NEAREST 0.3f /* any nearer, and a sprite would only blot out the view */

struct stamp {
	float nearness;
	uint32_t fog;
	int32_t fog_amount, opacity;
	int32_t width;
	uint16_t columns[CANVAS_MAX_SIDE]; /* of the picture, for each pixel */
	/* A row of the picture, stretched, and the part of that which is not clear. */
	uint32_t line[CANVAS_MAX_SIDE];
	int32_t first, end;
};

static void
find_columns(struct stamp *stamp, struct rect whole, struct rect seen, int32_t source_width)
{
	stamp->width = seen.width;
	for (int32_t x = 0; x < seen.width; x++)
		stamp->columns[x] = (uint16_t)((2 * (seen.x + x - whole.x) + 1) * source_width /
					       (2 * whole.width));
	for (int32_t x = seen.width; x % 4; x++)
		stamp->columns[x] = 0;
}

static inline bool
four_are_clear(const uint32_t *pixels)
{
	return pixels[0] & pixels[1] & pixels[2] & pixels[3] & COLOUR_CLEAR;
}

/* Fog leaves a clear pixel above any colour. */
static inline bool
is_colour(uint32_t pixel)
{
	return pixel <= 0xffffff;
}

static void
stretch_line(struct stamp *restrict stamp, const uint32_t *restrict source)
{
	const int32_t width = stamp->width;
	int32_t first = 0, end = 0;

	for (; end < width; end += 4)
#pragma GCC unroll 4
		for (int32_t i = 0; i < 4; i++)
			stamp->line[end + i] = source[stamp->columns[end + i]];
	while (first < end && four_are_clear(&stamp->line[first]))
		first += 4;
	while (first < end && four_are_clear(&stamp->line[end - 4]))
		end -= 4;
	if (stamp->fog_amount > 0)
		blend_row(&stamp->line[first], end - first, stamp->fog,
			  (uint16_t)stamp->fog_amount);
	stamp->first = first;
	stamp->end = int_min(end, width);
}

/* Neither of these two has a branch, so that they become vector loops. */
static void
stamp_line(const struct stamp *restrict stamp, uint32_t *restrict pixels, float *restrict depths)
{
	const float nearness = stamp->nearness;

	for (int32_t x = stamp->first; x < stamp->end; x++) {
		const uint32_t colour = stamp->line[x], behind = pixels[x];
		const float depth = depths[x];
		const bool shows = is_colour(colour) & (depth < nearness);

		pixels[x] = shows ? colour : behind;
		depths[x] = shows ? nearness : depth;
	}
}

static void
blend_line(const struct stamp *restrict stamp, uint32_t *restrict pixels,
	   const float *restrict depths)
{
	for (int32_t x = stamp->first; x < stamp->end; x++) {
		const uint32_t colour = stamp->line[x], behind = pixels[x];
		const bool shows = is_colour(colour) & (depths[x] < stamp->nearness);
		const uint32_t mixed = colour_mix(behind, colour, stamp->opacity);

		pixels[x] = shows ? mixed : behind;
	}
}

static bool
is_covered(const struct scene *scene, struct rect area, float nearness)
{
	for (int32_t y = area.y / SCENE_TILE; y * SCENE_TILE < area.y + area.height; y++)
		for (int32_t x = area.x / SCENE_TILE; x * SCENE_TILE < area.x + area.width; x++)
			if (scene->cover[y][x] <= nearness)
				return false;
	return true;
}

void
scene_sprite_faint(struct scene *scene, const struct canvas *picture, struct vec3 centre,
		   float height, int32_t opacity)
{
	const struct rect source = picture->bounds;
	struct scene_spot spot;
	struct stamp stamp;

	if (!scene_may_see(scene, centre, height) || !scene_project(scene, centre, &spot) ||
	    spot.depth < NEAREST || spot.depth >= scene->camera.far)
		return;
	const int32_t rows = (int32_t)(height * spot.scale) + 1;
	const int32_t columns = rows * source.width / source.height + 1;
	const struct rect whole = { (int32_t)spot.x - scene->bounds.x - columns / 2,
				    (int32_t)spot.y - scene->bounds.y - rows / 2, columns, rows };
	const struct rect seen = rect_intersection(whole, scene->canvas.bounds);

	stamp.nearness = 1 / spot.depth;
	if (seen.width <= 0 || seen.height <= 0 || is_covered(scene, seen, stamp.nearness))
		return;
	const int32_t fog_amount = scene->fog_rows[(int32_t)scene_fog_step(scene, spot.depth)] *
				   OPAQUE / TEXTURE_FOG_ROWS;

	/* A see-through sprite fades into the fog, and does not take its colour. */
	stamp.fog = scene->camera.fog;
	stamp.fog_amount = opacity < OPAQUE ? 0 : fog_amount;
	stamp.opacity = opacity * (OPAQUE - fog_amount) / OPAQUE;
	find_columns(&stamp, whole, seen, source.width);
	for (int32_t y = seen.y, last_row = 0; y < seen.y + seen.height; y++) {
		const int32_t row = (2 * (y - whole.y) + 1) * source.height / (2 * rows);
		uint32_t *pixels = canvas_at(&scene->canvas, seen.x, y);
		float *depths = scene_depth_row(scene, y) + seen.x;

		if (y == seen.y || row != last_row)
			stretch_line(&stamp, canvas_at(picture, source.x, source.y + row));
		last_row = row;
		if (opacity < OPAQUE)
			blend_line(&stamp, pixels, depths);
		else
			stamp_line(&stamp, pixels, depths);
	}
}

void
scene_sprite(struct scene *scene, const struct canvas *picture, struct vec3 centre, float height)
{
	scene_sprite_faint(scene, picture, centre, height, OPAQUE);
}
