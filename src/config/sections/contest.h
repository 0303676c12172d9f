/* The values of [contest]. The keys that set them are in contest.c. */
#pragma once

#include "config/sections/sizes.h"

struct contest_settings {
	bool weekly, monthly;
	char name[SETTINGS_LINE_SIZE], game[SETTINGS_NAME_SIZE];
	char from[SETTINGS_NAME_SIZE],
		to[SETTINGS_NAME_SIZE]; /* as 2031-12-24, so they compare as text */
};

struct store;

/* Has the store keep these tables. */
void contest_apply(const struct contest_settings *contest, struct store *store);
