/* What keys and buttons mean when no binding says otherwise. Codes are the kernel's. */
#pragma once

#include "input/mapping.h"

enum input_keymap {
	INPUT_KEYMAP_MAME,
	INPUT_KEYMAP_WASD,
	INPUT_KEYMAP_PICADE,
	INPUT_KEYMAP_REMOTE,
	INPUT_KEYMAP_DESK,        /* laid over a layout while a game wants W, A, S and D */
	INPUT_KEYMAP_TWO_PLAYERS, /* laid over MAME's keys on an encoder that has only two */
	INPUT_KEYMAP_BUTTONS,     /* of sticks, pads and mice, as player 1 */
};

/* CONTROL_NONE if the map has no such key. Coin keys are included: the caller decides on them. */
enum control input_keymap_lookup(enum input_keymap keymap, uint32_t code);

/* The same, with INPUT_KEYMAP_DESK laid over it or not. */
enum control input_layout_key(enum input_keymap layout, bool desk_keys, uint32_t code);

/* A key pressed in the desktop window: bindings for all devices, then the layout with its coin
 * keys. */
struct control_edge input_window_key(const struct input_options *options, bool desk_keys,
				     uint32_t code);
