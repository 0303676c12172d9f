#include "config/sections/keys.h"

/* clang-format off */
#define SECTION struct venue_settings
static const struct setting keys[] = {
	{ TEXT(pictures), .standard_text = "/srv/roms/pictures", .label = "Pictures",
	  .help = "A folder of PNG and JPEG pictures for attract mode" },
	{ TEXT(logo), .label = "Logo",
	  .help = "A picture to show in place of the cabinet's name. With none, the one named logo in that folder" },
};
/* clang-format on */

const struct key_list venue_keys = {
	.name = "venue",
	.help = "Your own logo and pictures",
	.offset = offsetof(struct settings, venue),
	.settings = keys,
	.count = COUNT_OF(keys),
};
