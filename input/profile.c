#include "input/profile.h"

#include <string.h>

#include "input/capabilities.h"
#include "input/gamepad_guess.h"

enum {
	VENDOR_ULTIMARC = 0xd209,
};

static const char virtual_prefix[] = INPUT_VIRTUAL_PREFIX;

static const char *const encoder_words[] = {
	"i-pac", "ipac", "j-pac", "ultimarc", "arcade", "xgaming", "keywiz", "encoder",
};

static const char *const kind_names[] = {
	[INPUT_KIND_STICK] = "stick",
	[INPUT_KIND_GAMEPAD] = "gamepad",
	[INPUT_KIND_HYBRID] = "keyboard and stick",
	[INPUT_KIND_KEYBOARD] = "keyboard",
	[INPUT_KIND_ENCODER] = "keyboard encoder",
	[INPUT_KIND_PICADE] = "Picade",
	[INPUT_KIND_BUTTONS] = "buttons",
	[INPUT_KIND_SPINNER] = "spinner",
	[INPUT_KIND_TRACKBALL] = "trackball or mouse",
	[INPUT_KIND_REMOTE] = "TV remote, if there is one",
	[INPUT_KIND_TOUCH] = "touch screen",
	[INPUT_KIND_SENSOR] = "motion sensor",
	[INPUT_KIND_TOUCHPAD] = "touchpad or tablet",
	[INPUT_KIND_SYSTEM] = "system switch",
	[INPUT_KIND_VIRTUAL] = "made for a launched program",
};

const char *
input_kind_name(enum input_kind kind)
{
	return kind_names[kind];
}

/* Every pair of axes has consecutive codes. */
static bool
has_pair(const struct libevdev *evdev, uint32_t type, uint32_t x)
{
	return libevdev_has_event_code(evdev, type, x) &&
	       libevdev_has_event_code(evdev, type, x + 1);
}

static int32_t
count_keys(const struct libevdev *evdev, uint32_t first, uint32_t last)
{
	int32_t count = 0;

	for (uint32_t code = first; code <= last; code++)
		count += has_key(evdev, code);
	return count;
}

static bool
has_stick_buttons(const struct libevdev *evdev)
{
	for (uint32_t code = BTN_0; code < KEY_CNT; code++) {
		if (input_is_stick_button(code) && has_key(evdev, code))
			return true;
	}
	return false;
}

/* udev's test for a keyboard. */
static bool
is_full_keyboard(const struct libevdev *evdev)
{
	return count_keys(evdev, KEY_ESC, KEY_S) == KEY_S - KEY_ESC + 1;
}

static bool
is_known_encoder(const struct libevdev *evdev)
{
	for (size_t i = 0; i < sizeof(encoder_words) / sizeof(encoder_words[0]); i++) {
		if (strcasestr(libevdev_get_name(evdev), encoder_words[i]))
			return true;
	}
	return libevdev_get_id_vendor(evdev) == VENDOR_ULTIMARC;
}

static bool
is_two_player_encoder(const struct libevdev *evdev)
{
	const char *name = libevdev_get_name(evdev);

	return strcasestr(name, "i-pac 2") || strcasestr(name, "mini-pac") ||
	       strcasestr(name, "j-pac");
}

/* A Picade has I and O, which are player 3's in MAME's layout, but neither K nor 1. */
static bool
is_picade(const struct libevdev *evdev)
{
	return has_key(evdev, KEY_I) && has_key(evdev, KEY_O) && has_key(evdev, KEY_UP) &&
	       !has_key(evdev, KEY_K) && !has_key(evdev, KEY_1);
}

/* A node with nothing else stays ungrabbed, so logind goes on serving it. */
static bool
has_only_system_keys(const struct libevdev *evdev)
{
	return count_keys(evdev, 1, KEY_MAX) ==
	       has_key(evdev, KEY_POWER) + has_key(evdev, KEY_POWER2) + has_key(evdev, KEY_SLEEP) +
		       has_key(evdev, KEY_WAKEUP) + has_key(evdev, KEY_SUSPEND);
}

static bool
is_surface(const struct libevdev *evdev)
{
	bool pressed = has_key(evdev, BTN_TOUCH) || has_key(evdev, BTN_LEFT);

	if (has_stick_buttons(evdev) || has_pair(evdev, EV_REL, REL_X) || is_full_keyboard(evdev))
		return false;
	return has_pair(evdev, EV_ABS, ABS_MT_POSITION_X) ||
	       (has_pair(evdev, EV_ABS, ABS_X) && pressed);
}

static enum input_kind
surface_kind(const struct libevdev *evdev)
{
	bool indirect =
		has_key(evdev, BTN_TOOL_FINGER) && !libevdev_has_property(evdev, INPUT_PROP_DIRECT);

	return indirect || has_key(evdev, BTN_TOOL_PEN) ? INPUT_KIND_TOUCHPAD : INPUT_KIND_TOUCH;
}

static bool
is_sensor(const struct libevdev *evdev)
{
	return libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER) ||
	       (has_axis(evdev, ABS_Z) && count_keys(evdev, 1, KEY_MAX) == 0);
}

static bool
is_stick(const struct libevdev *evdev)
{
	bool axes = has_pair(evdev, EV_ABS, ABS_X) || has_pair(evdev, EV_ABS, ABS_HAT0X);

	if (count_keys(evdev, BTN_DPAD_UP, BTN_DPAD_RIGHT) == 4)
		return true;
	if (has_stick_buttons(evdev))
		return axes || has_axis(evdev, ABS_X);
	return axes && count_keys(evdev, 1, KEY_MAX) == 0;
}

static enum input_kind
stick_kind(const struct libevdev *evdev)
{
	if (is_full_keyboard(evdev))
		return INPUT_KIND_HYBRID;
	if (has_key(evdev, BTN_SOUTH) && (has_axis(evdev, ABS_RX) || has_axis(evdev, ABS_RZ)))
		return INPUT_KIND_GAMEPAD;
	return INPUT_KIND_STICK;
}

static int32_t
spin_code(const struct libevdev *evdev)
{
	static const uint16_t codes[] = { REL_X, REL_Y, REL_DIAL, REL_WHEEL };

	if (has_pair(evdev, EV_REL, REL_X))
		return -1;
	for (size_t i = 0; i < sizeof(codes) / sizeof(codes[0]); i++) {
		/* Media keys often come with a wheel or dial that nothing turns. */
		if (libevdev_has_event_code(evdev, EV_REL, codes[i]) &&
		    (codes[i] <= REL_Y || !has_key(evdev, KEY_VOLUMEUP)))
			return codes[i];
	}
	return -1;
}

static enum input_kind
kind_of(const struct libevdev *evdev)
{
	if (strncmp(libevdev_get_name(evdev), virtual_prefix, strlen(virtual_prefix)) == 0)
		return INPUT_KIND_VIRTUAL;
	if (libevdev_get_id_bustype(evdev) == BUS_CEC)
		return INPUT_KIND_REMOTE;
	if (is_sensor(evdev))
		return INPUT_KIND_SENSOR;
	if (is_surface(evdev))
		return surface_kind(evdev);
	if (is_stick(evdev))
		return stick_kind(evdev);
	if (is_full_keyboard(evdev))
		return is_known_encoder(evdev) ? INPUT_KIND_ENCODER : INPUT_KIND_KEYBOARD;
	if (is_picade(evdev))
		return INPUT_KIND_PICADE;
	if (has_pair(evdev, EV_REL, REL_X))
		return INPUT_KIND_TRACKBALL;
	if (spin_code(evdev) >= 0)
		return INPUT_KIND_SPINNER;
	return has_only_system_keys(evdev) ? INPUT_KIND_SYSTEM : INPUT_KIND_BUTTONS;
}

/* libinput would drop a joystick's buttons, a lone axis, and the motion of a buttonless ball. */
static bool
suits_libinput(const struct libevdev *evdev, const struct input_profile *profile)
{
	if (profile->kind == INPUT_KIND_TOUCH)
		return true;
	if (input_kind_has_stick(profile->kind) || has_stick_buttons(evdev) || profile->spin >= 0)
		return false;
	return profile->trackball ? has_key(evdev, BTN_LEFT) : is_full_keyboard(evdev);
}

/* The kernel's gpio-keys driver is on the host bus, and GPIO joystick drivers claim a parallel
 * port. */
static bool
is_gpio(const struct libevdev *evdev)
{
	return libevdev_get_id_bustype(evdev) == BUS_HOST ||
	       libevdev_get_id_bustype(evdev) == BUS_PARPORT;
}

struct input_profile
input_profile_of(const struct libevdev *evdev)
{
	struct input_profile profile = {
		.kind = kind_of(evdev),
		.wired = is_gpio(evdev) || is_known_encoder(evdev),
		.desk = is_full_keyboard(evdev) && !is_known_encoder(evdev),
		.trackball = has_pair(evdev, EV_REL, REL_X),
		.spin = spin_code(evdev),
		.two_players = is_two_player_encoder(evdev),
		.gamepad.look = { -1, -1 },
	};

	profile.suits_libinput = suits_libinput(evdev, &profile);
	return profile;
}
