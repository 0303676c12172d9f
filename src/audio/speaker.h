/*
 * The sound thread's work, a step at a time on the clock it is given: plays on the best output
 * that opens, and looks again when that fails, a card comes or goes, or the picture changes.
 */
#pragma once

#include "audio/playback.h"
#include "audio/stream.h"

#define SPEAKER_IDLE (-1)

struct speaker_wishes {
	char device[AUDIO_NAME_SIZE];
	char connector[32];
	uint32_t modesets;
	bool released;
};

struct speaker {
	struct audio_feed *feed;
	struct speaker_wishes wishes;
	struct audio_status status;
	struct stream stream;
	bool on_hdmi;
	char stalled[AUDIO_NAME_SIZE]; /* tried last, until something changes */
	uint64_t cards_stamp, look_ms;
	int32_t tries_left; /* for an output better than the one that plays */
};

void speaker_wish(struct speaker *speaker, const struct speaker_wishes *wishes);
/* Returns the milliseconds until the next step, or SPEAKER_IDLE. */
int speaker_step(struct speaker *speaker, uint64_t now_ms);
void speaker_close(struct speaker *speaker);
