#include "audio/drums.h"

#define CHOKE_MS 6

struct drum_patch {
	float tone, start_hz, end_hz;
	int32_t fall_ms, tone_ms;
	float noise, noise_hz;
	enum filter_kind filter;
	int32_t noise_ms;
};

/* The kick starts high and has a click, so that a small speaker carries it too. */
static const struct drum_patch patches[DRUM_COUNT] = {
	[DRUM_KICK] = { 2.0F, 270, 54, 60, 230, 1.2F, 2800, FILTER_BAND, 14 },
	[DRUM_SNARE] = { 1.1F, 340, 182, 30, 120, 2.6F, 3600, FILTER_BAND, 210 },
	[DRUM_CLOSED_HAT] = { 0, 0, 0, 0, 0, 0.8F, 9500, FILTER_BAND, 50 },
	[DRUM_OPEN_HAT] = { 0, 0, 0, 0, 0, 0.7F, 8500, FILTER_BAND, 280 },
	[DRUM_TOM] = { 1.6F, 230, 105, 220, 280, 1.0F, 1200, FILTER_BAND, 50 },
	[DRUM_CRASH] = { 0, 0, 0, 0, 0, 0.7F, 4200, FILTER_HIGH, 1300 },
};

static void
close_hat(struct drum_voice *open)
{
	const int32_t nearly_over = patches[DRUM_OPEN_HAT].noise_ms - CHOKE_MS;

	if (open->age_ms < nearly_over)
		open->age_ms = nearly_over;
}

void
drums_strike(struct drums *drums, uint32_t which, float force)
{
	if (which & (1U << DRUM_CLOSED_HAT))
		close_hat(&drums->voices[DRUM_OPEN_HAT]);
	for (int32_t drum = 0; drum < DRUM_COUNT; drum++) {
		struct drum_voice *voice = &drums->voices[drum];

		if (!(which & (1U << drum)))
			continue;
		if (voice->tone_level == 0)
			voice->phase = 0;
		voice->age_ms = 0;
		voice->force = force;
		voice->noise.random += (uint32_t)drum;
	}
	drums->sounding |= which;
}

/* Returns whether it still sounds. */
static bool
render_voice(struct drum_voice *voice, const struct drum_patch *patch, float pitch,
	     float out[BLOCK])
{
	const int32_t age = voice->age_ms++;
	float samples[BLOCK];

	if (patch->tone > 0 && age <= patch->tone_ms) {
		const float fall = block_decay(age, patch->fall_ms);
		const float hz = patch->end_hz + (patch->start_hz - patch->end_hz) * fall;

		oscillator_wave(&voice->phase, WAVE_TRIANGLE, hz * pitch, samples);
		block_add(out, samples, &voice->tone_level,
			  voice->force * patch->tone * block_decay(age, patch->tone_ms));
	}
	if (age <= patch->noise_ms) {
		oscillator_noise(&voice->noise, patch->filter, patch->noise_hz * pitch, samples);
		block_add(out, samples, &voice->noise_level,
			  voice->force * patch->noise * block_decay(age, patch->noise_ms));
	}
	return age < patch->tone_ms || age < patch->noise_ms;
}

void
drums_render(struct drums *drums, int32_t semitones, float out[BLOCK])
{
	const float pitch = exp2f((float)semitones / 12);

	for (int32_t drum = 0; drum < DRUM_COUNT; drum++)
		if ((drums->sounding & (1U << drum)) &&
		    !render_voice(&drums->voices[drum], &patches[drum], pitch, out))
			drums->sounding &= ~(1U << drum);
}
