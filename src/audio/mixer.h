/*
 * Turns audio frames into 48 kHz stereo samples: the tune, the effects over it, the engine, any
 * PCM, an echo and a limiter. It does no I/O.
 */
#pragma once

#include "audio/frame.h"

struct mixer;
struct pcm_player;

/* `pcm` stays the caller's to push to, and may be nullptr. Returns nullptr if there is no memory.
 */
struct mixer *mixer_create(struct pcm_player *pcm);
void mixer_destroy(struct mixer *mixer);

/* An effect that is already playing starts again, unless it started within the last 20 ms. */
void mixer_apply(struct mixer *mixer, const struct audio_frame *frame);
/* Forgets everything that is sounding, echoes too. */
void mixer_hush(struct mixer *mixer);
/* Writes `frames` pairs of samples, left first. */
void mixer_render(struct mixer *mixer, int16_t *samples, int32_t frames);
