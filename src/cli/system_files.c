#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/command.h"
#include "config/config.h"
#include "config/loaded.h"

typedef void printer_fn(FILE *file, const struct system_settings *system);

static void
print_zone(FILE *file, const struct system_settings *system)
{
	fprintf(file, SYSTEM_ZONE_FOLDER "/%s\n", system->time_zone);
}

static void
print_ssh_key(FILE *file, const struct system_settings *system)
{
	fprintf(file, "%s\n", system->ssh_key);
}

/* wpa_supplicant takes all up to a line's last quote as the password, so it needs no escapes. */
static void
print_wifi(FILE *file, const struct system_settings *system)
{
	const char *password = system->wifi_password, *country = system->wifi_country;
	const char *quote = strlen(password) == SYSTEM_WIFI_KEY_LENGTH ? "" : "\"";

	/* The kernel's list of radio rules has no UK. */
	if (strcasecmp(country, "UK") == 0)
		country = "GB";
	if (country[0])
		fprintf(file, "country=%c%c\n", toupper(country[0]), toupper(country[1]));
	fputs("network={\nssid=", file);
	for (const char *letter = system->wifi_name; *letter; letter++)
		fprintf(file, "%02x", (unsigned char)*letter);
	fputs("\nscan_ssid=1\n", file);
	if (password[0])
		fprintf(file, "key_mgmt=WPA-PSK WPA-PSK-SHA256\nieee80211w=1\npsk=%s%s%s\n", quote,
			password, quote);
	else
		fputs("key_mgmt=NONE\n", file);
	fputs("}\n", file);
}

static bool
write_file(const char *folder, const char *name, printer_fn *print,
	   const struct system_settings *system)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", folder, name);

	FILE *file = fopen(path, "we");

	if (file)
		print(file, system);
	if (file && fclose(file) == 0)
		return true;
	cli_error(CLI_FAILED, "cannot write %s: %s", path, strerror(errno));
	return false;
}

/* Without its password, the cabinet would join any open network that took the name. */
static bool
password_is_in_doubt(const struct config *config)
{
	bool doubted = false;

	for (int32_t i = 0; i < CONFIG_LAYERS; i++)
		doubted |= layer_doubts(&config->layers[i], "system.wifi_password");
	return doubted && !config->settings.system.wifi_password[0];
}

/* Root runs this, so it reads only the config files and nothing that the cabinet can write. */
static enum cli_status
run(const struct cli_arguments *arguments)
{
	struct config *config =
		config_load(&(struct config_source){ .file = arguments->config }, nullptr);
	const struct system_settings *system = &config->settings.system;
	const char *folder = arguments->operand;
	bool written = true;

	umask(0077);
	if (system->time_zone[0])
		written &= write_file(folder, "time-zone", print_zone, system);
	if (system->wifi_name[0] && !password_is_in_doubt(config))
		written &= write_file(folder, "wpa_supplicant.conf", print_wifi, system);
	if (system->ssh_key[0])
		written &= write_file(folder, "authorized_keys", print_ssh_key, system);
	config_free(config);
	return written ? CLI_OK : CLI_FAILED;
}

const struct command system_files_command = {
	.name = "system-files",
	.operand = "FOLDER",
	.summary = "Write what [system] asks for as files, for the card image's boot",
	.hidden = true,
	.run = run,
};
