#include "cores/core_info.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/fault.h"
#include "base/maths.h"
#include "base/text.h"

#define SUFFIX "_libretro"

/* Debian's, a build's from source, RetroPie's and those that RetroArch downloads. */
static const char *const core_folders[] = {
	"/usr/local/lib/libretro",       "/usr/lib/*/libretro",       "/usr/lib/libretro",
	"/opt/retropie/libretrocores/*", "~/.config/retroarch/cores",
};
static const char *const info_folders[] = { "/usr/local/share/libretro/info",
					    "/usr/share/libretro/info" };

static bool
has_word(const char *text, const char *separators, const char *word)
{
	for (; *text; text += strspn(text, separators)) {
		const size_t length = strcspn(text, separators);

		if (length == strlen(word) && strncasecmp(text, word, length) == 0)
			return true;
		text += length;
	}
	return false;
}

bool
core_extensions_have(const char *extensions, const char *file)
{
	const char *dot = strrchr(basename(file), '.');

	return dot && dot[1] && has_word(extensions, "|", dot + 1);
}

static bool
names_a_region(const char *description)
{
	static const char *const regions[] = { "JP", "US", "EU", "Japan", "USA", "Europe" };

	for (int32_t i = 0; i < COUNT_OF(regions); i++) {
		if (has_word(description, " ()/-", regions[i]))
			return true;
	}
	return false;
}

static void
take_firmware(struct core_info *info, const char *key, const char *value)
{
	char *part;
	const long index = strtol(key, &part, 10);

	if (part == key || index < 0 || index >= CORE_MAX_FIRMWARE)
		return;

	struct core_firmware *firmware = &info->firmware[index];

	info->firmware_count = int_max(info->firmware_count, (int32_t)index + 1);
	if (strcmp(part, "_path") == 0)
		text_copy(firmware->path, sizeof(firmware->path), value);
	else if (strcmp(part, "_opt") == 0)
		firmware->optional = strcasecmp(value, "true") == 0;
	else if (strcmp(part, "_desc") == 0)
		firmware->regional = names_a_region(value);
}

static void
take_value(struct core_info *info, const char *key, const char *value)
{
	if (strcmp(key, "supported_extensions") == 0) {
		text_copy(info->extensions, sizeof(info->extensions), value);
	} else if (strcmp(key, "systemid") == 0) {
		info->arcade |= has_word("arcade mame fb_alpha", " ", value);
	} else if (strcmp(key, "systemname") == 0 || strcmp(key, "categories") == 0) {
		info->arcade |= has_word(value, " ()|", "arcade");
	} else if (strcmp(key, "display_name") == 0) {
		info->arcade |= strncasecmp(value, "arcade", strlen("arcade")) == 0;
	} else if (strcmp(key, "license") == 0) {
		text_copy(info->licence, sizeof(info->licence), value);
		/* "MAME" is that project's licence from before 2016. */
		info->non_commercial = strcasestr(value, "commercial") || strstr(value, "-NC") ||
				       strcasecmp(value, "MAME") == 0;
	} else if (strcmp(key, "supports_no_game") == 0) {
		info->needs_no_game = strcasecmp(value, "true") == 0;
	} else if (strcmp(key, "hw_render") == 0) {
		info->needs_opengl = strcasecmp(value, "true") == 0;
	} else if (strcmp(key, "savestate_features") == 0) {
		info->partial_states = !has_word("serialized deterministic", " ", value);
	} else if (strncmp(key, "firmware", strlen("firmware")) == 0) {
		take_firmware(info, key + strlen("firmware"), value);
	}
}

static bool
read_info(struct core_info *info, const char *folder, int folder_length, const char *stem)
{
	char line[2 * CORE_PATH_SIZE], key[64], value[512];

	snprintf(line, sizeof(line), "%.*s/%s.info", folder_length, folder, stem);

	FILE *file = fopen(line, "re");

	if (!file)
		return false;
	while (fgets(line, sizeof(line), file)) {
		text_clean(line);
		text_mend(line);
		if (sscanf(line, " %63[a-z0-9_] = \"%511[^\"\r\n]", key, value) == 2 ||
		    sscanf(line, " %63[a-z0-9_] = %511[^\" \t\r\n]", key, value) == 2)
			take_value(info, key, value);
	}
	fclose(file);
	return true;
}

static bool
describe(struct core_info *info, const char *path)
{
	char stem[CORE_NAME_SIZE], *whole = realpath(path, nullptr);
	const char *name = basename(path), *dot = strrchr(name, '.');

	if (!whole)
		return false;
	*info = (struct core_info){};
	text_copy(info->path, sizeof(info->path), whole);
	free(whole);
	snprintf(stem, sizeof(stem), "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)),
		 name);
	text_copy(info->name, sizeof(info->name), stem);
	if (strstr(info->name, SUFFIX))
		*strstr(info->name, SUFFIX) = '\0';

	bool described = read_info(info, path, (int)(name - path), stem);

	for (int32_t i = 0; i < COUNT_OF(info_folders) && !described; i++)
		described = read_info(info, info_folders[i], CORE_PATH_SIZE, stem);
	return true;
}

/* With `file`, the core must also suit it. */
static bool
search_folder(struct core_info *info, const char *folder, const char *name, const char *file)
{
	char pattern[CORE_PATH_SIZE];
	glob_t paths = {};
	bool found = false;

	snprintf(pattern, sizeof(pattern), "%s/%s" SUFFIX ".so", folder, name);
	glob(pattern, GLOB_TILDE, nullptr, &paths);
	for (size_t i = 0; i < paths.gl_pathc && !found; i++)
		found = describe(info, paths.gl_pathv[i]) &&
			(!file ||
			 (!info->needs_opengl && core_extensions_have(info->extensions, file)));
	globfree(&paths);
	return found;
}

static bool
search(struct core_info *info, const char *name, const char *file)
{
	const char *chosen = getenv("LIBRETRO_DIRECTORY");
	bool found = chosen && search_folder(info, chosen, name, file);

	for (int32_t i = 0; i < COUNT_OF(core_folders) && !found; i++)
		found = search_folder(info, core_folders[i], name, file);
	return found;
}

bool
core_info_find(struct core_info *info, const char *core)
{
	char name[CORE_NAME_SIZE];

	if (strchr(core, '/'))
		return describe(info, core);
	text_copy(name, sizeof(name), core);
	if (strstr(name, SUFFIX))
		*strstr(name, SUFFIX) = '\0';
	/* Packages are named with hyphens, and their files in lower case with underscores. */
	for (char *letter = name; *letter; letter++) {
		if (*letter >= 'A' && *letter <= 'Z')
			*letter += 'a' - 'A';
		else if (*letter == '-')
			*letter = '_';
	}
	return search(info, name, nullptr) || search(info, core, nullptr);
}

bool
core_info_find_for_file(struct core_info *info, const char *file)
{
	return search(info, "*", file);
}

static const char *
missing_firmware(const struct core_info *info, const char *folder)
{
	const char *regional = nullptr;
	bool has_regional = false;
	char path[2 * CORE_PATH_SIZE];

	for (int32_t i = 0; i < info->firmware_count; i++) {
		const struct core_firmware *firmware = &info->firmware[i];

		if (firmware->optional || !firmware->path[0])
			continue;
		snprintf(path, sizeof(path), "%s/%s", folder, firmware->path);
		if (access(path, R_OK) == 0)
			has_regional |= firmware->regional;
		else if (!firmware->regional)
			return firmware->path;
		else if (!regional)
			regional = firmware->path;
	}
	return has_regional ? nullptr : regional;
}

bool
core_info_refuses(const struct core_info *info, const char *firmware, char *cause, size_t size)
{
	const char *missing = missing_firmware(info, firmware);

	if (info->needs_opengl)
		snprintf(cause, size, FAULT("the core %s needs OpenGL"), info->name);
	else if (missing)
		snprintf(cause, size, FAULT("the firmware %s is missing from %s"), missing,
			 firmware);
	return info->needs_opengl || missing;
}

bool
core_firmware_folder(char folder[static CORE_PATH_SIZE], const char *given, const char *game)
{
	/* Batocera and RetroPie keep it beside their roms folder. */
	static const char *const places[] = { "../bios", "../BIOS", "../../bios", "../../BIOS" };
	const char *slash = strrchr(game, '/'), *own = slash ? game : ".";
	const int length = slash ? (int)(slash - game) : 1;
	char *found = nullptr;

	text_copy(folder, CORE_PATH_SIZE, given);
	if (given[0])
		return true;
	for (int32_t i = 0; i < COUNT_OF(places) && !found; i++) {
		snprintf(folder, CORE_PATH_SIZE, "%.*s/%s", length, own, places[i]);
		found = realpath(folder, nullptr);
	}

	const bool beside = found != nullptr;

	snprintf(folder, CORE_PATH_SIZE, "%.*s", beside ? CORE_PATH_SIZE : length,
		 beside ? found : own);
	free(found);
	return beside;
}
