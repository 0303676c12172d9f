#include <ctype.h>
#include <string.h>

#include "config/sections/keys.h"

#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
constexpr size_t SHORTEST_WIFI_PASSWORD = 8;
/* In base 64, the length of an Ed25519 key. */
constexpr size_t SHORTEST_SSH_KEY = 68;

static bool
is_zone(const char *name)
{
	char path[SETTINGS_PATH_SIZE], magic[4] = {};

	snprintf(path, sizeof(path), SYSTEM_ZONE_FOLDER "/%s", name);

	FILE *file =
		isupper((unsigned char)name[0]) && !strchr(name, '.') ? fopen(path, "re") : nullptr;

	if (!file)
		return false;

	const bool whole = fread(magic, sizeof(magic), 1, file) == 1;

	fclose(file);
	return whole && memcmp(magic, "TZif", sizeof(magic)) == 0;
}

static bool
check_zone([[maybe_unused]] const char *name, const char *value, char *error)
{
	return !value[0] || is_zone(value) ||
	       key_refuse(error,
			  "takes a region and a large city, spelt as in Europe/London or "
			  "America/New_York");
}

static bool
check_password([[maybe_unused]] const char *name, const char *value, char *error)
{
	const size_t length = strlen(value);

	if (length == SYSTEM_WIFI_KEY_LENGTH ? strspn(value, "0123456789abcdefABCDEF") == length
					     : length == 0 || length >= SHORTEST_WIFI_PASSWORD)
		return true;
	return key_refuse(error, "takes 8 to 63 characters, or 64 hexadecimal digits");
}

static bool
check_country([[maybe_unused]] const char *name, const char *value, char *error)
{
	return !value[0] ||
	       (isalpha((unsigned char)value[0]) && isalpha((unsigned char)value[1]) &&
		!value[2]) ||
	       key_refuse(error, "takes two letters, such as GB or US");
}

static bool
is_public_key(const char *line)
{
	const char *key = line + strcspn(line, " ");

	key += strspn(key, " ");

	const size_t length = strspn(key, BASE64);

	return (strncmp(line, "ssh-", 4) == 0 || strncmp(line, "ecdsa-", 6) == 0 ||
		strncmp(line, "sk-", 3) == 0) &&
	       length >= SHORTEST_SSH_KEY && length % 4 == 0 && strchr(" \t", key[length]);
}

static bool
check_ssh_key([[maybe_unused]] const char *name, const char *value, char *error)
{
	return !value[0] || is_public_key(value) ||
	       key_refuse(error, "takes the whole line of a .pub file, as in ssh-ed25519 AAAA...");
}

/* clang-format off */
#define SECTION struct system_settings
static const struct setting keys[] = {
	{ TOKENS(time_zone, nullptr), .check = check_zone,
	  .help = "The time zone, such as Europe/London or America/New_York" },
	{ TEXT(wifi_name),
	  .help = "The Wi-Fi network to join. With none, Wi-Fi stays off" },
	{ TEXT(wifi_password), .check = check_password, .secret = true,
	  .help = "Its password. Put it in quotes if it has spaces" },
	{ TOKENS(wifi_country, nullptr), .check = check_country,
	  .help = "Two letters, such as GB or US, which decide the channels that Wi-Fi may use" },
	{ TEXT(ssh_key), .check = check_ssh_key,
	  .help = "A public key that may log in as root. With none, SSH stays off" },
};
/* clang-format on */

const struct key_list system_keys = {
	.name = "system",
	.help = "The time zone and the network. Only the card image reads these, when it starts",
	.offset = offsetof(struct settings, system),
	.settings = keys,
	.count = COUNT_OF(keys),
};
