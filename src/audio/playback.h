/*
 * Playback: a thread that finds a sound card, keeps it fed and finds one again when it is lost.
 * With no card the cabinet runs silent. Every call but create and destroy returns at once, and all
 * are made from one thread.
 */
#pragma once

#include "audio/card.h"
#include "audio/frame.h"

#define AUDIO_NAME_SIZE 128

enum audio_state {
	AUDIO_SEARCHING, /* silent: no card opens */
	AUDIO_PLAYING,
	AUDIO_RELEASED,
};

struct audio_status {
	enum audio_state state;
	char device[AUDIO_NAME_SIZE]; /* as `[audio] device` would name it; empty unless playing */
	int32_t queued_ms;            /* the most that is queued ahead of the speaker */
	uint64_t underruns;
	struct audio_cards cards;
};

struct audio_playback;

/* `device` is "auto", a card's id or an ALSA device name. Returns nullptr with errno set. */
struct audio_playback *audio_playback_create(const char *device);
void audio_playback_destroy(struct audio_playback *playback);

/* Once a tick. */
void audio_playback_push(struct audio_playback *playback, const struct audio_frame *frame);

void audio_playback_set_device(struct audio_playback *playback, const char *device);
/* After every modeset, with the connector that shows the picture, such as "HDMI-A-2", or nullptr.
 */
void audio_playback_display_changed(struct audio_playback *playback, const char *connector);
/*
 * Closes the card, for a launched program or while the cabinet sleeps; the thread then uses no
 * CPU. The status turns AUDIO_RELEASED once the card is free, within a few milliseconds.
 */
void audio_playback_set_released(struct audio_playback *playback, bool released);

/* Good until the next call. */
const struct audio_status *audio_playback_status(struct audio_playback *playback);
