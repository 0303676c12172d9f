/* One pitched voice: a wave with its envelope, slide, arpeggio, vibrato and sweep. */
#pragma once

#include "audio/notes.h"
#include "audio/oscillator.h"

struct tone {
	struct note note;
	bool held;
	int32_t age_ms;  /* since the attack */
	int32_t note_ms; /* since the note, which may have slid in */
	int32_t slide_ms, released_ms, release_ms;
	float key, slide_from;
	float level, release_from;
	uint32_t phases[2][2]; /* for each oscillator, the carrier's and the modulator's */
	struct noise noise;
};

void tone_play(struct tone *tone, const struct note *note, int32_t slide_ms);
void tone_release(struct tone *tone, int32_t release_ms);
/* Fades it out quickly, to make way for a new attack. */
void tone_choke(struct tone *tone);

static inline bool
tone_sounding(const struct tone *tone)
{
	return tone->held || tone->level > 0;
}

#define TONE_CHOKE_MS 4

/* Adds a block to `out`. */
void tone_render(struct tone *tone, const struct sound_voice *voice, int32_t semitones,
		 float out[BLOCK]);
