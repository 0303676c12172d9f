#include "gfx/scene_private.h"
#include "base/maths.h"
#include "gfx/texels.h"
#include "gfx/texture.h"

#include <math.h>

#define STRETCH 16        /* pixels between two true perspective divisions */
#define LEVEL_STRETCH 128 /* the same, along a row at one depth */
#define BLUR_STEPS 9

/* A face along one row of pixels. */
struct face_row {
	const struct placed_face *face;
	const uint8_t *fog_rows;
	float_lanes start, per_x;
	float nearness, nearness_per_x, least_nearness;
};

/* The lanes are as in struct placed_face. */
static inline float_lanes
sample_at(const struct face_row *row, float x)
{
	const float nearness = row->nearness + row->nearness_per_x * x;

	return (row->start + row->per_x * x) /
	       (nearness > row->least_nearness ? nearness : row->least_nearness);
}

/* Between two samples the texture is stepped evenly, at one blur and one depth of fog. */
static inline struct texel_walk
walk_between(const struct face_row *row, float_lanes from, float_lanes to, float share)
{
	static const uint16_t blurs[BLUR_STEPS] = { 0,
						    0,
						    0,
						    TEXTURE_TEXELS,
						    TEXTURE_TEXELS,
						    2 * TEXTURE_TEXELS,
						    2 * TEXTURE_TEXELS,
						    2 * TEXTURE_TEXELS,
						    3 * TEXTURE_TEXELS };
	/* The steps of u and v, and the means of the other two. */
	const int_lanes along =
		__builtin_convertvector((to + from * (float_lanes){ -1, -1, 1, 1 }) *
						(float_lanes){ share, share, 0.5f, 0.5f },
					int_lanes);
	const uint32_t fog = (uint32_t)along[2], blur = (uint32_t)along[3];

	return texel_walk_from(__builtin_convertvector(from, int_lanes), along,
			       row->face->texels + blurs[blur < BLUR_STEPS ? blur : BLUR_STEPS - 1],
			       row->face->shades + row->fog_rows[fog] * TEXTURE_TONES);
}

/* As on a floor. Even steps then stray from true perspective by less than half a pixel. */
static inline bool
is_level(const struct face_row *row, float x)
{
	return fabsf(row->nearness_per_x) * (LEVEL_STRETCH * LEVEL_STRETCH / 2.0f) <
	       row->nearness + row->nearness_per_x * x;
}

static inline void
shade_run(const struct face_row *row, uint32_t *pixels, int32_t x, int32_t count)
{
	float at = (float)x;
	float_lanes from = sample_at(row, at), to;
	const bool level = count > STRETCH && is_level(row, at);

	for (; level && count > LEVEL_STRETCH;
	     count -= LEVEL_STRETCH, pixels += LEVEL_STRETCH, from = to) {
		to = sample_at(row, at += LEVEL_STRETCH);
		texel_paint(pixels, walk_between(row, from, to, 1.0f / LEVEL_STRETCH),
			    LEVEL_STRETCH);
	}
	for (; !level && count > STRETCH; count -= STRETCH, pixels += STRETCH, from = to) {
		to = sample_at(row, at += STRETCH);

		struct texel_walk walk = walk_between(row, from, to, 1.0f / STRETCH);

		texel_paint_eight(pixels, &walk);
		texel_paint_eight(pixels + TEXEL_LANES, &walk);
	}

	const float steps = (float)int_max(count - 1, 1);

	to = sample_at(row, at + (float)(count - 1));
	texel_paint(pixels, walk_between(row, from, to, 1 / steps), count);
}

static inline uint32_t
face_at(const float *depths, int32_t x)
{
	uint32_t bits;

	memcpy(&bits, depths + x, sizeof(bits));
	return bits & SCENE_FACE_MASK;
}

/* A byte for each of eight pixels, which is zero where `face` shows. */
static inline uint64_t
other_faces(const float *depths, uint32_t face)
{
	typedef uint16_t halves __attribute__((vector_size(16), aligned(4), may_alias));
	typedef int8_t bytes __attribute__((vector_size(8)));
	const halves *pixels = (const halves *)depths;
	const halves low = __builtin_shufflevector(pixels[0], pixels[1], 0, 2, 4, 6, 8, 10, 12, 14);

	return (uint64_t)__builtin_convertvector(((low ^ (uint16_t)face) & SCENE_MAX_FACES) != 0,
						 bytes);
}

static inline int32_t
run_end(const float *depths, int32_t x, int32_t width, uint32_t face)
{
	for (const float *next = depths + x; next < depths + width; next += SCENE_OVERHANG) {
		const uint64_t first = other_faces(next, face),
			       second = other_faces(next + 8, face);

		if (first | second)
			return int_min((int32_t)(next - depths) +
					       (first ? __builtin_ctzll(first) / 8
						      : 8 + __builtin_ctzll(second) / 8),
				       width);
	}
	return width;
}

static inline struct face_row
row_of(const struct scene *scene, uint32_t number, float y, float least_nearness)
{
	const struct placed_face *face = &scene->faces[number];

	return (struct face_row){ face,
				  scene->fog_rows,
				  face->start + face->per_y * y,
				  face->per_x,
				  face->nearness.start + face->nearness.per_y * y,
				  face->nearness.per_x,
				  least_nearness };
}

void
scene_shade(struct scene *scene)
{
	const struct rect bounds = scene->canvas.bounds;
	const float least_nearness = 1 / scene->camera.far;

	for (int32_t y = 0; y < bounds.height; y++) {
		const float *depths = scene_depth_row(scene, y);
		uint32_t *pixels = canvas_at(&scene->canvas, 0, y);

		for (int32_t x = 0, end; x < bounds.width; x = end) {
			const uint32_t face = face_at(depths, x);

			end = run_end(depths, x + 1, bounds.width, face);
			if (!face)
				continue;

			const struct face_row row = row_of(scene, face, (float)y, least_nearness);

			shade_run(&row, pixels + x, x, end - x);
		}
	}
}
