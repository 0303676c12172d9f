/*
 * Effects and tunes as constant data. Both are a few parts played together; a tune loops, and
 * each of its parts loops by itself, so a one-bar drum part can sit under a long melody.
 *
 * A part's notes are words separated by spaces. Time is counted in steps, a sixteenth note each.
 *
 *   c4 f#5 bb3    a note and its octave (c4 is middle C)
 *   c4:6          the same for 6 steps; the length holds for later words, and starts at 1
 *   c4+e4+g4      up to four notes, played as a quick arpeggio
 *   ~e4           slides from the note before, without a new attack
 *   r             a rest
 *   K S H O T C   kick, snare, closed hat, open hat, tom, crash; `K+H` strikes both
 *   v60           volume from here on, in percent of the voice's
 *   >5 >-2 >0     transposes what follows by that many semitones from as written
 *   [ ... ]4      plays the words inside 4 times; may nest
 *   |             a bar line: tests check that it falls on a multiple of 16 steps
 */
#pragma once

#include <stdint.h>

#define SOUND_MAX_PARTS 5

enum sound_wave {
	WAVE_SQUARE,
	WAVE_PULSE_25,
	WAVE_PULSE_12,
	WAVE_TRIANGLE,
	WAVE_SAW,
	WAVE_SINE,
	WAVE_BELL,  /* two-operator FM, bright and decaying */
	WAVE_SLAP,  /* two-operator FM bass */
	WAVE_NOISE, /* the note sets its colour: c2 rumbles, c7 hisses */
};

struct sound_voice {
	enum sound_wave wave;
	uint8_t volume;  /* percent */
	uint8_t sustain; /* percent of the volume, reached after decay_ms */
	uint8_t echo;    /* percent sent to the echo */
	int8_t pan;      /* -100 left to 100 right */
	uint16_t attack_ms;
	uint16_t decay_ms; /* 0 holds the full volume */
	uint16_t release_ms;
	uint8_t vibrato_cents;
	uint8_t detune_cents; /* adds a second oscillator this far off */
	int16_t sweep;        /* semitones a second, from each note's start */
};

struct sound_part {
	struct sound_voice voice;
	const char *notes;
};

struct sound {
	uint16_t step_ms; /* 100 is 150 beats a minute */
	struct sound_part parts[SOUND_MAX_PARTS];
};
