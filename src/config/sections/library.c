#include "config/sections/keys.h"

/* clang-format off */
#define SECTION struct library_settings
static const struct setting keys[] = {
	{ TEXT(folders), .standard_text = "/srv/roms",
	  .help = "Top folders, with commas between, each holding a folder for each system" },
	{ SWITCH("sticks", sticks, true), .label = "USB sticks",
	  .help = "Whether the games on a USB stick are offered too" },
	{ CHOICE(offer, "all", "chosen"), .label = "Offer",
	  .help = "All games but the hidden ones, or only those chosen in the service menu" },
};
/* clang-format on */

const struct key_list library_keys = {
	.name = "library",
	.help = "Where your collection of other games is",
	.offset = offsetof(struct settings, library),
	.settings = keys,
	.count = COUNT_OF(keys),
};
