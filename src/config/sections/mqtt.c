#include <string.h>

#include "config/sections/keys.h"

static bool
check_broker(const char *, const char *value, char *error)
{
	const char *colon = strchr(value, ':');

	/* An IPv6 address has several colons. */
	return (!strpbrk(value, " \t/@") && (!colon || strchr(colon + 1, ':'))) ||
	       key_refuse(error,
			  "takes a host's name or address alone; its port goes in the key port");
}

static bool
check_topic(const char *, const char *value, char *error)
{
	return (value[0] && value[0] != '$' && !strpbrk(value, " +#")) ||
	       key_refuse(error,
			  "takes a topic such as flipcade or route/north, with no space, + or #");
}

/* clang-format off */
#define SECTION struct mqtt_settings
static const struct setting keys[] = {
	{ TOKENS(broker, nullptr), .check = check_broker, .label = "Broker",
	  .help = "The broker's name or address. With none, nothing is published" },
	{ NUMBER("port", port, 0, 65535, 0), .zero = "usual", .label = "Port",
	  .help = "The broker's port; 0 is 8883, or 1883 without TLS" },
	{ SWITCH("tls", tls, true), .label = "TLS",
	  .help = "Whether to encrypt the connection and check the broker's certificate" },
	{ TEXT(ca_file),
	  .help = "The certificate that signed the broker's. With none, the system's are trusted" },
	{ TEXT(username), .label = "User name", .help = "The user that the broker knows" },
	{ TEXT(password), .secret = true, .label = "Password", .help = "That user's password" },
	{ TOKENS(topic, "flipcade"), .check = check_topic, .label = "Topic",
	  .help = "What this cabinet's topics start with" },
	{ NUMBER("interval", interval, 1, 3600, 30), .step = 5, .unit = "s", .label = "Interval",
	  .help = "Seconds from one report to the next" },
	{ SWITCH("home_assistant", home_assistant, true), .label = "Home Assistant",
	  .help = "Whether to publish what Home Assistant needs to discover the cabinet" },
};
/* clang-format on */

const struct key_list mqtt_keys = {
	.name = "mqtt",
	.help = "Publishes takings and health to an MQTT broker",
	.offset = offsetof(struct settings, mqtt),
	.settings = keys,
	.count = COUNT_OF(keys),
};
