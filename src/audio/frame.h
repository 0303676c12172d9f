/*
 * What one cabinet tick wants heard. The tune, the engine and the volume are levels that hold
 * until the next frame; the effects are struck once. Sounds must outlive the mixer.
 */
#pragma once

#include "audio/sound.h"

#define AUDIO_RATE 48000
#define AUDIO_CHANNELS 2
#define AUDIO_MAX_EFFECTS 16

struct audio_effect {
	const struct sound *sound;
	int8_t semitones;
	int8_t pan; /* -100 left to 100 right */
};

struct audio_frame {
	const struct sound *tune; /* nullptr is silence; another tune starts from its beginning */
	uint16_t engine_hz;       /* 0 is silence */
	uint8_t volume;           /* 0 to 100 */
	uint8_t effect_count;
	struct audio_effect effects[AUDIO_MAX_EFFECTS];
};

static inline void
audio_frame_add(struct audio_frame *frame, const struct sound *sound, int8_t semitones, int8_t pan)
{
	if (frame->effect_count < AUDIO_MAX_EFFECTS)
		frame->effects[frame->effect_count++] =
			(struct audio_effect){ sound, semitones, pan };
}
