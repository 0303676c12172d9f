/* The values of [venue]. The keys that set them are in venue.c. */
#pragma once

#include "config/sections/sizes.h"

struct venue_settings {
	char pictures[SETTINGS_PATH_SIZE], logo[SETTINGS_PATH_SIZE];
};
