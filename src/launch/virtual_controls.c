#include "launch/virtual_controls.h"

#include <errno.h>
#include <libevdev/libevdev-uinput.h>
#include <libudev.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "input/profile.h"

#define UDEV_PATIENCE_US 3000000
#define UDEV_POLL_US 10000

/* Programs number buttons in the order of their codes, and E to H are numbers 6 to 9. */
static const uint16_t pad_buttons[CONTROL_BUTTONS] = {
	[CONTROL_A] = BTN_SOUTH,          [CONTROL_B] = BTN_EAST,
	[CONTROL_C] = BTN_WEST,           [CONTROL_D] = BTN_NORTH,
	[CONTROL_START] = BTN_START,      [CONTROL_BACK] = BTN_SELECT,
	[CONTROL_E] = BTN_TRIGGER_HAPPY5, [CONTROL_F] = BTN_TRIGGER_HAPPY6,
	[CONTROL_G] = BTN_TRIGGER_HAPPY7, [CONTROL_H] = BTN_TRIGGER_HAPPY8,
};
static const uint16_t pad_axes[CONTROL_AXES] = { ABS_X, ABS_Y, ABS_RX, ABS_RY };

/* udev, and so SDL, takes only a device with all the usual keys for a keyboard. */
static void
describe_keyboard(struct libevdev *device)
{
	libevdev_set_name(device, INPUT_VIRTUAL_PREFIX " keyboard");
	for (uint32_t code = KEY_ESC; code <= LAUNCH_LAST_KEY; code++) {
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

	snprintf(name, sizeof(name), INPUT_VIRTUAL_PREFIX " pad %d", seat + 1);
	libevdev_set_name(device, name);
	for (int32_t button = CONTROL_A; button < CONTROL_BUTTONS; button++)
		libevdev_enable_event_code(device, EV_KEY, pad_buttons[button], nullptr);
	for (int32_t axis = 0; axis < CONTROL_AXES; axis++)
		libevdev_enable_event_code(device, EV_ABS, pad_axes[axis], &stick);
	libevdev_enable_event_code(device, EV_ABS, ABS_HAT0X, &hat);
	libevdev_enable_event_code(device, EV_ABS, ABS_HAT0Y, &hat);
}

static void
describe_mouse(struct libevdev *device)
{
	libevdev_set_name(device, INPUT_VIRTUAL_PREFIX " mouse");
	libevdev_enable_event_code(device, EV_KEY, BTN_LEFT, nullptr);
	libevdev_enable_event_code(device, EV_KEY, BTN_RIGHT, nullptr);
	libevdev_enable_event_code(device, EV_REL, REL_X, nullptr);
	libevdev_enable_event_code(device, EV_REL, REL_Y, nullptr);
}

static void
describe_touch(struct libevdev *device)
{
	static const struct input_absinfo side = { .maximum = CONTROL_TOUCH_MAX };
	static const struct input_absinfo fingers = { .maximum = CONTROL_FINGERS - 1 };
	static const uint16_t sides[] = { ABS_X, ABS_Y, ABS_MT_POSITION_X, ABS_MT_POSITION_Y };

	libevdev_set_name(device, INPUT_VIRTUAL_PREFIX " touch screen");
	libevdev_enable_property(device, INPUT_PROP_DIRECT);
	libevdev_enable_event_code(device, EV_KEY, BTN_TOUCH, nullptr);
	libevdev_enable_event_code(device, EV_ABS, ABS_MT_SLOT, &fingers);
	libevdev_enable_event_code(device, EV_ABS, ABS_MT_TRACKING_ID, &fingers);
	for (int32_t i = 0; i < COUNT_OF(sides); i++)
		libevdev_enable_event_code(device, EV_ABS, sides[i], &side);
}

static int
add_device(struct virtual_controls *controls, enum virtual_device which)
{
	struct libevdev *device = libevdev_new();

	if (!device)
		return ENOMEM;
	libevdev_set_id_bustype(device, BUS_VIRTUAL);
	if (which == VIRTUAL_KEYBOARD)
		describe_keyboard(device);
	else if (which == VIRTUAL_MOUSE)
		describe_mouse(device);
	else if (which == VIRTUAL_TOUCH)
		describe_touch(device);
	else
		describe_pad(device, (int32_t)which - VIRTUAL_PAD);

	const int error = -libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED,
							      &controls->devices[which]);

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

	for (int32_t i = 0; udev && i < VIRTUAL_DEVICES; i++) {
		while (controls->devices[i] && !udev_has_seen(udev, controls->devices[i]) &&
		       clock_now_us() < give_up_us)
			usleep(UDEV_POLL_US);
	}
	udev_unref(udev);
}

static bool
is_wanted(const struct virtual_controls *controls, const struct launch *launch,
	  enum virtual_device which)
{
	const bool raw = launch->program.input == PROGRAM_INPUT_RAW;

	switch (which) {
	case VIRTUAL_KEYBOARD:
		return controls->types || controls->keys.quit_is_sure;
	case VIRTUAL_MOUSE:
		return !raw && launch->cabinet.has_pointer;
	case VIRTUAL_TOUCH:
		return !raw && launch->cabinet.has_touch;
	default:
		return launch->program.input == PROGRAM_INPUT_PADS;
	}
}

int
virtual_open(struct virtual_controls *controls, const struct launch *launch)
{
	const struct program_settings *program = &launch->program;
	int error = 0;

	controls->types =
		program->input == PROGRAM_INPUT_KEYBOARD ||
		(program->input == PROGRAM_INPUT_RAW && program->coins == PROGRAM_COINS_FORWARD);
	for (enum virtual_device which = 0; which < VIRTUAL_DEVICES && !error; which++) {
		if (is_wanted(controls, launch, which))
			error = add_device(controls, which);
	}
	await_udev(controls);
	return error;
}

void
virtual_close(struct virtual_controls *controls)
{
	for (int32_t i = 0; i < VIRTUAL_DEVICES; i++) {
		libevdev_uinput_destroy(controls->devices[i]);
		controls->devices[i] = nullptr;
	}
}

static int
is_held(const struct launch_controls *held, int32_t seat, enum control_button button)
{
	return held->buttons[seat] >> button & 1;
}

/* Several buttons may share a key. */
static void
set_keyboard(const struct libevdev_uinput *device, const struct launch_controls *held,
	     const struct launch_keys *keys)
{
	bool used[LAUNCH_LAST_KEY + 1] = {}, down[LAUNCH_LAST_KEY + 1] = {};

	for (enum control control = CONTROL_P1_UP; control <= CONTROL_P4_H; control++) {
		const uint16_t *codes = keys->codes[control_seat(control)][control_button(control)];

		for (int32_t i = 0; i < LAUNCH_KEYS_A_BUTTON; i++) {
			used[codes[i]] = true;
			down[codes[i]] |=
				is_held(held, control_seat(control), control_button(control));
		}
	}
	for (uint32_t code = KEY_ESC; code <= LAUNCH_LAST_KEY; code++) {
		if (used[code])
			libevdev_uinput_write_event(device, EV_KEY, code, down[code]);
	}
}

static void
set_mouse(const struct libevdev_uinput *device, const struct launch_controls *held)
{
	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++) {
		libevdev_uinput_write_event(device, EV_REL, REL_X, held->motion[seat].x);
		libevdev_uinput_write_event(device, EV_REL, REL_Y, held->motion[seat].y);
	}
	libevdev_uinput_write_event(device, EV_KEY, BTN_LEFT, is_held(held, 0, CONTROL_A));
	libevdev_uinput_write_event(device, EV_KEY, BTN_RIGHT, is_held(held, 0, CONTROL_B));
}

static void
set_touch(const struct libevdev_uinput *device, const struct launch_controls *held)
{
	const struct launch_point *first = nullptr;

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		const struct launch_point *finger = &held->fingers[i];
		const bool down = held->fingers_down >> i & 1;

		libevdev_uinput_write_event(device, EV_ABS, ABS_MT_SLOT, i);
		libevdev_uinput_write_event(device, EV_ABS, ABS_MT_TRACKING_ID, down ? i : -1);
		if (!down)
			continue;
		libevdev_uinput_write_event(device, EV_ABS, ABS_MT_POSITION_X, finger->x);
		libevdev_uinput_write_event(device, EV_ABS, ABS_MT_POSITION_Y, finger->y);
		first = first ? first : finger;
	}
	libevdev_uinput_write_event(device, EV_KEY, BTN_TOUCH, first != nullptr);
	if (!first)
		return;
	libevdev_uinput_write_event(device, EV_ABS, ABS_X, first->x);
	libevdev_uinput_write_event(device, EV_ABS, ABS_Y, first->y);
}

static void
set_pad(const struct libevdev_uinput *device, const struct launch_controls *held, int32_t seat)
{
	for (enum control_button button = CONTROL_A; button < CONTROL_BUTTONS; button++)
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
	for (enum virtual_device which = 0; which < VIRTUAL_DEVICES; which++) {
		const struct libevdev_uinput *device = controls->devices[which];

		if (!device)
			continue;
		if (which < VIRTUAL_KEYBOARD)
			set_pad(device, held, (int32_t)which - VIRTUAL_PAD);
		else if (which == VIRTUAL_MOUSE)
			set_mouse(device, held);
		else if (which == VIRTUAL_TOUCH)
			set_touch(device, held);
		else if (controls->types)
			set_keyboard(device, held, &controls->keys);
		libevdev_uinput_write_event(device, EV_SYN, SYN_REPORT, 0);
	}
}

void
virtual_set_quit_key(const struct virtual_controls *controls, bool down)
{
	const struct libevdev_uinput *device = controls->devices[VIRTUAL_KEYBOARD];

	if (!device || !controls->keys.quit)
		return;
	libevdev_uinput_write_event(device, EV_KEY, controls->keys.quit, down);
	libevdev_uinput_write_event(device, EV_SYN, SYN_REPORT, 0);
}
