/*
 * Layouts in SDL's form, one model to a line: "GUID,name,a:b0,dpup:h0.1,lefttrigger:a2,...". Each
 * call replaces the guess in `gamepad` if a line fits the device.
 */
#pragma once

#include "input/gamepad.h"

enum {
	INPUT_GAMEPAD_FILE_MAX = 8 << 20
};

bool input_gamepad_from_text(struct input_gamepad *gamepad, const struct libevdev *evdev,
			     const char *text);
/* From the database that was taken from Debian's libraries at the build. */
void input_gamepad_from_sdl(struct input_gamepad *gamepad, const struct libevdev *evdev);
/* A file that cannot be read has no layouts. */
bool input_gamepad_from_file(struct input_gamepad *gamepad, const struct libevdev *evdev,
			     const char *path);
/* Returns nullptr, or why the file is of no use. */
const char *input_gamepad_file_problem(const char *path);
