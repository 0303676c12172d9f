/*
 * The inner loop of texture mapping. A texture is 64 by 64 bytes, each of which picks a colour.
 * Positions in it are 6.10 bits, so that they wrap round by themselves.
 */
#pragma once

#include "gfx/lanes.h"

#define TEXEL_ONE 1024
#define TEXEL_LANES 8

typedef uint16_t texel_lanes __attribute__((vector_size(TEXEL_LANES * sizeof(uint16_t))));

/* An even walk through a texture, at its next eight pixels. */
struct texel_walk {
	const uint8_t *texels;
	const uint32_t *colours;
	texel_lanes u, v, u_step, v_step;
};

/* The first two lanes of `start` and of `step`, which is for one pixel, are u and v. */
static inline struct texel_walk
texel_walk_from(int_lanes start, int_lanes step, const uint8_t *texels, const uint32_t *colours)
{
	const texel_lanes count = { 0, 1, 2, 3, 4, 5, 6, 7 }, from = (texel_lanes)start,
			  by = (texel_lanes)step;
	const texel_lanes u_step = __builtin_shufflevector(by, by, 0, 0, 0, 0, 0, 0, 0, 0),
			  v_step = __builtin_shufflevector(by, by, 2, 2, 2, 2, 2, 2, 2, 2);

	return (struct texel_walk){
		texels,
		colours,
		__builtin_shufflevector(from, from, 0, 0, 0, 0, 0, 0, 0, 0) + count * u_step,
		__builtin_shufflevector(from, from, 2, 2, 2, 2, 2, 2, 2, 2) + count * v_step,
		u_step * TEXEL_LANES,
		v_step * TEXEL_LANES,
	};
}

/* Four to a word, since a word comes out of a vector as cheaply as one lane does. */
typedef uint64_t texel_indexes __attribute__((vector_size(sizeof(texel_lanes))));

static inline texel_indexes
texel_indexes_of(const struct texel_walk *walk)
{
	return (texel_indexes)((walk->v >> 10 << 6) | walk->u >> 10);
}

static inline uint32_t
texel_colour(const struct texel_walk *walk, uint64_t indexes, int32_t which)
{
	return walk->colours[walk->texels[indexes >> 16 * which & 0xffff]];
}

static inline void
texel_paint_four(uint32_t *pixels, const struct texel_walk *walk, uint64_t indexes)
{
	/* Reading two colours before either is written lets them go out in one store. */
#pragma GCC unroll 2
	for (int32_t i = 0; i < 4; i += 2) {
		const uint32_t first = texel_colour(walk, indexes, i),
			       second = texel_colour(walk, indexes, i + 1);

		pixels[i] = first;
		pixels[i + 1] = second;
	}
}

static inline void
texel_paint_eight(uint32_t *pixels, struct texel_walk *walk)
{
	const texel_indexes indexes = texel_indexes_of(walk);

	texel_paint_four(pixels, walk, indexes[0]);
	texel_paint_four(pixels + 4, walk, indexes[1]);
	walk->u += walk->u_step;
	walk->v += walk->v_step;
}

static inline void
texel_paint(uint32_t *pixels, struct texel_walk walk, int32_t count)
{
	for (; count >= TEXEL_LANES; count -= TEXEL_LANES, pixels += TEXEL_LANES)
		texel_paint_eight(pixels, &walk);

	const texel_indexes indexes = texel_indexes_of(&walk);
	uint64_t rest = indexes[0];

	if (count & 4) {
		texel_paint_four(pixels, &walk, rest);
		pixels += 4;
		rest = indexes[1];
	}
	if (count & 2) {
		*pixels++ = texel_colour(&walk, rest, 0);
		*pixels++ = texel_colour(&walk, rest, 1);
		rest >>= 32;
	}
	if (count & 1)
		*pixels = texel_colour(&walk, rest, 0);
}
