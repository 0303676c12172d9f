/*
 * One of RetroArch's udev profiles, and the device that it must have been recorded from.
 *
 * A profile gives a name, the ids, and each button's place in the device's list of keys, but no
 * codes. Where those places are the ones that a kernel driver gives, the copy gets that driver's
 * codes. Any other device is plain HID, and the profile leaves something open, so it has two
 * readings.
 */
#pragma once

#include "input/gamepad.h"

enum {
	PROFILE_MOST_BUTTONS = 64,
	PROFILE_READINGS = 2,
};

struct profile {
	const char *path;
	char name[80], title[80];
	int32_t vendor, product;
	/* Each one's number, or -1. */
	int32_t buttons[CONTROL_BUTTONS], left_click, home, look_x, look_y;
	int32_t button_count, axis_count;
	uint32_t pulled_axes; /* a bit for each axis that is a shoulder or a trigger */
	bool has_hat;
};

struct profile_copy {
	struct libevdev *evdev; /* to be freed */
	uint16_t codes[PROFILE_MOST_BUTTONS];
};

/* False if it lacks ids, a Start or a bottom button. */
bool profile_read(struct profile *profile, const char *path);
/* Whether its file's name or either of its own names fits the extended regular expression. */
bool profile_is_called(const struct profile *profile, const char *pattern);
struct profile_copy profile_copy(const struct profile *profile, int32_t reading);
