/*
 * The window's controls: SDL's keyboard, pads and mouse as the cabinet's control events. The mouse
 * is a finger, and pads take seats in the order they are plugged in.
 */
#pragma once

#include <SDL.h>

#include "input/mapping.h"

struct cabinet;

struct window_pad {
	SDL_GameController *controller;
	int32_t directions[2]; /* of the first stick's axes: -1, 0 or 1 */
};

struct window_controls {
	struct cabinet *cabinet;
	struct input_options options;
	int32_t width, height; /* of the window */
	struct control_view view;
	struct window_pad pads[CONTROL_SEATS];
	uint8_t held_keys[SDL_NUM_SCANCODES]; /* the control that each one pressed, plus 1 */
	uint8_t holders[CONTROL_COUNT];
	uint64_t coin_edge_us; /* the time given to the last press or release of a coin key */
};

void window_controls_take(struct window_controls *controls, const SDL_Event *event);
