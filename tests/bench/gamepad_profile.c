#include "tests/bench/gamepad_profile.h"

#include <ini.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

#define AXIS(name) (1u << ABS_##name)
#define KEY(name) (1u << (BTN_##name - BTN_SOUTH))
#define HAT (AXIS(HAT0X) | AXIS(HAT0Y))
#define LEFT_STICK (AXIS(X) | AXIS(Y))
#define STICKS (LEFT_STICK | AXIS(RX) | AXIS(RY))
#define SIX_AXES (STICKS | AXIS(Z) | AXIS(RZ))
#define FACE_AND_MENU (KEY(A) | KEY(B) | KEY(X) | KEY(Y) | KEY(SELECT) | KEY(START))
#define CLICKS (KEY(THUMBL) | KEY(THUMBR))
#define XBOX_360 (FACE_AND_MENU | CLICKS | KEY(TL) | KEY(TR) | KEY(MODE))
#define FULL_PAD (XBOX_360 | KEY(TL2) | KEY(TR2))

enum {
	HID_BLOCK = 16, /* buttons, after which hid-input.c goes on from BTN_TRIGGER_HAPPY */
	VENDOR_SONY = 0x054c,
	VENDOR_NINTENDO = 0x057e,
	VENDOR_VALVE = 0x28de,
};

/* RetroArch counts the keys below BTN_SOUTH first. */
struct shape {
	int32_t keys_before;
	uint32_t keys, axes;
};

/* RetroArch's "b" is the bottom button. */
static const char *const button_keys[CONTROL_BUTTONS] = {
	[CONTROL_A] = "input_b_btn",         [CONTROL_B] = "input_a_btn",
	[CONTROL_C] = "input_y_btn",         [CONTROL_D] = "input_x_btn",
	[CONTROL_START] = "input_start_btn", [CONTROL_BACK] = "input_select_btn",
	[CONTROL_E] = "input_l_btn",         [CONTROL_F] = "input_r_btn",
};

static bool
matches(const char *text, const char *pattern)
{
	regex_t compiled;

	if (regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
		abort();

	const bool found = regexec(&compiled, text, 0, nullptr, 0) == 0;

	regfree(&compiled);
	return found;
}

static int32_t *
number_for(struct profile *profile, const char *key)
{
	const struct {
		const char *key;
		int32_t *number;
	} others[] = {
		{ "input_vendor_id", &profile->vendor },
		{ "input_product_id", &profile->product },
		{ "input_l3_btn", &profile->left_click },
		{ "input_menu_toggle_btn", &profile->home },
		{ "input_r_x_plus_axis", &profile->look_x },
		{ "input_r_y_plus_axis", &profile->look_y },
	};

	for (int32_t i = 0; i < COUNT_OF(others); i++) {
		if (strcmp(key, others[i].key) == 0)
			return others[i].number;
	}
	for (int32_t button = 0; button < CONTROL_BUTTONS; button++) {
		if (button_keys[button] && strcmp(key, button_keys[button]) == 0)
			return &profile->buttons[button];
	}
	return nullptr;
}

static int
read_setting(void *data, const char *, const char *key, const char *value)
{
	struct profile *profile = data;
	int32_t *kept = number_for(profile, key);
	char *end;

	value += *value == '"';

	const int32_t number = abs((int32_t)strtol(value, &end, 10));
	const int length = (int)strcspn(value, "\"");

	if (strcmp(key, "input_device") == 0)
		snprintf(profile->name, sizeof(profile->name), "%.*s", length, value);
	if (strcmp(key, "input_device_display_name") == 0)
		snprintf(profile->title, sizeof(profile->title), "%.*s", length, value);
	profile->has_hat |= strncmp(value, "h0", 2) == 0;
	if (end == value)
		return 1;
	if (kept)
		*kept = number;
	if (matches(key, "_axis$"))
		profile->axis_count = int_max(profile->axis_count, number + 1);
	if (matches(key, "^input_[lr]2?_axis$"))
		profile->pulled_axes |= 1u << number % 32;
	if (matches(key, "_btn$") && number < PROFILE_MOST_BUTTONS)
		profile->button_count = int_max(profile->button_count, number + 1);
	return 1;
}

bool
profile_read(struct profile *profile, const char *path)
{
	*profile =
		(struct profile){ path, .left_click = -1, .home = -1, .look_x = -1, .look_y = -1 };
	memset(profile->buttons, -1, sizeof(profile->buttons));
	ini_parse(path, read_setting, profile);
	return profile->vendor && profile->product && profile->buttons[CONTROL_A] >= 0 &&
	       profile->buttons[CONTROL_START] >= 0;
}

bool
profile_is_called(const struct profile *profile, const char *pattern)
{
	return matches(basename(profile->path), pattern) || matches(profile->name, pattern) ||
	       matches(profile->title, pattern);
}

static bool
has_menu_at(const struct profile *profile, int32_t select, int32_t start)
{
	return profile->buttons[CONTROL_START] == start &&
	       (profile->buttons[CONTROL_BACK] == select || profile->buttons[CONTROL_BACK] < 0);
}

/*
 * From xpad.c, hid-sony.c, hid-playstation.c, hid-nintendo.c, hid-wiimote-modules.c and hid-steam.c
 * of Linux 6.12. Drivers put Home before the sticks' clicks, and plain HID pads put it after them.
 */
static struct shape
driver_shape(const struct profile *profile)
{
	const bool xbox_triggers = profile->pulled_axes == (1u << 2 | 1u << 5);
	const int32_t vendor = profile->vendor;

	if (has_menu_at(profile, 6, 7) && xbox_triggers && profile->buttons[CONTROL_D] == 4)
		return (struct shape){ 0, FACE_AND_MENU | CLICKS | KEY(C) | KEY(Z),
				       SIX_AXES | HAT };
	if (has_menu_at(profile, 6, 7) && profile->left_click != 8 &&
	    (xbox_triggers || profile->left_click == 9))
		return (struct shape){ 0, XBOX_360, SIX_AXES | HAT };
	if (has_menu_at(profile, 8, 9) && (profile->left_click == 11 || profile->home == 10) &&
	    profile->buttons[CONTROL_A] == 0)
		return (struct shape){ 0, FULL_PAD,
				       (profile->look_x == 3 || vendor == VENDOR_SONY ? SIX_AXES
										      : STICKS) |
					       (profile->has_hat ? HAT : 0) };
	if (vendor == VENDOR_NINTENDO && has_menu_at(profile, 9, 10))
		return (struct shape){ 0, FULL_PAD | KEY(Z), STICKS | HAT };
	if (vendor == VENDOR_NINTENDO && profile->product == 0x2017 && has_menu_at(profile, 8, 9))
		return (struct shape){ 0, FULL_PAD & ~CLICKS & ~KEY(MODE), HAT };
	if (vendor == VENDOR_VALVE && has_menu_at(profile, 10, 11))
		return (struct shape){ 2, FULL_PAD, STICKS | HAT };
	if (vendor == VENDOR_VALVE && has_menu_at(profile, 11, 12))
		return (struct shape){ 3, FULL_PAD, STICKS | HAT };
	return (struct shape){};
}

/*
 * Android wants a gamepad whose face buttons are numbers 0, 1, 3 and 4, and Start 11. Returns how
 * many other keys come before those, such as a mouse's, or -1 if it is not such a pad.
 */
static int32_t
keys_before_androids(const struct profile *profile)
{
	const int32_t *at = profile->buttons, before = at[CONTROL_START] - 11;

	for (enum control_button button = CONTROL_A; button <= CONTROL_D; button++) {
		const int32_t place = at[button] - before;

		if (before < 0 || (at[button] >= 0 && (place < 0 || place == 2 || place > 4)))
			return -1;
	}
	return at[CONTROL_E] == before + 6 || at[CONTROL_E] < 0 ? before : -1;
}

/* Triggers that follow a right stick on Z and RZ can only be the pedals. */
static uint32_t
plain_axes(const struct profile *profile)
{
	const bool look_follows = int_min(profile->look_x, profile->look_y) == 2 &&
				  int_max(profile->look_x, profile->look_y) == 3;
	uint32_t axes = profile->axis_count > 2 ? LEFT_STICK | AXIS(Z) : LEFT_STICK;

	if (profile->axis_count > 3)
		axes |= AXIS(RZ);
	if (profile->axis_count > 4)
		axes |= look_follows ? AXIS(GAS) | AXIS(BRAKE) : AXIS(RX);
	if (profile->axis_count > 5 && !look_follows)
		axes |= AXIS(RY);
	return axes | (profile->has_hat ? HAT : 0);
}

/* The PlayStation 3 and 4 take only gamepads, with Home as the thirteenth button. */
static bool
is_for_playstation(const struct profile *profile)
{
	return has_menu_at(profile, 8, 9) && profile->buttons[CONTROL_A] == 1 &&
	       (profile->home == 12 || matches(profile->name, "for PS[34]|by Sony"));
}

/* The two readings are a gamepad and a joystick; or, for Android, as listed and with all 16. */
static void
list_plain_keys(uint16_t *codes, const struct profile *profile, int32_t reading)
{
	const int32_t android = keys_before_androids(profile), before = int_max(android, 0);
	const bool playstation = is_for_playstation(profile);
	const int32_t first = android >= 0 || playstation || !reading ? BTN_GAMEPAD : BTN_JOYSTICK;
	const int32_t fewest = playstation ? 13 : android >= 0 && reading ? HID_BLOCK : 0;
	const int32_t count = int_max(profile->button_count - before, fewest);

	for (int32_t i = 0; i < before; i++)
		codes[i] = (uint16_t)(BTN_MISC + i);
	for (int32_t i = 0; i < count && before + i < PROFILE_MOST_BUTTONS; i++)
		codes[before + i] =
			(uint16_t)(i < HID_BLOCK ? first + i : BTN_TRIGGER_HAPPY + i - HID_BLOCK);
}

static void
list_drivers_keys(uint16_t *codes, struct shape shape)
{
	for (int32_t i = 0; i < shape.keys_before; i++)
		*codes++ = (uint16_t)(BTN_THUMB + i);
	for (int32_t i = 0; i < HID_BLOCK; i++) {
		if (shape.keys >> i & 1)
			*codes++ = (uint16_t)(BTN_SOUTH + i);
	}
}

struct profile_copy
profile_copy(const struct profile *profile, int32_t reading)
{
	static const struct input_absinfo range = { .maximum = 255, .value = 128 };
	const struct shape shape = driver_shape(profile);
	const uint32_t axes = shape.keys ? shape.axes : plain_axes(profile);
	struct profile_copy copy = { libevdev_new(), {} };

	if (shape.keys)
		list_drivers_keys(copy.codes, shape);
	else
		list_plain_keys(copy.codes, profile, reading);
	libevdev_set_name(copy.evdev, profile->name);
	libevdev_set_id_bustype(copy.evdev, matches(basename(profile->path), "[ _]BT|bluetooth")
						    ? BUS_BLUETOOTH
						    : BUS_USB);
	libevdev_set_id_vendor(copy.evdev, profile->vendor);
	libevdev_set_id_product(copy.evdev, profile->product);
	/* The version is not recorded, so it is one that no layout has. */
	libevdev_set_id_version(copy.evdev, 0x0123);
	for (int32_t i = 0; i < PROFILE_MOST_BUTTONS && copy.codes[i]; i++)
		libevdev_enable_event_code(copy.evdev, EV_KEY, copy.codes[i], nullptr);
	for (uint32_t code = 0; code <= ABS_HAT0Y; code++) {
		if (axes >> code & 1)
			libevdev_enable_event_code(copy.evdev, EV_ABS, code, &range);
	}
	return copy;
}
