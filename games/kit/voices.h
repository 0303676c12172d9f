/* The voices that most sounds start from. After the fixed values come any fields of sound_voice. */
#pragma once

#include "audio/sound.h"

/* Struck, and dies away. */
#define PLUCK(shape, level, fade_ms, ...)                                                          \
	{ .wave = (shape), .volume = (level), .decay_ms = (fade_ms), .release_ms = 40, __VA_ARGS__ }
#define HELD(shape, level, ...)                                                                    \
	{ .wave = (shape),                                                                         \
	  .volume = (level),                                                                       \
	  .sustain = 65,                                                                           \
	  .decay_ms = 140,                                                                         \
	  .release_ms = 70,                                                                        \
	  __VA_ARGS__ }
#define DRUMS(level) { .wave = WAVE_NOISE, .volume = (level) }
