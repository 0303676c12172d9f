/* A drum kit. Each drum is a falling tone and a burst of noise, and rings on under the others. */
#pragma once

#include "audio/notes.h"
#include "audio/oscillator.h"

struct drum_voice {
	int32_t age_ms;
	float force, tone_level, noise_level;
	uint32_t phase;
	struct noise noise;
};

struct drums {
	uint32_t sounding; /* a bit for each enum drum */
	struct drum_voice voices[DRUM_COUNT];
};

void drums_strike(struct drums *drums, uint32_t which, float force);
/* Adds a block to `out`, transposed by `semitones`. */
void drums_render(struct drums *drums, int32_t semitones, float out[BLOCK]);
