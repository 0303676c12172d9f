/* The values of [game.NAME]. The keys that set them are in game.c. */
#pragma once

#include "config/sections/sizes.h"
#include "games/game.h"

struct game_settings {
	int32_t options[GAME_MAX_OPTIONS];
	int32_t price;
	char levels[SETTINGS_PATH_SIZE];
	bool only_own_levels;
};
