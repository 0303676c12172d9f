#include "config/sections/keys.h"

/* clang-format off */
#define SECTION struct audio_settings
static const struct setting keys[] = {
	{ TOKENS(device, "auto"),
	  .help = "auto, or an ALSA device; flipcade doctor lists them" },
	{ PERCENT(volume, 0, 100, 70, 5), .label = "Volume",
	  .help = "The volume" },
	{ PERCENT(attract_volume, 0, 100, 40, 5), .label = "Attract volume",
	  .help = "The volume in attract mode, as a percentage of the one above" },
	{ PERCENT(music_volume, 0, 100, 100, 5), .label = "Music volume",
	  .help = "How loud the music is beside the other sounds" },
};
/* clang-format on */

const struct key_list audio_keys = {
	.name = "audio",
	.help = "The speaker",
	.offset = offsetof(struct settings, audio),
	.settings = keys,
	.count = COUNT_OF(keys),
};
