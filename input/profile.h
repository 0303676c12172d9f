/*
 * What a device node is, judged by what it can report. udev's tags are no guide: they miss small
 * GPIO key devices and call some keyboards joysticks.
 */
#pragma once

#include <libevdev/libevdev.h>

#include "input/gamepad.h"

/* Starts the name of each device that the cabinet makes, and the udev rule looks for it. */
#define INPUT_VIRTUAL_PREFIX "Flipcade virtual"

enum input_kind {
	INPUT_KIND_STICK,
	INPUT_KIND_GAMEPAD,
	INPUT_KIND_HYBRID, /* a keyboard with joystick axes */
	INPUT_KIND_KEYBOARD,
	INPUT_KIND_ENCODER,
	INPUT_KIND_PICADE,
	INPUT_KIND_BUTTONS,
	INPUT_KIND_SPINNER,
	INPUT_KIND_TRACKBALL,
	INPUT_KIND_REMOTE, /* HDMI-CEC: a Pi has one for each port, even with no TV */
	INPUT_KIND_TOUCH,
	/* The rest are left alone. */
	INPUT_KIND_SENSOR,
	INPUT_KIND_TOUCHPAD,
	INPUT_KIND_SYSTEM,
	INPUT_KIND_VIRTUAL,
};

struct input_profile {
	enum input_kind kind;
	bool suits_libinput;
	bool wired;       /* GPIO or a known encoder, so part of the cabinet */
	bool desk;        /* has every letter, and is not known to be an encoder */
	bool trackball;   /* reports REL_X and REL_Y, perhaps beside keys */
	int32_t spin;     /* the REL_ code of a spinner, or -1 */
	bool two_players; /* an encoder with eight buttons each, and no third or fourth player */
	struct input_gamepad gamepad; /* of a stick or pad; the router fills it in */
};

struct input_profile input_profile_of(const struct libevdev *evdev);

const char *input_kind_name(enum input_kind kind);

static inline bool
input_kind_is_used(enum input_kind kind)
{
	return kind <= INPUT_KIND_TOUCH;
}

static inline bool
input_kind_has_stick(enum input_kind kind)
{
	return kind <= INPUT_KIND_HYBRID;
}
