#include "launch/keys.h"

#include <string.h>

#include "base/fault.h"
#include "config/quoting.h"
#include "input/source_name.h"
#include "launch/command_line.h"

/* MAME has no keys for the later players' last buttons, so those get keys that it leaves free. */
static const uint16_t mame_keys[CONTROL_SEATS][CONTROL_BUTTONS] = {
	{ KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE,
	  KEY_LEFTSHIFT, KEY_1, KEY_5, KEY_Z, KEY_X, KEY_C, KEY_V },
	{ KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_Q, KEY_W, KEY_2, KEY_6, KEY_E, KEY_H, KEY_U,
	  KEY_Y },
	{ KEY_I, KEY_K, KEY_J, KEY_L, KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_ENTER, KEY_O, KEY_3, KEY_7,
	  KEY_KP7, KEY_KP9, KEY_KP1, KEY_KP3 },
	{ KEY_KP8, KEY_KP2, KEY_KP4, KEY_KP6, KEY_KP0, KEY_KPDOT, KEY_KPENTER, KEY_M, KEY_4, KEY_8,
	  KEY_KP5, KEY_KPPLUS, KEY_KPMINUS, KEY_KPSLASH },
};

static bool
read_codes(uint16_t *codes, int32_t room, char *text)
{
	struct control_source key;

	memset(codes, 0, (size_t)room * sizeof(*codes));
	if (strcasecmp(quoting_trim(text), "none") == 0)
		return true;
	for (char *name; (name = strsep(&text, "+"));) {
		if (room-- == 0 || input_source_parse(&key, quoting_trim(name)) ||
		    key.kind != CONTROL_SOURCE_KEY || key.code > LAUNCH_LAST_KEY ||
		    key.code == KEY_SYSRQ)
			return false;
		*codes++ = key.code;
	}
	return true;
}

/* Once back is a button for one player, it must not be a free coin key for the others. */
static void
forget_coin_keys(struct launch_keys *keys)
{
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++)
		keys->codes[seat][CONTROL_BACK][0] = 0;
	keys->back_is_set = true;
}

static const char *
read_item(struct launch_keys *keys, const struct program_settings *program, char *item)
{
	static const char bad_key[] =
		FAULT("a key is a name from the keyboard, such as KEY_ENTER, or none");
	const char *name = quoting_trim(strsep(&item, "="));
	const enum control control = control_from_name(name);

	if (item && strcasecmp(name, "quit") == 0) {
		keys->quit_is_sure = true;
		return read_codes(&keys->quit, 1, item) ? nullptr : bad_key;
	}
	if (!item || control_seat(control) < 0)
		return FAULT("each of the keys is written like p1.start=KEY_ENTER or quit=KEY_ESC");
	if (control_button(control) == CONTROL_BACK && !keys->back_is_set &&
	    program->coins != PROGRAM_COINS_FORWARD)
		forget_coin_keys(keys);
	return read_codes(keys->codes[control_seat(control)][control_button(control)],
			  LAUNCH_KEYS_A_BUTTON, item)
		       ? nullptr
		       : bad_key;
}

static bool
runs_mame(const struct program_settings *program)
{
	struct command_line line;

	return !command_line_build(&line, &(struct launch){ .program = *program }) &&
	       strcasestr(basename(command_line_program(&line)), "mame");
}

const char *
launch_keys_read(struct launch_keys *keys, const struct program_settings *program)
{
	char text[sizeof(program->keys)], *rest = text;
	const char *problem = nullptr;

	*keys = (struct launch_keys){ .quit = KEY_ESC, .quit_is_sure = runs_mame(program) };
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		for (int32_t button = 0; button < CONTROL_BUTTONS; button++)
			keys->codes[seat][button][0] = mame_keys[seat][button];
	}
	memcpy(text, program->keys, sizeof(text));
	for (char *item; !problem && (item = strsep(&rest, ","));) {
		if (*quoting_trim(item))
			problem = read_item(keys, program, item);
	}
	keys->quit_is_sure &= keys->quit != 0;
	return problem;
}
