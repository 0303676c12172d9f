/*
 * The uinput devices that a program is played with: a keyboard or pads, and a mouse and a touch
 * screen if the cabinet has the like. They last for one launch.
 */
#pragma once

#include "launch/keys.h"

struct libevdev_uinput;

enum virtual_device {
	VIRTUAL_PAD, /* the first seat's, and the others follow */
	VIRTUAL_KEYBOARD = VIRTUAL_PAD + CONTROL_SEATS,
	VIRTUAL_MOUSE,
	VIRTUAL_TOUCH,
	VIRTUAL_DEVICES,
};

struct virtual_controls {
	struct launch_keys keys;
	bool types; /* the keyboard is for the buttons, and not only for the quit key */
	struct libevdev_uinput *devices[VIRTUAL_DEVICES]; /* nullptr where there is none */
};

/* Set `keys` first. Waits until udev has made the devices ready. Returns 0 or an errno. */
int virtual_open(struct virtual_controls *controls, const struct launch *launch);
void virtual_close(struct virtual_controls *controls);
void virtual_set(const struct virtual_controls *controls, const struct launch_controls *held);
/* Does nothing if there is no keyboard. */
void virtual_set_quit_key(const struct virtual_controls *controls, bool down);
