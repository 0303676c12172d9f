/* The values of [program.NAME]. The keys that set them are in program.c. */
#pragma once

#include "config/sections/sizes.h"

enum program_input {
	PROGRAM_INPUT_KEYBOARD,
	PROGRAM_INPUT_PADS,
	PROGRAM_INPUT_RAW,
};

enum program_coins {
	PROGRAM_COINS_AUTO, /* forward for an arcade core, and otherwise launch */
	PROGRAM_COINS_LAUNCH,
	PROGRAM_COINS_FORWARD,
};

enum program_controller {
	PROGRAM_CONTROLLER_PAD,
	PROGRAM_CONTROLLER_ANALOGUE,
	PROGRAM_CONTROLLER_MOUSE,
	PROGRAM_CONTROLLER_POINTER,
};

enum program_cocktail {
	PROGRAM_COCKTAIL_AUTO,
	PROGRAM_COCKTAIL_TOGETHER, /* the sticks across the table are turned round */
	PROGRAM_COCKTAIL_TURNS,    /* the cabinet turns the picture between turns */
	PROGRAM_COCKTAIL_OWN,      /* the game does that itself */
};

struct program_settings {
	char name[SETTINGS_NAME_SIZE];
	char title[SETTINGS_LINE_SIZE];   /* the name, if none was given */
	char command[SETTINGS_TEXT_SIZE]; /* with its quotes, not yet split into words */
	char picture[SETTINGS_PATH_SIZE], directory[SETTINGS_PATH_SIZE];
	char folder[SETTINGS_PATH_SIZE], pattern[SETTINGS_LINE_SIZE];
	char pictures[SETTINGS_PATH_SIZE], titles[SETTINGS_PATH_SIZE];
	char keys[SETTINGS_TEXT_SIZE]; /* see launch/keys.h */
	int32_t price;
	int32_t input;    /* enum program_input */
	int32_t coins;    /* enum program_coins */
	int32_t cocktail; /* enum program_cocktail */
	bool one_switch;  /* button A alone plays it */
	int32_t idle_exit, time_per_credit;
	bool automatic;      /* it names no command or core, so the library finds one */
	bool time_is_chosen; /* so a time_per_credit of 0 is meant */

	/* For a libretro core, which takes the place of the command. */
	char core[SETTINGS_PATH_SIZE], file[SETTINGS_PATH_SIZE], firmware[SETTINGS_PATH_SIZE];
	char options[SETTINGS_TEXT_SIZE];
	int32_t controller; /* enum program_controller */
	int32_t run_ahead;
};
