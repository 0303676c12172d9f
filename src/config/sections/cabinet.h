/* The values of [cabinet]. The keys that set them are in cabinet.c. */
#pragma once

#include "config/sections/sizes.h"

enum initials_mode {
	INITIALS_FILTERED,
	INITIALS_UNFILTERED,
	INITIALS_OFF,
};

/* Times are in seconds, and 0 means never. */
struct cabinet_settings {
	char name[SETTINGS_LINE_SIZE];
	char games[SETTINGS_TEXT_SIZE]; /* as written: use settings.entries */
	char message[SETTINGS_PATH_SIZE];
	char service_pin[16], collector_pin[16]; /* 4 to 8 digits */
	int32_t attract_after, idle_exit, display_off_after;
	int32_t language; /* enum language */
	int32_t initials; /* enum initials_mode */
	int32_t initials_time;
	bool cocktail, continues, offer_setup;
};
