#include "config/sections/keys.h"

/* clang-format off */
/* After the game's own options. The last two are left out for a game that has no levels. */
#define SECTION struct game_settings
static const struct setting keys[] = {
	{ PRICE },
	{ TEXT(levels), .help = "A folder of your own levels. Bricks and Bugs play them before the built-in ones, and Maze after" },
	{ SWITCH("only_own_levels", only_own_levels, false), .help = "Leaves out the built-in levels, as long as that folder has a good one" },
};
/* clang-format on */

const struct key_list game_keys = {
	.name = "game",
	.help = "A built-in game's options",
	.offset = offsetof(struct settings, games),
	.settings = keys,
	.count = COUNT_OF(keys),
};
