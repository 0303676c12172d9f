#include "input/keymap.h"

#include <linux/input-event-codes.h>

#include "input/device_name.h"

/* Keys for consecutive controls, in the order of enum control. */
struct run {
	enum control first;
	uint16_t codes[CONTROL_BUTTONS];
};

/* MAME has no keys for most of E to H, or ones that another player has, so those get spare keys. */
static const struct run mame[] = {
	{ CONTROL_P1_UP, { KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT } },
	{ CONTROL_P1_A, { KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_LEFTSHIFT, KEY_1, KEY_ESC } },
	{ CONTROL_P1_E, { KEY_Z, KEY_X, KEY_C, KEY_COMMA } },
	{ CONTROL_P2_E, { KEY_LEFTBRACE, KEY_RIGHTBRACE, KEY_SEMICOLON, KEY_APOSTROPHE } },
	{ CONTROL_P3_E, { KEY_KP7, KEY_KP9, KEY_KP1, KEY_KP3 } },
	{ CONTROL_P4_E, { KEY_KP5, KEY_KPPLUS, KEY_KPMINUS, KEY_KPSLASH } },
	{ CONTROL_P2_UP, { KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_Q, KEY_W, KEY_2 } },
	{ CONTROL_P3_UP, { KEY_I, KEY_K, KEY_J, KEY_L } },
	{ CONTROL_P3_A, { KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_ENTER, KEY_O, KEY_3 } },
	{ CONTROL_P4_UP, { KEY_KP8, KEY_KP2, KEY_KP4, KEY_KP6, KEY_KP0, KEY_KPDOT, KEY_KPENTER } },
	{ CONTROL_P4_UP, { KEY_Y, KEY_N, KEY_V, KEY_U, KEY_B, KEY_E, KEY_H, KEY_M, KEY_4 } },
	{ CONTROL_COIN1, { KEY_5, KEY_6, KEY_7, KEY_8, KEY_F2, KEY_POWER } },
	{ .first = CONTROL_NONE },
};

/* MAME gives these keys two meanings each. */
static const struct run two_players[] = {
	{ CONTROL_P1_H, { KEY_V } },
	{ CONTROL_P2_E, { KEY_I, KEY_K, KEY_J, KEY_L } },
	{ .first = CONTROL_NONE },
};

static const struct run wasd[] = {
	{ CONTROL_P1_UP, { KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, KEY_LEFTSHIFT, KEY_Q, KEY_E } },
	{ CONTROL_P1_UP, { KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_Z, KEY_X, KEY_C, KEY_V } },
	{ CONTROL_P1_START, { KEY_ENTER, KEY_ESC } },
	{ CONTROL_P1_START, { KEY_1 } },
	{ CONTROL_P1_E, { KEY_R, KEY_F, KEY_T, KEY_G } },
	{ CONTROL_P2_E, { KEY_Y, KEY_H, KEY_P, KEY_SEMICOLON } },
	{ CONTROL_P2_UP, { KEY_I, KEY_K, KEY_J, KEY_L, KEY_N, KEY_M, KEY_U, KEY_O, KEY_2 } },
	{ CONTROL_P3_START, { KEY_3 } },
	{ CONTROL_P4_START, { KEY_4 } },
	{ CONTROL_COIN1, { KEY_5, KEY_6, KEY_7, KEY_8, KEY_F2, KEY_POWER } },
	{ .first = CONTROL_NONE },
};

static const struct run picade[] = {
	{ CONTROL_P1_UP, { KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT } },
	{ CONTROL_P1_A, { KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_LEFTSHIFT, KEY_O, KEY_ESC } },
	{ CONTROL_P1_START, { KEY_ENTER } },
	{ CONTROL_P1_E, { KEY_Z, KEY_X } },
	{ CONTROL_COIN1, { KEY_I } },
	{ CONTROL_POWER, { KEY_POWER } },
	{ .first = CONTROL_NONE },
};

/* Its power key is meant for the TV, and its red key arrives as F2, so neither is here. */
static const struct run remote[] = {
	{ CONTROL_P1_UP, { KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_OK } },
	{ CONTROL_P1_START, { KEY_NUMERIC_1, KEY_EXIT } },
	{ CONTROL_P1_START, { KEY_ENTER } },
	{ CONTROL_P2_START, { KEY_NUMERIC_2 } },
	{ CONTROL_P3_START, { KEY_NUMERIC_3 } },
	{ CONTROL_P4_START, { KEY_NUMERIC_4 } },
	{ .first = CONTROL_NONE },
};

static const struct run desk[] = {
	{ CONTROL_P1_UP, { KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE } },
	{ .first = CONTROL_NONE },
};

static const struct run buttons[] = {
	{ CONTROL_P1_UP, { BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT } },
	{ CONTROL_P1_A, { BTN_SOUTH, BTN_EAST, BTN_WEST, BTN_NORTH, BTN_START, BTN_SELECT } },
	{ CONTROL_P1_A, { BTN_TRIGGER, BTN_THUMB, BTN_THUMB2, BTN_TOP, BTN_BASE4, BTN_BASE3 } },
	{ CONTROL_P1_E, { BTN_TL, BTN_TR, BTN_TL2, BTN_TR2 } },
	{ CONTROL_P1_E, { BTN_TOP2, BTN_PINKIE, BTN_BASE, BTN_BASE2 } },
	{ CONTROL_P1_A, { BTN_LEFT, BTN_RIGHT, BTN_MIDDLE } },
	{ .first = CONTROL_NONE },
};

static const struct run *const keymaps[] = {
	[INPUT_KEYMAP_MAME] = mame,
	[INPUT_KEYMAP_WASD] = wasd,
	[INPUT_KEYMAP_PICADE] = picade,
	[INPUT_KEYMAP_DESK] = desk,
	[INPUT_KEYMAP_BUTTONS] = buttons,
	[INPUT_KEYMAP_REMOTE] = remote,
	[INPUT_KEYMAP_TWO_PLAYERS] = two_players,
};

enum control
input_keymap_lookup(enum input_keymap keymap, uint32_t code)
{
	for (const struct run *run = keymaps[keymap]; run->first != CONTROL_NONE; run++) {
		for (int32_t i = 0; i < CONTROL_BUTTONS && run->codes[i]; i++) {
			if (run->codes[i] == code)
				return (enum control)(run->first + i);
		}
	}
	return CONTROL_NONE;
}

enum control
input_layout_key(enum input_keymap layout, bool desk_keys, uint32_t code)
{
	enum control control = input_keymap_lookup(INPUT_KEYMAP_DESK, code);

	return desk_keys && control != CONTROL_NONE ? control : input_keymap_lookup(layout, code);
}

struct control_edge
input_window_key(const struct input_options *options, bool desk_keys, uint32_t code)
{
	static const struct control_device window = { .name = "window", .unit = 1 };
	struct control_source source = { CONTROL_SOURCE_KEY, (uint16_t)code };
	const struct input_binding *binding = input_binding_find(options, &window, source);
	bool mame_layout = options->layout == INPUT_LAYOUT_MAME;
	struct control_edge press = { CONTROL_NONE, .down = true, .unwired = !binding };

	if (binding)
		press.control = (enum control)binding->index;
	else if (code != KEY_POWER)
		press.control = input_layout_key(
			mame_layout ? INPUT_KEYMAP_MAME : INPUT_KEYMAP_WASD, desk_keys, code);
	return press;
}
