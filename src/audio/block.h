/*
 * The synth works a millisecond at a time. Notes, pitches and levels change between blocks, and a
 * level is ramped across its block, so that no change clicks.
 */
#pragma once

#include <math.h>

#include "audio/frame.h"

#define BLOCK 48

static_assert(BLOCK * 1000 == AUDIO_RATE, "a block is a millisecond");

struct bus {
	float left[BLOCK], right[BLOCK], echo[BLOCK];
};

static inline float
block_ramp(float from, float to, int32_t i)
{
	return from + (to - from) * (1.0F / BLOCK) * (float)(i + 1);
}

/* Adds `in` to `out`, moving `*level` to `target`. */
static inline void
block_add(float *restrict out, const float *restrict in, float *level, float target)
{
	const float from = *level;

	for (int32_t i = 0; i < BLOCK; i++)
		out[i] += in[i] * block_ramp(from, target, i);
	*level = target;
}

/* From 1 to 0 over `length_ms`, fast at first, as a struck thing dies away. */
static inline float
block_decay(int32_t age_ms, int32_t length_ms)
{
	if (age_ms >= length_ms)
		return 0;

	const float left = 1 - (float)age_ms / (float)length_ms;

	return left * left;
}

static inline float
block_percent(int32_t percent)
{
	return (float)percent * 0.01F;
}
