#include "config/sections/keys.h"
#include "input/mapping.h"

static bool
check_binding(const char *name, const char *value, char *error)
{
	return value[0] == '\0' || input_text_check(name, value, error, SETTING_ERROR_SIZE);
}

/* clang-format off */
#define SECTION struct control_settings
static const struct setting keys[] = {
	{ CHOICE(layout, "auto", "mame", "wasd"), .label = "Key layout",
	  .help = "The keyboard layout; auto is mame on a cabinet and wasd in the desktop window" },
	{ SWITCH("coin_keys", coin_keys, false), .label = "Keys 5-8 coins",
	  .help = "Keys 5 to 8, and a Picade's coin button, are coins. An I-PAC lets players type 5" },
	{ PERCENT(dead_zone, 0, 60, 20, 5), .label = "Dead zone",
	  .help = "How far an analogue stick moves before it counts, in percent" },
	{ PERCENT(spinner_sensitivity, 1, 1000, 100, 10), .label = "Spinner speed",
	  .help = "How far a spinner moves things, in percent" },
	{ SWITCH("spinner_invert", spinner_invert, false), .label = "Invert spinner",
	  .help = "Reverses spinners" },
	{ PERCENT(trackball_sensitivity, 1, 1000, 100, 10), .label = "Trackball speed",
	  .help = "How far a trackball or mouse moves things, in percent" },
	{ SWITCH("trackball_invert_x", trackball_invert_x, false), .label = "Invert ball X",
	  .help = "Swaps a trackball's left and right" },
	{ SWITCH("trackball_invert_y", trackball_invert_y, false), .label = "Invert ball Y",
	  .help = "Swaps a trackball's up and down" },
	{ TEXT(gamecontrollerdb), .standard_text = SETTINGS_GAMEPAD_FILE,
	  .help = "A file of stick and pad layouts in SDL's form, which come before the built-in ones" },
};
const struct setting key_for_bindings = { FIELD(texts[0]), .type = SETTING_TOKENS, .check = check_binding };
/* clang-format on */

const struct key_list controls_keys = {
	.name = "controls",
	.help = "Sticks, buttons, spinners and touch",
	.offset = offsetof(struct settings, controls),
	.settings = keys,
	.count = COUNT_OF(keys),
};
