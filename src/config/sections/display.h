/* The values of [display]. The keys that set them are in display.c. */
#pragma once

#include "config/sections/sizes.h"
#include "kms/options.h"

#define SETTINGS_ROTATE_AUTO (-1)

struct display_settings {
	int32_t rotate;   /* degrees clockwise, or SETTINGS_ROTATE_AUTO */
	int32_t overscan; /* percent of the width and of the height, on each side */
	bool scanlines, early_flip;
	char connector[SETTINGS_NAME_SIZE], mode[DISPLAY_MODE_SIZE]; /* may be "auto" */
	char aspect[16];                                             /* see settings_aspect() */
	int32_t scaling;                                             /* enum display_scaling */
};
