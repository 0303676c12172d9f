#include "gfx/scene_private.h"
#include "gfx/texture.h"

#define NEAREST 0.3f /* any nearer, and a sprite would only blot out the view */

struct stamp {
	float nearness;
	uint32_t fog;
	int32_t fog_amount, opacity;
	/* Runs of pixels that show the same column of the picture; the last ends the row. */
	int32_t run_count;
	struct {
		int16_t start, column;
	} runs[CANVAS_MAX_SIDE + 1];
};

static void
find_runs(struct stamp *stamp, struct rect whole, struct rect seen, int32_t source_width)
{
	stamp->run_count = 0;
	for (int32_t x = seen.x, last = -1; x < seen.x + seen.width; x++) {
		const int32_t column = (2 * (x - whole.x) + 1) * source_width / (2 * whole.width);

		if (column == last)
			continue;
		stamp->runs[stamp->run_count].start = (int16_t)x;
		stamp->runs[stamp->run_count++].column = (int16_t)column;
		last = column;
	}
	stamp->runs[stamp->run_count].start = (int16_t)(seen.x + seen.width);
}

/* Inlined, it would run short of registers. */
[[gnu::noinline]] static void
stamp_row(const struct stamp *stamp, const uint32_t *source, uint32_t *restrict pixels,
	  float *restrict depths)
{
	const float nearness = stamp->nearness;
	uint32_t last = COLOUR_CLEAR, fogged = 0;

	for (int32_t run = 0; run < stamp->run_count; run++) {
		const uint32_t colour = source[stamp->runs[run].column];

		if (colour == COLOUR_CLEAR)
			continue;
		if (colour != last)
			fogged = colour_mix(colour, stamp->fog, stamp->fog_amount);
		last = colour;
		for (ptrdiff_t x = stamp->runs[run].start; x < stamp->runs[run + 1].start; x++)
			if (depths[x] < nearness) {
				pixels[x] = fogged;
				depths[x] = nearness;
			}
	}
}

static void
blend_row(const struct stamp *stamp, const uint32_t *source, uint32_t *restrict pixels,
	  const float *restrict depths)
{
	for (int32_t run = 0; run < stamp->run_count; run++) {
		const uint32_t colour = source[stamp->runs[run].column];

		if (colour == COLOUR_CLEAR)
			continue;
		for (ptrdiff_t x = stamp->runs[run].start; x < stamp->runs[run + 1].start; x++)
			if (depths[x] < stamp->nearness)
				pixels[x] = colour_mix(pixels[x], colour, stamp->opacity);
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
	stamp.fog = scene->camera.fog;
	stamp.fog_amount =
		scene_fog_row(scene, spot.depth, 1 / scene->camera.far) * OPAQUE / TEXTURE_FOG_ROWS;
	stamp.opacity = opacity * (OPAQUE - stamp.fog_amount) / OPAQUE;
	find_runs(&stamp, whole, seen, source.width);
	for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
		const int32_t row = (2 * (y - whole.y) + 1) * source.height / (2 * rows);
		const uint32_t *colours = canvas_at(picture, source.x, source.y + row);
		uint32_t *pixels = canvas_at(&scene->canvas, 0, y);

		if (opacity < OPAQUE)
			blend_row(&stamp, colours, pixels, scene_depth_row(scene, y));
		else
			stamp_row(&stamp, colours, pixels, scene_depth_row(scene, y));
	}
}

void
scene_sprite(struct scene *scene, const struct canvas *picture, struct vec3 centre, float height)
{
	scene_sprite_faint(scene, picture, centre, height, OPAQUE);
}
