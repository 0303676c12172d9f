/* The values of [audio]. The keys that set them are in audio.c. */
#pragma once

#include "config/sections/sizes.h"

struct audio_settings {
	char device[SETTINGS_LINE_SIZE]; /* may be "auto" */
	int32_t volume;                  /* 0 to 100 */
	int32_t attract_volume;          /* percent of `volume` */
	int32_t music_volume;            /* likewise */
};
