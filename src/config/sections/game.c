#include "config/sections/keys.h"

/* clang-format off */
/* After the game's own options. The last is left out for a game that has no levels. */
#define SECTION struct game_settings
static const struct setting keys[] = {
	{ PRICE },
	{ TEXT(levels), .help = "A folder of your own levels, played after the built-in ones" },
};
/* clang-format on */

const struct key_list game_keys = {
	.name = "game",
	.help = "A built-in game's options",
	.offset = offsetof(struct settings, games),
	.settings = keys,
	.count = COUNT_OF(keys),
};
