/* The values of [library]. The keys that set them are in library.c. */
#pragma once

#include "config/sections/sizes.h"

enum library_offer {
	LIBRARY_OFFER_ALL,
	LIBRARY_OFFER_CHOSEN,
};

struct library_settings {
	char folders[SETTINGS_TEXT_SIZE];
	int32_t sticks;
	int32_t offer; /* enum library_offer */
};
