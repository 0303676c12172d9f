/* The values of [link]. The keys that set them are in link.c. */
#pragma once

#include "config/sections/sizes.h"

struct link_settings {
	char key[SETTINGS_PATH_SIZE], relay[SETTINGS_PATH_SIZE];
	int32_t port;
};
