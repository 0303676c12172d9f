/*
 * A mixer behind a lock-free queue. The frame thread pushes a frame each tick; whichever thread
 * serves the speaker, ours for ALSA or a library's callback, renders.
 */
#pragma once

#include "audio/frame.h"

struct audio_feed;

/* Returns nullptr if there is no memory. */
struct audio_feed *audio_feed_create(void);
void audio_feed_destroy(struct audio_feed *feed);

void audio_feed_push(struct audio_feed *feed, const struct audio_frame *frame);

/* Writes `frames` pairs of samples at AUDIO_RATE, left first. */
void audio_feed_render(struct audio_feed *feed, int16_t *samples, int32_t frames);
/* For the rendering thread after a gap: drops the effects and PCM that were not played in time. */
void audio_feed_skip(struct audio_feed *feed);
