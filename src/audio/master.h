/* The last stage of the mix: an echo that bounces from side to side, a limiter and the volume. */
#pragma once

#include "audio/block.h"

#define ECHO_MS 165

struct master {
	float echoes[ECHO_MS][AUDIO_CHANNELS][BLOCK];
	int32_t echo_at;
	float dulled, offsets[AUDIO_CHANNELS];
	float squeeze; /* how far the limiter has turned the gain down, from 0 to 1 */
	float volume;
};

float master_peak(const struct bus *bus);
/* `volume` is in percent. Uses up the bus. */
void master_render(struct master *master, struct bus *bus, int32_t volume,
		   int16_t out[BLOCK * AUDIO_CHANNELS]);
