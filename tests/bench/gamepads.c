/*
 * Scores the default layouts against RetroArch's udev profiles: gamepads FILE.cfg...
 *
 * A profile gives a device's name, its ids and the numbers of its buttons, but not their codes, so
 * each device is rebuilt by rule. One that is numbered as the xpad, PlayStation or Nintendo driver
 * numbers it gets that driver's codes. Any other is plain HID, whose codes start at 304 for a
 * gamepad and at 288 for a joystick. The profile does not say which, so both are scored. A profile
 * with no ids is left out, and one that repeats earlier ids too.
 */
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "input/gamepad.h"

enum {
	MOST_BUTTONS = 56,
	MOST_AXES = 8
};

enum score {
	MENU,
	FACE,
	SHOULDERS,
	PLAYABLE,
	ALL,
	SCORES
};

struct profile {
	char name[80];
	int vendor, product;
	int32_t buttons[CONTROL_BUTTONS]; /* each one's number, or -1 */
	int32_t button_count, axis_count;
};

/* RetroArch's "b" is the bottom button. */
static const char *const keys[CONTROL_BUTTONS] = {
	[CONTROL_A] = "input_b_btn",         [CONTROL_B] = "input_a_btn",
	[CONTROL_C] = "input_y_btn",         [CONTROL_D] = "input_x_btn",
	[CONTROL_START] = "input_start_btn", [CONTROL_BACK] = "input_select_btn",
	[CONTROL_E] = "input_l_btn",         [CONTROL_F] = "input_r_btn",
};

static int
read_setting(void *data, const char *, const char *key, const char *value)
{
	struct profile *profile = data;
	const char *suffix = strrchr(key, '_');
	char *end;

	value += *value == '"';

	const int32_t number = abs((int32_t)strtol(value, &end, 10));

	if (strcmp(key, "input_device") == 0)
		snprintf(profile->name, sizeof(profile->name), "%.*s", (int)strcspn(value, "\""),
			 value);
	if (end == value || !suffix)
		return 1;
	if (strcmp(key, "input_vendor_id") == 0)
		profile->vendor = number;
	if (strcmp(key, "input_product_id") == 0)
		profile->product = number;
	if (strcmp(suffix, "_axis") == 0)
		profile->axis_count = int_max(profile->axis_count, number + 1);
	if (strcmp(suffix, "_btn") == 0)
		profile->button_count = int_max(profile->button_count, number + 1);
	for (int32_t button = 0; button < CONTROL_BUTTONS; button++) {
		if (keys[button] && strcmp(key, keys[button]) == 0)
			profile->buttons[button] = number;
	}
	return 1;
}

/* A bit for each code from BTN_SOUTH that the driver reports, or 0 for plain HID. */
static uint32_t
driver_keys(const struct profile *profile)
{
	const int32_t *at = profile->buttons;

	if (at[CONTROL_A] != 0)
		return 0;
	if (at[CONTROL_BACK] == 6 && at[CONTROL_START] == 7 && profile->axis_count >= 6)
		return 0x7cdb;
	if (profile->vendor == 0x054c && at[CONTROL_BACK] == 8 && at[CONTROL_C] == 3)
		return 0x7fdb;
	return profile->vendor == 0x057e && at[CONTROL_BACK] == 9 ? 0x7ffb : 0;
}

static struct libevdev *
build(const struct profile *profile, uint16_t first, uint16_t codes[MOST_BUTTONS])
{
	static const uint16_t hid_axes[MOST_AXES] = { ABS_X,   ABS_Y,     ABS_Z,     ABS_RZ,
						      ABS_GAS, ABS_BRAKE, ABS_WHEEL, ABS_RUDDER };
	static const struct input_absinfo range = { .maximum = 255, .value = 128 };
	const uint32_t named = driver_keys(profile);
	struct libevdev *evdev = libevdev_new();
	int32_t count = 0;

	libevdev_set_name(evdev, profile->name);
	libevdev_set_id_bustype(evdev, BUS_USB);
	libevdev_set_id_vendor(evdev, profile->vendor);
	libevdev_set_id_product(evdev, profile->product);
	libevdev_set_id_version(evdev, 0x0111);
	for (int32_t i = 0; i < (named ? 16 : int_min(profile->button_count, MOST_BUTTONS)); i++) {
		if (named && !(named >> i & 1))
			continue;
		codes[count] = (uint16_t)(named    ? BTN_SOUTH + i
					  : i < 16 ? first + i
						   : BTN_TRIGGER_HAPPY + i - 16);
		libevdev_enable_event_code(evdev, EV_KEY, codes[count++], nullptr);
	}
	for (int32_t i = 0; i < (named ? 6 : int_clamp(profile->axis_count, 2, MOST_AXES)); i++)
		libevdev_enable_event_code(evdev, EV_ABS, named ? (uint32_t)i : hid_axes[i],
					   &range);
	libevdev_enable_event_code(evdev, EV_ABS, ABS_HAT0X, &range);
	libevdev_enable_event_code(evdev, EV_ABS, ABS_HAT0Y, &range);
	return evdev;
}

/* Clears each score that the device fails. A fighting stick may have its buttons along the rows. */
static void
judge(const struct profile *profile, uint16_t first, bool passed[SCORES])
{
	static struct input_options options;
	uint16_t codes[MOST_BUTTONS] = {};
	struct libevdev *evdev = build(profile, first, codes);
	const struct input_gamepad got =
		input_gamepad_of(evdev, &(struct control_device){}, &options);
	struct input_gamepad wanted = {};

	for (enum control_button button = CONTROL_A; button <= CONTROL_F; button++) {
		if (profile->buttons[button] >= 0 && profile->buttons[button] < MOST_BUTTONS)
			input_gamepad_add(
				&wanted,
				(struct control_source){ CONTROL_SOURCE_KEY,
							 codes[profile->buttons[button]] },
				button);
	}

	const struct input_gamepad as_pad = wanted;

	if (input_gamepad_has_rows(profile->name))
		input_gamepad_run_along_rows(&wanted);
	for (int32_t i = 0; i < wanted.count; i++) {
		const enum control_button role = as_pad.uses[i].button;
		const enum control_button given = input_gamepad_button(&got, wanted.uses[i].source);
		const bool menu = role == CONTROL_START || role == CONTROL_BACK;
		const bool acts = given >= CONTROL_A && given < CONTROL_BUTTONS &&
				  given != CONTROL_START && given != CONTROL_BACK;

		if (given == wanted.uses[i].button)
			continue;
		passed[MENU] &= !menu;
		passed[FACE] &= !menu && role > CONTROL_B;
		passed[SHOULDERS] &= role < CONTROL_E;
		passed[PLAYABLE] &= !menu && acts;
		passed[ALL] = false;
	}
	libevdev_free(evdev);
}

static bool
is_new(const struct profile *profile)
{
	static int64_t seen[4096];
	static int32_t count;
	const int64_t model = (int64_t)profile->vendor << 16 | profile->product;

	for (int32_t i = 0; i < count; i++) {
		if (seen[i] == model)
			return false;
	}
	if (count < COUNT_OF(seen))
		seen[count++] = model;
	return true;
}

int
main(int argc, char **argv)
{
	static const char *const names[SCORES] = {
		"Start and Select",      "Start, Select, A and B",
		"both shoulders",        "Start and Select, and no face or shoulder button dead",
		"all of those in place",
	};
	static const uint16_t firsts[] = { BTN_GAMEPAD, BTN_JOYSTICK };
	int32_t totals[2][SCORES] = {}, count = 0;

	for (int i = 1; i < argc; i++) {
		struct profile profile = {};
		bool passed[SCORES];

		memset(profile.buttons, -1, sizeof(profile.buttons));
		ini_parse(argv[i], read_setting, &profile);
		if (profile.buttons[CONTROL_A] < 0 || profile.buttons[CONTROL_START] < 0 ||
		    !profile.vendor || !is_new(&profile))
			continue;
		count++;
		for (int32_t way = 0; way < 2; way++) {
			memset(passed, true, sizeof(passed));
			judge(&profile, firsts[way], passed);
			for (int32_t score = 0; score < SCORES; score++)
				totals[way][score] += passed[score];
			if (!passed[FACE])
				printf("wrong from %d: %s\n", firsts[way], argv[i]);
		}
	}
	printf("%d models in %d profiles. Right as a gamepad, and as a joystick:\n", count,
	       argc - 1);
	for (int32_t score = 0; count > 0 && score < SCORES; score++)
		printf("%5.1f%% %5.1f%% %s\n", 100.0 * totals[0][score] / count,
		       100.0 * totals[1][score] / count, names[score]);
	return count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
