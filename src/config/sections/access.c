#include "config/sections/keys.h"

/* clang-format off */
#define SECTION struct access_settings
static const struct setting keys[] = {
	{ PERCENT(speed, 30, 100, 100, 10), .label = "Game speed",
	  .help = "How fast the built-in games run" },
	{ SWITCH("no_losing", no_losing, false), .label = "Nobody loses",
	  .help = "Mistakes cost nothing in the built-in games" },
	{ NUMBER("turn_time", turn_time, 30, 3600, 180), .step = 30, .unit = "s", .label = "Turn time",
	  .help = "Seconds in a turn that cannot be lost, if it was paid for or others are waiting" },
	{ SWITCH("steady", steady, false), .label = "Steady picture",
	  .help = "No shake and no flashes" },
	{ SWITCH("one_switch", one_switch, false), .label = "One switch",
	  .help = "Button A alone chooses a game and plays it" },
	{ NUMBER("scan_time", scan_time, 1, 10, 3), .unit = "s", .label = "Scan time",
	  .help = "Seconds for which each choice is offered to a player with one switch" },
};
/* clang-format on */

const struct key_list access_keys = {
	.name = "access",
	.help = "Slower, gentler and one-switch play",
	.offset = offsetof(struct settings, access),
	.settings = keys,
	.count = COUNT_OF(keys),
};
