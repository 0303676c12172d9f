#include <strings.h>

#include "config/sections/keys.h"

static bool
check_mode([[maybe_unused]] const char *name, const char *value, char *error)
{
	const char *problem = display_mode_problem(value);

	return !problem || key_refuse(error, problem);
}

static bool
check_aspect([[maybe_unused]] const char *name, const char *value, char *error)
{
	return strcasecmp(value, "auto") == 0 || settings_aspect(value).width > 0 ||
	       key_refuse(error, "takes auto or a ratio such as 4:3");
}

/* clang-format off */
#define SECTION struct display_settings
static const struct setting keys[] = {
	{ CHOICE(rotate, "auto", "0", "90", "180", "270"), .standard = SETTINGS_ROTATE_AUTO,
	  .values = (const int32_t[]){ SETTINGS_ROTATE_AUTO, 0, 90, 180, 270 }, .label = "Rotate",
	  .help = "Degrees clockwise; auto follows the panel's own hint" },
	{ PERCENT(overscan, 0, 10, 0, 1), .label = "Overscan",
	  .help = "Keeps text this many percent in from each edge, for a TV that crops the picture" },
	{ SWITCH("scanlines", scanlines, false), .label = "Scanlines",
	  .help = "Dark lines between the rows of pixels" },
	{ TOKENS(connector, "auto"),
	  .help = "The output to use, such as HDMI-A-2; flipcade doctor lists them" },
	{ TOKENS(mode, "auto"), .check = check_mode,
	  .help = "auto, a size such as 1280x720 or 1280x720@50, or an X11 modeline" },
	{ TOKENS(aspect, "auto"), .check = check_aspect,
	  .help = "The screen's shape, such as 4:3, for a mode whose pixels are not square" },
	{ CHOICE(scaling, "auto", "plane", "mixed", "cpu"),
	  .help = "The first way to try of enlarging the picture" },
	{ SWITCH("early_flip", early_flip, true),
	  .help = "Cuts lag by finishing a large frame just ahead of the scan; turn off if it tears" },
};
/* clang-format on */

const struct key_list display_keys = {
	.name = "display",
	.help = "The screen",
	.offset = offsetof(struct settings, display),
	.settings = keys,
	.count = COUNT_OF(keys),
};
