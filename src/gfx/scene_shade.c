#include "gfx/scene_private.h"
#include "base/maths.h"
#include "gfx/texture.h"

#define STRETCH 16        /* pixels between two true perspective divisions */
#define TEXEL 1024.0f     /* see texel_lanes */
#define LEVEL_STRETCHES 8 /* between two samples, along a row at one depth */

/* A texel position and its depth. */
struct sample {
	float u, v, depth;
};

/* Texel positions are 6.10 bits, so that they wrap round the texture by themselves. */
typedef uint16_t texel_lanes __attribute__((vector_size(STRETCH / 2 * sizeof(uint16_t))));

static inline uint16_t
wrapped(float position)
{
	return (uint16_t)(int32_t)position;
}

static inline texel_lanes
texel_indexes(texel_lanes u, texel_lanes v)
{
	return (v >> 10 << 6) | u >> 10;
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

/* Pixels along which the texture is stepped evenly, at one blur and one depth of fog. */
struct stretch {
	const uint8_t *texels;
	const uint32_t *shades;
	texel_lanes u, v, u_step, v_step; /* of its first half, and from one half to the next */
};

static inline struct stretch
stretch_between(const struct scene *scene, const struct placed_face *face, struct sample from,
		struct sample to, float share, float least_nearness)
{
	const texel_lanes count = { 0, 1, 2, 3, 4, 5, 6, 7 };
	const float depth = (from.depth + to.depth) / 2;
	const texel_lanes u_step = (texel_lanes){} + wrapped((to.u - from.u) * share);
	const texel_lanes v_step = (texel_lanes){} + wrapped((to.v - from.v) * share);
	const texel_lanes u = wrapped(from.u) + count * u_step,
			  v = wrapped(from.v) + count * v_step;

	return (struct stretch){
		face->texels + blur_at(face, depth),
		face->shades + scene_fog_row(scene, depth, least_nearness) * TEXTURE_TONES,
		u,
		v,
		u_step * (STRETCH / 2),
		v_step * (STRETCH / 2),
	};
}

static inline void
shade_stretch(uint32_t *pixels, struct stretch stretch, int32_t count)
{
	const texel_lanes halves[2] = { texel_indexes(stretch.u, stretch.v),
					texel_indexes(stretch.u + stretch.u_step,
						      stretch.v + stretch.v_step) };

#pragma GCC unroll 16
	for (int32_t i = 0; i < STRETCH; i++) {
		/* NOLINTNEXTLINE: the analyser does not follow vector arithmetic */
		const size_t index = halves[i / (STRETCH / 2)][i % (STRETCH / 2)];

		if (i == count)
			return;
		pixels[i] = stretch.shades[stretch.texels[index * TEXTURE_BLURS]];
	}
}

/* A floor has one depth all along a row, so its texture is stepped evenly for much longer. */
static inline void
shade_level(uint32_t *pixels, struct stretch stretch, int32_t stretches)
{
	for (; stretches > 0; stretches--, pixels += STRETCH) {
		shade_stretch(pixels, stretch, STRETCH);
		stretch.u += 2 * stretch.u_step;
		stretch.v += 2 * stretch.v_step;
	}
}

static void
shade_run(const struct scene *scene, const struct placed_face *shared, int32_t x, int32_t end,
	  int32_t y)
{
	const struct placed_face face = *shared;
	const float least = 1 / scene->camera.far;
	uint32_t *pixels = canvas_at(&scene->canvas, x, y);
	struct sample from = sample_at(&face, (float)x, (float)y, least);

	while (face.nearness.per_x == 0 && end - x > 2 * STRETCH) {
		const int32_t stretches = int_min((end - x - 1) / STRETCH, LEVEL_STRETCHES),
			      count = stretches * STRETCH;
		const struct sample to = sample_at(&face, (float)(x + count), (float)y, least);

		shade_level(pixels,
			    stretch_between(scene, &face, from, to, 1 / (float)count, least),
			    stretches);
		from = to;
		x += count;
		pixels += count;
	}
	for (; end - x > STRETCH; x += STRETCH, pixels += STRETCH) {
		const struct sample to = sample_at(&face, (float)(x + STRETCH), (float)y, least);

		shade_stretch(pixels,
			      stretch_between(scene, &face, from, to, 1.0f / STRETCH, least),
			      STRETCH);
		from = to;
	}
	const int32_t steps = end - 1 - x;
	const struct sample last = sample_at(&face, (float)(end - 1), (float)y, least);

	shade_stretch(
		pixels,
		stretch_between(scene, &face, from, last, steps ? 1 / (float)steps : 0, least),
		steps + 1);
}

static inline uint32_t
face_at(const float *depths, int32_t x)
{
	uint32_t bits;

	memcpy(&bits, depths + x, sizeof(bits));
	return bits & SCENE_FACE_MASK;
}

/* `count` is a multiple of four. */
static inline bool
all_of_face(const float *depths, uint32_t face, int32_t count)
{
	bit_lanes differences = {}, bits;
	uint64_t halves[2];

#pragma GCC unroll 8
	for (int32_t i = 0; i < count; i += 4) {
		memcpy(&bits, depths + i, sizeof(bits));
		differences |= bits ^ face;
	}
	differences &= SCENE_FACE_MASK;
	memcpy(halves, &differences, sizeof(halves));
	return !(halves[0] | halves[1]);
}

/* A glance at the far end saves most of the comparisons that would fail. */
static inline int32_t
skip_blocks(const float *depths, int32_t x, int32_t width, uint32_t face, int32_t count)
{
	while (x <= width - count && face_at(depths, x + count - 1) == face &&
	       all_of_face(depths + x, face, count))
		x += count;
	return x;
}

static inline int32_t
run_end(const float *depths, int32_t x, int32_t width, uint32_t face)
{
	x = skip_blocks(depths, x, width, face, 32);
	x = skip_blocks(depths, x, width, face, 8);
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
