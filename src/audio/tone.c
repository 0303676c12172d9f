#include "audio/tone.h"

#include <sys/param.h>

#define MIN_ATTACK_MS 2
#define ARPEGGIO_MS 30
#define VIBRATO_RADIANS_PER_MS 0.038F /* 6 Hz */
#define VIBRATO_ONSET_MS 120
#define LOWEST_KEY 0.0F
#define DETUNED_LEVEL 0.68F

void
tone_play(struct tone *tone, const struct note *note, int32_t slide_ms)
{
	const bool slides = note->slides && tone->note.key_count > 0;

	if (!slides || !tone->held)
		tone->age_ms = 0;
	tone->slide_ms = slides ? slide_ms : 0;
	tone->slide_from = tone->key;
	tone->note = *note;
	tone->note_ms = 0;
	tone->held = true;
	/* Operators that start in step give an FM note the same colour every time. */
	if (tone->level == 0)
		for (int32_t i = 0; i < 2; i++)
			tone->phases[i][0] = tone->phases[i][1] = 0;
}

static void
fade(struct tone *tone, int32_t length_ms)
{
	tone->held = false;
	tone->release_from = tone->level;
	tone->released_ms = 0;
	tone->release_ms = length_ms;
}

void
tone_release(struct tone *tone, int32_t release_ms)
{
	if (tone->held)
		fade(tone, MAX(release_ms, 2 * TONE_CHOKE_MS));
}

void
tone_choke(struct tone *tone)
{
	fade(tone, TONE_CHOKE_MS);
}

static float
next_level(struct tone *tone, const struct sound_voice *voice)
{
	const int32_t attack_ms = MAX(voice->attack_ms, MIN_ATTACK_MS);
	const float sustain = voice->decay_ms ? block_percent(voice->sustain) : 1;
	const float volume = block_percent(tone->note.volume);

	if (!tone->held)
		return tone->release_from * block_decay(++tone->released_ms, tone->release_ms);
	if (tone->age_ms < attack_ms)
		return volume * (float)(tone->age_ms + 1) / (float)attack_ms;
	return volume *
	       (sustain + (1 - sustain) * block_decay(tone->age_ms - attack_ms, voice->decay_ms));
}

static float
next_key(struct tone *tone, const struct sound_voice *voice)
{
	const struct note *note = &tone->note;
	const float since_attack = (float)tone->age_ms, since_note = (float)tone->note_ms;
	float key = (float)note->keys[tone->note_ms / ARPEGGIO_MS % note->key_count];

	key += (float)voice->sweep * since_note / 1000;
	if (tone->note_ms < tone->slide_ms)
		key += (tone->slide_from - key) * (1 - since_note / (float)tone->slide_ms);
	tone->key = key;
	if (voice->vibrato_cents)
		key += block_percent(voice->vibrato_cents) *
		       fminf(since_attack / VIBRATO_ONSET_MS, 1) *
		       sinf(since_attack * VIBRATO_RADIANS_PER_MS);
	return key;
}

static void
render_wave(struct tone *tone, int32_t oscillator, enum sound_wave wave, float hz, float out[BLOCK])
{
	uint32_t *phases = tone->phases[oscillator];

	if (wave == WAVE_BELL)
		oscillator_fm(phases, hz, 3.5F, 0.35F + 1.7F * block_decay(tone->age_ms, 450), out);
	else if (wave == WAVE_SLAP)
		oscillator_fm(phases, hz, 1, 1.3F + 3.6F * block_decay(tone->age_ms, 170), out);
	else if (wave == WAVE_NOISE)
		oscillator_noise(&tone->noise, FILTER_LOW, hz * 4, out);
	else
		oscillator_wave(phases, wave, hz, out);
}

/* Filtered noise has power in proportion to its bandwidth, and a sine is louder than a pulse. */
static float
evenness(enum sound_wave wave, float hz)
{
	if (wave == WAVE_NOISE)
		return sqrtf(2600 / fminf(hz, 3500));
	return wave == WAVE_BELL ? 0.8F : 1;
}

void
tone_render(struct tone *tone, const struct sound_voice *voice, int32_t semitones, float out[BLOCK])
{
	const float key = fmaxf(next_key(tone, voice) + (float)semitones, LOWEST_KEY);
	const float hz = oscillator_hz(key), level = next_level(tone, voice);
	float samples[BLOCK], second[BLOCK] = {};
	float gain = evenness(voice->wave, hz);

	render_wave(tone, 0, voice->wave, hz, samples);
	if (voice->detune_cents && voice->wave != WAVE_NOISE) {
		render_wave(tone, 1, voice->wave,
			    oscillator_hz(key + block_percent(voice->detune_cents)), second);
		gain *= DETUNED_LEVEL;
	}
	for (int32_t i = 0; i < BLOCK; i++)
		samples[i] = (samples[i] + second[i]) * gain;
	block_add(out, samples, &tone->level, level);
	tone->age_ms = MIN(tone->age_ms + 1, INT32_MAX - 1);
	tone->note_ms = MIN(tone->note_ms + 1, INT32_MAX - 1);
}
