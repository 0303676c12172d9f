/*
 * The keys that a program's virtual keyboard sends: MAME's, with the changes that its `keys`
 * setting lists, as in "p1.start=KEY_ENTER, p1.a=KEY_LEFTCTRL+KEY_ENTER, quit=KEY_F10".
 */
#pragma once

#include <linux/input-event-codes.h>

#include "launch/launch.h"

#define LAUNCH_LAST_KEY KEY_DELETE
#define LAUNCH_KEYS_A_BUTTON 2

/* A code of 0 is no key. */
struct launch_keys {
	uint16_t codes[CONTROL_SEATS][CONTROL_BUTTONS][LAUNCH_KEYS_A_BUTTON];
	uint16_t quit;
	bool quit_is_sure; /* the program is known to heed it, so it comes before any signal */
	bool back_is_set;  /* so it is not MAME's coin key */
};

/* Returns nullptr, or what is wrong with the setting. */
const char *launch_keys_read(struct launch_keys *keys, const struct program_settings *program);
