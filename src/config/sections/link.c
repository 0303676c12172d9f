#include <stdlib.h>
#include <string.h>

#include "config/sections/keys.h"

static bool
check_relay([[maybe_unused]] const char *name, const char *value, char *error)
{
	const char *colon = strchr(value, ':');
	char *end = nullptr;
	const long port = colon ? strtol(colon + 1, &end, 10) : 1;

	return (!strpbrk(value, " \t/") && colon != value && port >= 1 && port <= 65535 &&
		(!end || *end == '\0')) ||
	       key_refuse(error, "takes HOST or HOST:PORT, such as 192.168.1.20:7460");
}

/* clang-format off */
#define SECTION struct link_settings
static const struct setting keys[] = {
	{ TEXT(key), .secret = true,
	  .help = "A long phrase that the linked cabinets share. With none, no socket is opened" },
	{ TOKENS(relay, nullptr), .check = check_relay,
	  .help = "The relay, as HOST:PORT. With none, cabinets find each other on the LAN" },
	{ NUMBER("port", port, 1, 65535, 7460),
	  .help = "The UDP port of this cabinet's own relay" },
};
/* clang-format on */

const struct key_list link_keys = {
	.name = "link",
	.help = "Linked play, which is off unless a key is set",
	.offset = offsetof(struct settings, link),
	.settings = keys,
	.count = COUNT_OF(keys),
};
