/*
 * Fixed chance, for painting pictures. It is inline because painters ask at every pixel, mostly
 * with constant sizes, which then cost no division.
 */
#pragma once

#include <stdint.h>

/* A fixed random value for each place. */
static inline uint32_t
picture_hash(int32_t x, int32_t y, int32_t seed)
{
	uint32_t hash = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x7fb5d329u +
			(uint32_t)seed * 0x3c6ef372u + 0x51ed270bu;

	hash = (hash ^ (hash >> 15)) * 0x6d2b79f5u;
	hash = (hash ^ (hash >> 13)) * 0xa54ff53bu;
	return hash ^ (hash >> 16);
}

struct noise_axis {
	int32_t before, after, weight;
};

static inline struct noise_axis
noise_axis(int32_t position, int32_t cell, int32_t period)
{
	const int32_t rest = position % period, place = rest < 0 ? rest + period : rest;
	const int32_t scaled = (int32_t)((uint32_t)place * 256 / (uint32_t)cell);
	const int32_t part = scaled & 255, before = scaled >> 8;

	return (struct noise_axis){ before, (before + 1) * cell >= period ? 0 : before + 1,
				    part * part * (768 - 2 * part) >> 16 };
}

static inline int32_t
noise_row(struct noise_axis x, int32_t y, int32_t seed)
{
	return (int32_t)(picture_hash(x.before, y, seed) & 255) * (256 - x.weight) +
	       (int32_t)(picture_hash(x.after, y, seed) & 255) * x.weight;
}

/* Smooth, from 0 to 255. Features are `cell` pixels across, and repeat every `period` pixels, a
 * multiple of `cell`. */
[[gnu::always_inline]] static inline int32_t
picture_noise(int32_t x, int32_t y, int32_t cell, int32_t period, int32_t seed)
{
	const struct noise_axis across = noise_axis(x, cell, period),
				down = noise_axis(y, cell, period);

	return (noise_row(across, down.before, seed) * (256 - down.weight) +
		noise_row(across, down.after, seed) * down.weight) >>
	       16;
}

/* Rounds `level`, in 256ths, to a whole number by an ordered dither. */
static inline int32_t
picture_dither(int32_t x, int32_t y, int32_t level)
{
	static const uint8_t order[4][4] = {
		{ 0, 8, 2, 10 }, { 12, 4, 14, 6 }, { 3, 11, 1, 9 }, { 15, 7, 13, 5 }
	};

	return (level + order[y & 3][x & 3] * 16 + 8) >> 8;
}
