#include "gfx/scene_private.h"
#include "gfx/texture.h"

#define STRETCH 16      /* pixels between two true perspective divisions */
#define TEXEL 1024.0f   /* a texel, in the packed form */
#define SKIP 8          /* pixels compared at once when looking for a run's end */
#define MIN_SPRITE 0.3f /* nearer than this, a sprite would only blot out the view */

/* A texel position and its depth. */
struct sample {
	float u, v, depth;
};

/* v in the upper half and u in the lower, each 6.10 bits, so that one addition steps both. */
static inline uint32_t
pack(float u, float v)
{
	return ((uint32_t)(int32_t)v << 16) + (uint32_t)(int32_t)u;
}

/* The multiplication moves u's whole bits up beside v's. */
static inline size_t
texel_index(uint32_t packed)
{
	return ((packed & 0xfc00fc00u) * 0x401u) >> 20;
}

static inline struct sample
sample_at(const struct placed_face *face, float x, float y, float least_nearness)
{
	const float nearness = slope_at(face->nearness, x, y);
	const float depth = 1 / (nearness > least_nearness ? nearness : least_nearness);

	return (struct sample){ slope_at(face->u, x, y) * (depth * TEXEL),
				slope_at(face->v, x, y) * (depth * TEXEL), depth };
}

static inline int32_t
blur_at(const struct placed_face *face, float depth)
{
	static const uint8_t blurs[] = { 0, 0, 0, 1, 1, 2, 2, 2, TEXTURE_BLURS - 1 };
	const uint32_t index = (uint32_t)(int32_t)(depth * face->blur_per_depth * 2);

	return blurs[index < sizeof(blurs) ? index : sizeof(blurs) - 1];
}

static inline int32_t
fog_row_at(const struct scene *scene, float depth, float least_nearness)
{
	return scene->fog_rows[(int32_t)(depth * (least_nearness * (SCENE_FOG_STEPS - 0.5f)))];
}

struct stretch {
	const uint8_t *texels;
	const uint32_t *shades;
	uint32_t position, step;
};

static inline struct stretch
stretch_between(const struct scene *scene, const struct placed_face *face, struct sample from,
		struct sample to, float share, float least_nearness)
{
	const float depth = (from.depth + to.depth) / 2;

	return (struct stretch){
		face->texels + blur_at(face, depth),
		face->shades + fog_row_at(scene, depth, least_nearness) * TEXTURE_TONES,
		pack(from.u, from.v),
		pack((to.u - from.u) * share, (to.v - from.v) * share),
	};
}

static inline uint32_t
next_colour(struct stretch *stretch)
{
	const uint8_t tone = stretch->texels[texel_index(stretch->position) * TEXTURE_BLURS];

	stretch->position += stretch->step;
	return stretch->shades[tone];
}

/* The vectoriser would spend more on gathering texels than it saved. */
__attribute__((optimize("no-tree-vectorize"))) static void
shade_run(const struct scene *scene, const struct placed_face *shared, int32_t x, int32_t end,
	  int32_t y)
{
	const struct placed_face face = *shared;
	const float least = 1 / scene->camera.far;
	uint32_t *pixels = canvas_at(&scene->canvas, x, y);
	struct sample from = sample_at(&face, (float)x, (float)y, least);

	for (; end - x > STRETCH; x += STRETCH, pixels += STRETCH) {
		const struct sample to = sample_at(&face, (float)(x + STRETCH), (float)y, least);
		struct stretch whole =
			stretch_between(scene, &face, from, to, 1.0f / STRETCH, least);

#pragma GCC unroll 16
		for (int32_t i = 0; i < STRETCH; i++)
			pixels[i] = next_colour(&whole);
		from = to;
	}
	const int32_t steps = end - 1 - x;
	struct stretch rest = stretch_between(scene, &face, from,
					      sample_at(&face, (float)(end - 1), (float)y, least),
					      steps ? 1 / (float)steps : 0, least);

	for (int32_t i = 0; i <= steps; i++)
		pixels[i] = next_colour(&rest);
}

static inline uint32_t
face_at(const float *depths, int32_t x)
{
	uint32_t bits;

	memcpy(&bits, depths + x, sizeof(bits));
	return bits & SCENE_FACE_MASK;
}

static inline bool
all_of_face(const float *depths, uint32_t face)
{
	const uint64_t twice = 0x100000001u;
	uint64_t differences = 0;

	for (int32_t i = 0; i < SKIP; i += 2) {
		uint64_t pair;

		memcpy(&pair, depths + i, sizeof(pair));
		differences |= pair ^ face * twice;
	}
	return !(differences & SCENE_FACE_MASK * twice);
}

static inline int32_t
run_end(const float *depths, int32_t x, int32_t width, uint32_t face)
{
	while (x <= width - SKIP && all_of_face(depths + x, face))
		x += SKIP;
	while (x < width && face_at(depths, x) == face)
		x++;
	return x;
}

void
scene_shade(struct scene *scene)
{
	const struct rect bounds = scene->canvas.bounds;

	for (int32_t y = 0; y < bounds.height; y++) {
		const float *depths = scene_depth_row(scene, y);

		for (int32_t x = 0, end; x < bounds.width; x = end) {
			const uint32_t face = face_at(depths, x);

			end = run_end(depths, x + 1, bounds.width, face);
			if (face)
				shade_run(scene, &scene->faces[face], x, end, y);
		}
	}
}

struct sprite_row {
	const uint32_t *source;
	uint32_t position, step; /* 16.16 */
	float nearness;
	uint32_t fog;
	int32_t fog_amount;
};

static inline void
stamp_row(uint32_t *pixels, float *depths, int32_t count, struct sprite_row row)
{
	uint32_t last = COLOUR_CLEAR, fogged = 0;

	for (int32_t x = 0; x < count; x++, row.position += row.step) {
		if (depths[x] >= row.nearness)
			continue;
		const uint32_t colour = row.source[row.position >> 16];

		if (colour == COLOUR_CLEAR)
			continue;
		if (colour != last)
			fogged = colour_mix(last = colour, row.fog, row.fog_amount);
		pixels[x] = fogged;
		depths[x] = row.nearness;
	}
}

void
scene_sprite(struct scene *scene, const struct canvas *picture, struct vec3 centre, float height)
{
	const struct rect source = picture->bounds;
	struct scene_spot spot;

	if (!scene_may_see(scene, centre, height) || !scene_project(scene, centre, &spot) ||
	    spot.depth < MIN_SPRITE || spot.depth >= scene->camera.far)
		return;
	const int32_t rows = (int32_t)(height * spot.scale) + 1;
	const int32_t columns = rows * source.width / source.height + 1;
	const struct rect whole = { (int32_t)spot.x - scene->bounds.x - columns / 2,
				    (int32_t)spot.y - scene->bounds.y - rows / 2, columns, rows };
	const struct rect seen = rect_intersection(whole, scene->canvas.bounds);
	struct sprite_row row = {
		.step = (uint32_t)((source.width << 16) / columns),
		.nearness = 1 / spot.depth,
		.fog = scene->camera.fog,
		.fog_amount = fog_row_at(scene, spot.depth, 1 / scene->camera.far) * OPAQUE /
			      TEXTURE_FOG_ROWS,
	};

	row.position = (uint32_t)(seen.x - whole.x) * row.step + row.step / 2;
	for (int32_t y = seen.y; seen.width > 0 && y < seen.y + seen.height; y++) {
		row.source =
			canvas_at(picture, source.x,
				  source.y + (2 * (y - whole.y) + 1) * source.height / (2 * rows));
		stamp_row(canvas_at(&scene->canvas, seen.x, y), scene_depth_row(scene, y) + seen.x,
			  seen.width, row);
	}
}
