/*
 * What one cabinet tick wants heard. The tune, the engine and the volume are levels that hold
 * until the next frame; the effects are struck once, and the PCM follows on from the last
 * frame's. Sounds must outlive the mixer.
 */
#pragma once

#include "audio/sound.h"

#define AUDIO_RATE 48000
#define AUDIO_CHANNELS 2
#define AUDIO_MAX_EFFECTS 16
#define AUDIO_PCM_LOWEST_RATE 1000
#define AUDIO_PCM_HIGHEST_RATE 384000

struct audio_effect {
	const struct sound *sound;
	int8_t semitones;
	int8_t pan; /* -100 left to 100 right */
};

/* Recorded sound. A tick may have any amount, or none, so long as it averages out to the rate. */
struct audio_pcm {
	const int16_t *samples; /* pairs, left first; copied when the frame is played */
	int32_t frames;
	/*
	 * The frames that really arrive in a second, to within 0.5%. A source that is run faster
	 * or slower to match the display scales its own rate by as much.
	 */
	int32_t rate;
};

struct audio_frame {
	const struct sound *tune; /* nullptr is silence; another tune starts from its beginning */
	uint16_t engine_hz;       /* 0 is silence */
	uint8_t volume;           /* 0 to 100 */
	uint8_t music_cut;        /* percent by which the tune is turned down */
	uint8_t effect_count;
	struct audio_effect effects[AUDIO_MAX_EFFECTS];
	struct audio_pcm pcm;
};

/* PCM at any other rate is not played. */
static inline bool
audio_pcm_rate_is_valid(int32_t rate)
{
	return rate >= AUDIO_PCM_LOWEST_RATE && rate <= AUDIO_PCM_HIGHEST_RATE;
}

static inline void
audio_frame_add(struct audio_frame *frame, const struct sound *sound, int8_t semitones, int8_t pan)
{
	if (frame->effect_count < AUDIO_MAX_EFFECTS)
		frame->effects[frame->effect_count++] =
			(struct audio_effect){ sound, semitones, pan };
}
