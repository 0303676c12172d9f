/*
 * Changes the rate of stereo sound with a windowed sinc, by a ratio that may drift from one call to
 * the next. It allocates nothing.
 */
#pragma once

#include "audio/block.h"

#define RESAMPLER_MOST_TAPS 128
#define RESAMPLER_PHASES 64
#define RESAMPLER_MOST_GIVEN 256

struct resampler {
	int32_t taps, held;
	uint64_t place; /* of the next frame's first tap in `samples`, with 32 bits of fraction */
	float samples[AUDIO_CHANNELS][RESAMPLER_MOST_TAPS + RESAMPLER_MOST_GIVEN];
	/* The weights of the taps, for each step from one sample to the next. */
	float weights[RESAMPLER_PHASES + 1][RESAMPLER_MOST_TAPS];
};

/* A ratio is the source's frames for each one made. This one shapes the filter. */
void resampler_start(struct resampler *resampler, double ratio);
/* Fills `out` from frame `done` on, and returns where it got to: BLOCK, unless it needs more. */
int32_t resampler_make(struct resampler *resampler, double ratio, float out[AUDIO_CHANNELS][BLOCK],
		       int32_t done);
/* Only when it needs more, and no more than RESAMPLER_MOST_GIVEN frames. */
void resampler_give(struct resampler *resampler, const int16_t *samples, int32_t frames);
/* The frames that it has been given, and not yet come to. */
int32_t resampler_backlog(const struct resampler *resampler);
