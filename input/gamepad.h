/*
 * The layout of a stick or pad: which of its keys and axes is which button. It comes from the
 * first of these to know the model: what a player has taught, the operator's gamecontrollerdb.txt,
 * SDL's database as it was at the build, and a guess from what the device can report.
 */
#pragma once

#include <libevdev/libevdev.h>

#include "input/mapping.h"

enum input_gamepad_origin {
	INPUT_GAMEPAD_GUESSED,
	INPUT_GAMEPAD_TAUGHT,
	INPUT_GAMEPAD_LISTED, /* under its ids, which a cheap device may share with others */
	INPUT_GAMEPAD_KNOWN,
};

struct input_gamepad {
	enum input_gamepad_origin origin;
	bool in_rows;
	int32_t count;
	struct {
		struct control_source source;
		enum control_button button;
	} uses[3 * CONTROL_BUTTONS];
	int32_t look[2];   /* the ABS_ codes of a second stick, or -1 */
	uint64_t triggers; /* a bit for each ABS_ code that rests at one end */
};

/* It may read the operator's file. */
struct input_gamepad input_gamepad_of(const struct libevdev *evdev,
				      const struct control_device *device,
				      const struct input_options *options);
/* CONTROL_BUTTONS if the layout has no use for the source. */
enum control_button input_gamepad_button(const struct input_gamepad *gamepad,
					 struct control_source source);
/* The vendor and the product, as one number. */
uint32_t input_gamepad_model(const struct libevdev *evdev);

/* The rest is for the layouts' sources. The first use of a key or axis stands. */
void input_gamepad_add(struct input_gamepad *gamepad, struct control_source source,
		       enum control_button button);
/* Whether it is named like a fighting stick, which has a pad's buttons in two rows. */
bool input_gamepad_has_rows(const char *name);
/* Turns a pad's layout into such a stick's: A to C along the top row, D to F below, then G and H.
 */
void input_gamepad_run_along_rows(struct input_gamepad *gamepad);
