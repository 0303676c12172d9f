#include <string.h>

#include "base/words.h"
#include "config/sections/keys.h"

static bool
check_pin([[maybe_unused]] const char *name, const char *value, char *error)
{
	const size_t length = strlen(value);

	return length == 0 ||
	       (length >= 4 && length <= 8 && strspn(value, "0123456789") == length) ||
	       key_refuse(error, "takes 4 to 8 digits");
}

/* clang-format off */
#define SECTION struct cabinet_settings
static const struct setting keys[] = {
	{ CHOICE(language, LANGUAGE_CODES), .label = "Language",
	  .help = "The language of the words on the screen" },
	{ TEXT(name), .standard_text = "Flipcade", .label = "Name",
	  .help = "The name on the selector and the title screen" },
	{ TOKENS(games, nullptr),
	  .help = "The games and programs on offer, in order, with commas between; empty offers all" },
	{ TEXT(message), .label = "Message",
	  .help = "Your own line, shown in attract mode" },
	{ TIME(attract_after, 0, 30, 5), .label = "Attract after",
	  .help = "Idle seconds before attract mode starts; 0 is never" },
	{ TIME(idle_exit, 0, 60, 10), .label = "End idle game",
	  .help = "Seconds with no input before a game ends; 0 is never" },
	{ TIME(display_off_after, 0, 0, 300), .label = "Display off",
	  .help = "Idle seconds before the display goes off, until a control is touched; 0 is never" },
	{ SWITCH("continues", continues, true), .label = "Continues",
	  .help = "Whether a player who is out may continue" },
	{ CHOICE(initials, "filtered", "unfiltered", "off"), .label = "Initials",
	  .help = "Whether high scores take initials, and whether rude ones are refused" },
	{ NUMBER("initials_time", initials_time, 5, 300, 30), .step = 5, .unit = "s",
	  .label = "Initials time", .help = "Seconds to enter initials" },
	{ TOKENS(service_pin, nullptr), .check = check_pin, .secret = true, .label = "Service PIN",
	  .guard = GUARD_STICKY,
	  .help = "4 to 8 digits, asked for before the service menu or the set-up. Only an empty value clears it" },
	{ TOKENS(collector_pin, nullptr), .check = check_pin, .secret = true, .label = "Collector's PIN",
	  .help = "4 to 8 digits that open the Takings page, for whoever empties the box, and nothing else" },
	{ SWITCH("cocktail", cocktail, false), .label = "Cocktail table",
	  .help = "Players 2 and 4 sit opposite, and the picture turns to face whoever plays" },
	{ SWITCH("offer_setup", offer_setup, false),
	  .help = "Offer the set-up for a minute after every start. It asks for the PIN, if there is one" },
};
/* clang-format on */

const struct key_list cabinet_keys = {
	.name = "cabinet",
	.help = "What is on offer, and what happens when nobody plays",
	.offset = offsetof(struct settings, cabinet),
	.settings = keys,
	.count = COUNT_OF(keys),
};
