/* The engine drone: a growl that glides to the pitch asked for, and brightens as it rises. */
#pragma once

#include "audio/oscillator.h"

struct engine {
	float hz, level;
	uint32_t phases[3];
	struct noise noise;
	struct filter filter;
};

/* Adds a block to the bus. At 0 Hz it fades out. */
void engine_render(struct engine *engine, int32_t hz, struct bus *bus);
