/* The uinput keyboard or pads that a program is played with. They last for one launch. */
#pragma once

#include "launch/launch.h"

struct libevdev_uinput;

struct virtual_controls {
	enum program_input kind;
	int32_t count;
	struct libevdev_uinput *devices[CONTROL_SEATS];
};

/* Waits until udev has made them ready; PROGRAM_INPUT_RAW makes none. Returns 0 or an errno. */
int virtual_open(struct virtual_controls *controls, enum program_input kind);
void virtual_close(struct virtual_controls *controls);
void virtual_set(const struct virtual_controls *controls, const struct launch_controls *held);
