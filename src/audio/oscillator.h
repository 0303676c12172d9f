/*
 * The sources of sound, each a block at a time: waves read from tables that hold only the
 * harmonics which fit below the sample rate, two-operator FM, and filtered noise.
 */
#pragma once

#include "audio/block.h"

enum filter_kind {
	FILTER_LOW,
	FILTER_BAND,
	FILTER_HIGH,
};

struct filter {
	float band, low;
};

struct noise {
	uint32_t random;
	struct filter filter;
};

/* Fills the tables; call it before the rest. */
void oscillator_prepare(void);

float oscillator_hz(float key);
/* For the waves up to WAVE_SINE. */
void oscillator_wave(uint32_t *phase, enum sound_wave wave, float hz, float out[BLOCK]);
/* The modulator runs at `ratio` times the pitch; `depth` is in radians. */
void oscillator_fm(uint32_t phases[2], float hz, float ratio, float depth, float out[BLOCK]);
void oscillator_noise(struct noise *noise, enum filter_kind kind, float hz, float out[BLOCK]);

void filter_run(struct filter *filter, enum filter_kind kind, float hz, float samples[BLOCK]);
