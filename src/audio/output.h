/*
 * The speaker: a thread that finds a sound card, keeps it fed and finds one again when it is lost.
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

struct audio_output;

/* `device` is "auto", a card's id or an ALSA device name. Returns nullptr with errno set. */
struct audio_output *audio_output_create(const char *device);
void audio_output_destroy(struct audio_output *output);

/* Once a tick. */
void audio_output_play(struct audio_output *output, const struct audio_frame *frame);

void audio_output_set_device(struct audio_output *output, const char *device);
/* After every modeset, with the connector that shows the picture, such as "HDMI-A-2", or nullptr.
 */
void audio_output_display_changed(struct audio_output *output, const char *connector);
/*
 * Closes the card, for a launched program or while the cabinet sleeps; the thread then uses no
 * CPU. The status turns AUDIO_RELEASED once the card is free, within a few milliseconds.
 */
void audio_output_set_released(struct audio_output *output, bool released);

/* Good until the next call. */
const struct audio_status *audio_output_status(struct audio_output *output);
