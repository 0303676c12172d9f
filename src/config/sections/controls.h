/* The values of [controls]. The keys that set them are in controls.c. */
#pragma once

#include "config/sections/sizes.h"

#define SETTINGS_MAX_CONTROL_TEXTS 96
#define SETTINGS_BINDINGS_SIZE 512
#define SETTINGS_GAMEPAD_FILE "/boot/firmware/gamecontrollerdb.txt"

/* See input/mapping.h. */
struct control_settings {
	int32_t layout; /* enum input_layout; never auto in the desktop window */
	bool coin_keys;
	int32_t dead_zone, spinner_sensitivity, trackball_sensitivity;
	bool spinner_invert, trackball_invert_x, trackball_invert_y;
	char gamecontrollerdb[SETTINGS_PATH_SIZE];
	char texts[SETTINGS_MAX_CONTROL_TEXTS][SETTINGS_BINDINGS_SIZE]; /* by input_text_key() */
};
