/*
 * Plays recorded sound, such as an emulator's, that arrives a tick at a time at a rate of its own.
 * The source and the sound card have different clocks, so the sound is resampled slightly faster or
 * slower to keep a steady amount queued. One thread pushes and one other may render.
 */
#pragma once

#include "audio/block.h"

struct pcm_player;

/* Returns nullptr if there is no memory. */
struct pcm_player *pcm_create(void);
/* Takes nullptr. */
void pcm_destroy(struct pcm_player *player);

/* Copies the samples, and never waits or allocates. What does not fit is dropped. */
void pcm_push(struct pcm_player *player, const struct audio_pcm *pcm);

/* Adds a block to the bus. */
void pcm_render(struct pcm_player *player, struct bus *bus);
/* For the rendering thread: forgets all that is queued. */
void pcm_hush(struct pcm_player *player);
