#include "input/gamepad_guess.h"

#include <string.h>

#include "input/capabilities.h"

enum {
	VENDOR_MICROSOFT = 0x045e,
	VENDOR_HORI = 0x0f0d,
	VENDOR_8BITDO = 0x2dc8,
	MODEL_ZERO_DELAY = 0x00790006,
	MODEL_XIN_MO = 0x16c005e1,
	FACE_BUTTONS = 4,
	FEWEST_WITH_SELECT = 8,
	USUAL_BUTTONS = 10,   /* eight, then Select and Start */
	CONSOLE_BUTTONS = 13, /* then the sticks' clicks and Home */
	ANDROID_BUTTONS = 15,
};

static const enum control_button actions[] = { CONTROL_A, CONTROL_B, CONTROL_C, CONTROL_D,
					       CONTROL_E, CONTROL_F, CONTROL_G, CONTROL_H };

static void
add_key(struct input_gamepad *gamepad, uint16_t code, enum control_button button)
{
	input_gamepad_add(gamepad, (struct control_source){ CONTROL_SOURCE_KEY, code }, button);
}

bool
input_is_stick_button(uint32_t code)
{
	return (code >= BTN_0 && code <= BTN_9) || (code >= BTN_JOYSTICK && code < BTN_DIGI) ||
	       (code >= BTN_TRIGGER_HAPPY && code <= BTN_TRIGGER_HAPPY40);
}

/* How many buttons follow BTN_SOUTH with no gap, that one included. */
static int32_t
count_from_south(const struct libevdev *evdev)
{
	int32_t count = 0;

	while (count < ANDROID_BUTTONS && has_key(evdev, BTN_SOUTH + count))
		count++;
	return count;
}

bool
input_gamepad_has_named_buttons(const struct libevdev *evdev)
{
	return has_key(evdev, BTN_SOUTH) && has_key(evdev, BTN_START) &&
	       BTN_SOUTH + count_from_south(evdev) <= BTN_START;
}

bool
input_gamepad_is_encoder(const struct libevdev *evdev)
{
	return input_gamepad_model(evdev) == MODEL_ZERO_DELAY ||
	       input_gamepad_model(evdev) == MODEL_XIN_MO ||
	       libevdev_get_id_bustype(evdev) == BUS_PARPORT;
}

/* A pad made for Android leaves gaps in its numbers, so that the kernel's names come out right. */
static bool
is_android_pad(const struct libevdev *evdev)
{
	const int vendor = libevdev_get_id_vendor(evdev);

	if (BTN_SOUTH + count_from_south(evdev) <= BTN_START)
		return false;
	if (has_axis(evdev, ABS_GAS) || has_key(evdev, KEY_BACK) || vendor == VENDOR_8BITDO ||
	    vendor == VENDOR_MICROSOFT)
		return true;
	return count_from_south(evdev) == ANDROID_BUTTONS && vendor != VENDOR_HORI &&
	       !input_gamepad_has_rows(libevdev_get_name(evdev));
}

/* xpad drops the triggers' axes. Nintendo's pads have none either, but they have BTN_Z or no hat.
 */
static bool
is_xbox_with_switches_for_triggers(const struct libevdev *evdev)
{
	return has_axis(evdev, ABS_RX) && has_axis(evdev, ABS_HAT0X) && !has_axis(evdev, ABS_Z) &&
	       has_key(evdev, BTN_TL2) && !has_key(evdev, BTN_Z);
}

/* Xbox pads send the letter on the button, so their X, on the left, arrives as BTN_NORTH. */
static bool
sends_letters(const struct libevdev *evdev)
{
	return libevdev_get_id_vendor(evdev) == VENDOR_MICROSOFT || is_android_pad(evdev) ||
	       (has_axis(evdev, ABS_Z) && !has_key(evdev, BTN_TL2)) ||
	       is_xbox_with_switches_for_triggers(evdev);
}

/* 8BitDo's copies of Nintendo's pads send the letter on the button, where A is on the right. */
static bool
has_nintendo_letters(const struct libevdev *evdev)
{
	static const char *const models[] = {
		"N30", "F30", "FC30", "NES30", " Pro", "Lite", "Micro"
	};

	for (size_t i = 0; i < sizeof(models) / sizeof(models[0]); i++) {
		if (strcasestr(libevdev_get_name(evdev), models[i]))
			return libevdev_get_id_vendor(evdev) == VENDOR_8BITDO &&
			       is_android_pad(evdev);
	}
	return false;
}

static void
add_triggers(struct input_gamepad *gamepad, uint16_t left, uint16_t right)
{
	gamepad->triggers |= 1ULL << left | 1ULL << right;
	input_gamepad_add(gamepad, (struct control_source){ CONTROL_SOURCE_AXIS_PLUS, left },
			  CONTROL_G);
	input_gamepad_add(gamepad, (struct control_source){ CONTROL_SOURCE_AXIS_PLUS, right },
			  CONTROL_H);
}

/* The first Xbox has a white and a black button in place of shoulders. */
static void
trust_names(struct input_gamepad *gamepad, const struct libevdev *evdev)
{
	const bool letters = sends_letters(evdev), pedals = has_axis(evdev, ABS_GAS);
	const bool shoulders = has_key(evdev, BTN_TL);
	const uint16_t codes[] = { BTN_SOUTH,
				   BTN_EAST,
				   letters ? BTN_X : BTN_WEST,
				   letters ? BTN_Y : BTN_NORTH,
				   shoulders ? BTN_TL : BTN_Z,
				   shoulders ? BTN_TR : BTN_C,
				   BTN_TL2,
				   BTN_TR2 };
	const bool mirrored = has_nintendo_letters(evdev);

	for (size_t i = 0; i < sizeof(codes) / sizeof(codes[0]); i++)
		add_key(gamepad, codes[i], actions[mirrored && i < FACE_BUTTONS ? i ^ 1 : i]);
	add_key(gamepad, BTN_START, CONTROL_START);
	add_key(gamepad, BTN_SELECT, CONTROL_BACK);
	if (pedals)
		add_triggers(gamepad, ABS_BRAKE, ABS_GAS);
	else if (gamepad->look[0] != ABS_Z)
		add_triggers(gamepad, ABS_Z, ABS_RZ);
}

/* Over Bluetooth, early Xbox One pads and their imitators are plain HID, in Windows' order. */
static bool
is_windows_xbox_pad(const struct libevdev *evdev)
{
	return libevdev_get_id_bustype(evdev) == BUS_BLUETOOTH &&
	       count_from_south(evdev) == USUAL_BUTTONS && has_axis(evdev, ABS_Z) &&
	       has_axis(evdev, ABS_RX) && has_axis(evdev, ABS_RY) && has_axis(evdev, ABS_RZ);
}

static void
number_as_on_windows(struct input_gamepad *gamepad)
{
	static const enum control_button order[] = { CONTROL_A,    CONTROL_B,    CONTROL_C,
						     CONTROL_D,    CONTROL_E,    CONTROL_F,
						     CONTROL_BACK, CONTROL_START };

	for (size_t i = 0; i < sizeof(order) / sizeof(order[0]); i++)
		add_key(gamepad, (uint16_t)(BTN_SOUTH + i), order[i]);
	add_triggers(gamepad, ABS_Z, ABS_RZ);
}

/* The order of the codes is the order of the buttons' numbers on the device. */
static void
number_buttons(struct input_gamepad *gamepad, const struct libevdev *evdev)
{
	uint16_t codes[USUAL_BUTTONS];
	int32_t count = 0;

	for (uint16_t code = BTN_0; code < KEY_CNT && count < USUAL_BUTTONS; code++) {
		if (input_is_stick_button(code) && has_key(evdev, code))
			codes[count++] = code;
	}

	const bool has_select = count >= FEWEST_WITH_SELECT;

	if (count > FACE_BUTTONS)
		add_key(gamepad, codes[--count], CONTROL_START);
	if (has_select)
		add_key(gamepad, codes[--count], CONTROL_BACK);
	for (int32_t i = 0; i < count; i++)
		add_key(gamepad, codes[i], actions[i]);
}

/* Devices for the PlayStation and the Switch count from the left button, anticlockwise. */
static void
number_as_a_console(struct input_gamepad *gamepad, const struct libevdev *evdev)
{
	add_key(gamepad, BTN_SOUTH, CONTROL_C);
	add_key(gamepad, BTN_SOUTH + 1, CONTROL_A);
	add_key(gamepad, BTN_SOUTH + 2, CONTROL_B);
	number_buttons(gamepad, evdev);
}

/* A PlayStation 4 device on plain HID has its right stick on Z and RZ, and triggers on RX and RY.
 */
static void
find_second_stick(struct input_gamepad *gamepad, const struct libevdev *evdev, bool console)
{
	const bool on_z = has_axis(evdev, ABS_Z) && has_axis(evdev, ABS_RZ);

	if (!has_key(evdev, BTN_SOUTH))
		return;
	if (has_axis(evdev, ABS_RX) && has_axis(evdev, ABS_RY) && !(console && on_z)) {
		gamepad->look[0] = ABS_RX;
		gamepad->look[1] = ABS_RY;
		gamepad->triggers |= 1ULL << ABS_Z | 1ULL << ABS_RZ;
	} else if (on_z) {
		gamepad->look[0] = ABS_Z;
		gamepad->look[1] = ABS_RZ;
	}
}

struct input_gamepad
input_gamepad_guess(const struct libevdev *evdev)
{
	const bool encoder = input_gamepad_is_encoder(evdev);
	const bool named = input_gamepad_has_named_buttons(evdev) || is_android_pad(evdev);
	const bool console = !named && count_from_south(evdev) >= CONSOLE_BUTTONS;
	struct input_gamepad gamepad = {
		.origin = encoder ? INPUT_GAMEPAD_KNOWN : INPUT_GAMEPAD_GUESSED,
		.look = { -1, -1 },
		.triggers = 1ULL << ABS_GAS | 1ULL << ABS_BRAKE | 1ULL << ABS_THROTTLE,
	};

	find_second_stick(&gamepad, evdev, console);
	if (named)
		trust_names(&gamepad, evdev);
	else if (console)
		number_as_a_console(&gamepad, evdev);
	else if (is_windows_xbox_pad(evdev))
		number_as_on_windows(&gamepad);
	else
		number_buttons(&gamepad, evdev);
	if ((named || console) && !encoder && input_gamepad_has_rows(libevdev_get_name(evdev)))
		input_gamepad_run_along_rows(&gamepad);
	return gamepad;
}
