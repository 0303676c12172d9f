#include "launch/virtual_controls.h"

#include <errno.h>
#include <libevdev/libevdev-uinput.h>
#include <libudev.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "input/keymap.h"

#define LAST_KEY KEY_DELETE
#define UDEV_PATIENCE_US 3000000
#define UDEV_POLL_US 10000

static const uint16_t pad_buttons[CONTROL_BASIC_BUTTONS] = {
	[CONTROL_A] = BTN_SOUTH, [CONTROL_B] = BTN_EAST,      [CONTROL_C] = BTN_WEST,
	[CONTROL_D] = BTN_NORTH, [CONTROL_START] = BTN_START, [CONTROL_BACK] = BTN_SELECT,
};
static const uint16_t pad_axes[CONTROL_AXES] = { ABS_X, ABS_Y, ABS_RX, ABS_RY };

/* udev, and so SDL, takes only a device with all the usual keys for a keyboard. */
static void
describe_keyboard(struct libevdev *device)
{
	libevdev_set_name(device, "Flipcade virtual keyboard");
	for (uint32_t code = KEY_ESC; code <= LAST_KEY; code++) {
		if (code != KEY_SYSRQ)
			libevdev_enable_event_code(device, EV_KEY, code, nullptr);
	}
}

static void
describe_pad(struct libevdev *device, int32_t seat)
{
	static const struct input_absinfo hat = { .minimum = -1, .maximum = 1 };
	static const struct input_absinfo stick = { .minimum = -CONTROL_AXIS_MAX,
						    .maximum = CONTROL_AXIS_MAX };
	char name[40];

	snprintf(name, sizeof(name), "Flipcade virtual pad %d", seat + 1);
	libevdev_set_name(device, name);
	for (int32_t button = CONTROL_A; button < CONTROL_BASIC_BUTTONS; button++)
		libevdev_enable_event_code(device, EV_KEY, pad_buttons[button], nullptr);
	for (int32_t axis = 0; axis < CONTROL_AXES; axis++)
		libevdev_enable_event_code(device, EV_ABS, pad_axes[axis], &stick);
	libevdev_enable_event_code(device, EV_ABS, ABS_HAT0X, &hat);
	libevdev_enable_event_code(device, EV_ABS, ABS_HAT0Y, &hat);
}

static int
add_device(struct virtual_controls *controls)
{
	struct libevdev *device = libevdev_new();

	if (!device)
		return ENOMEM;
	libevdev_set_id_bustype(device, BUS_VIRTUAL);
	if (controls->kind == PROGRAM_INPUT_PADS)
		describe_pad(device, controls->count);
	else
		describe_keyboard(device);

	const int error = -libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED,
							      &controls->devices[controls->count]);

	controls->count += error == 0;
	libevdev_free(device);
	return error;
}

static bool
udev_has_seen(struct udev *udev, struct libevdev_uinput *device)
{
	const char *path = libevdev_uinput_get_devnode(device);
	struct udev_device *seen =
		path ? udev_device_new_from_subsystem_sysname(udev, "input", basename(path))
		     : nullptr;
	const bool ready = seen && udev_device_get_is_initialized(seen) > 0;

	udev_device_unref(seen);
	return ready;
}

/* Emulators look for controls once, and udev also gives the programs' user its access. */
static void
await_udev(const struct virtual_controls *controls)
{
	const uint64_t give_up_us = clock_now_us() + UDEV_PATIENCE_US;
	struct udev *udev = udev_new();

	for (int32_t i = 0; udev && i < controls->count; i++) {
		while (!udev_has_seen(udev, controls->devices[i]) && clock_now_us() < give_up_us)
			usleep(UDEV_POLL_US);
	}
	udev_unref(udev);
}

int
virtual_open(struct virtual_controls *controls, enum program_input kind)
{
	static const int32_t counts[] = { [PROGRAM_INPUT_KEYBOARD] = 1,
					  [PROGRAM_INPUT_PADS] = CONTROL_SEATS,
					  [PROGRAM_INPUT_RAW] = 0 };
	int error = 0;

	*controls = (struct virtual_controls){ .kind = kind };
	while (!error && controls->count < counts[kind])
		error = add_device(controls);
	await_udev(controls);
	return error;
}

void
virtual_close(struct virtual_controls *controls)
{
	while (controls->count > 0)
		libevdev_uinput_destroy(controls->devices[--controls->count]);
}

static int
is_held(const struct launch_controls *held, int32_t seat, enum control_button button)
{
	return held->buttons[seat] >> button & 1;
}

/*
 * Returns MAME's key for a button, or 0. Player 4 has two sets of keys, and MAME's own is the
 * keypad, so the search runs from the highest code down.
 */
static uint32_t
key_for(int32_t seat, enum control_button button)
{
	const enum control control = button == CONTROL_BACK ? (enum control)(CONTROL_COIN1 + seat)
							    : control_of(seat, button);
	uint32_t code = LAST_KEY;

	while (code > 0 && input_keymap_lookup(INPUT_KEYMAP_MAME, code) != control)
		code--;
	return code;
}

static void
set_keyboard(const struct libevdev_uinput *device, const struct launch_controls *held)
{
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		for (enum control_button button = 0; button < CONTROL_BASIC_BUTTONS; button++)
			libevdev_uinput_write_event(device, EV_KEY, key_for(seat, button),
						    is_held(held, seat, button));
	}
}

static void
set_pad(const struct libevdev_uinput *device, const struct launch_controls *held, int32_t seat)
{
	for (enum control_button button = CONTROL_A; button < CONTROL_BASIC_BUTTONS; button++)
		libevdev_uinput_write_event(device, EV_KEY, pad_buttons[button],
					    is_held(held, seat, button));
	for (int32_t axis = 0; axis < CONTROL_AXES; axis++)
		libevdev_uinput_write_event(device, EV_ABS, pad_axes[axis], held->axes[seat][axis]);
	libevdev_uinput_write_event(device, EV_ABS, ABS_HAT0X,
				    is_held(held, seat, CONTROL_RIGHT) -
					    is_held(held, seat, CONTROL_LEFT));
	libevdev_uinput_write_event(device, EV_ABS, ABS_HAT0Y,
				    is_held(held, seat, CONTROL_DOWN) -
					    is_held(held, seat, CONTROL_UP));
}

/* The kernel passes on only what has changed. */
void
virtual_set(const struct virtual_controls *controls, const struct launch_controls *held)
{
	for (int32_t i = 0; i < controls->count; i++) {
		if (controls->kind == PROGRAM_INPUT_PADS)
			set_pad(controls->devices[i], held, i);
		else
			set_keyboard(controls->devices[i], held);
		libevdev_uinput_write_event(controls->devices[i], EV_SYN, SYN_REPORT, 0);
	}
}
