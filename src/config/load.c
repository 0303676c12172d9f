#include "config/loaded.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/fault.h"
#include "config/clashes.h"
#include "config/game_list.h"
#include "config/reader.h"
#include "config/value.h"

#define GAMES_KEY "cabinet.games"

const char *const config_standard_files[CONFIG_LAYERS] = { "/etc/flipcade.ini",
							   "/boot/firmware/flipcade.ini" };

const struct entry *
config_entry(const struct config *config, const char *key, const struct layer **layer)
{
	for (int32_t i = CONFIG_LAYERS - 1; i >= 0; i--) {
		const struct entry *entry = layer_find(&config->layers[i], key);

		if (entry && layer)
			*layer = &config->layers[i];
		if (entry)
			return entry;
	}
	return nullptr;
}

static const char *
last_good_path(char path[PATH_MAX], const char *folder, int32_t layer)
{
	snprintf(path, PATH_MAX, "%s/last-good-%d.txt", folder, layer + 1);
	return path;
}

void
config_drop_last_good(const char *folder)
{
	char path[PATH_MAX];

	for (int32_t i = 0; i < CONFIG_LAYERS; i++)
		unlink(last_good_path(path, folder, i));
}

static void
load_last_good(struct layer *last_good, int32_t index, const struct config_source *source,
	       const struct config *previous)
{
	char path[PATH_MAX];

	if (previous) {
		layer_doubt(last_good, "", 0);
		layer_fill_gaps(last_good, &previous->layers[index]);
	} else if (source->folder) {
		layer_load(last_good, last_good_path(path, source->folder, index));
	}
}

static bool
has_text(const struct config *config, const struct section *section, const char *name)
{
	char key[SETTING_KEY_SIZE];

	snprintf(key, sizeof(key), "%s.%s", section->name, name);

	const struct entry *entry = config_entry(config, key, nullptr);

	return entry && entry->value[0];
}

/* Returns why the program cannot be added, or nullptr. */
static const char *
add_program(struct config *config, const struct section *section)
{
	struct settings *settings = &config->settings;

	if (!has_text(config, section, "command") && !has_text(config, section, "core") &&
	    !system_find(section_subject(section)))
		return FAULT("has no command or core");
	if (settings->program_count == SETTINGS_MAX_PROGRAMS)
		return FAULT("is one too many: the most is 64 programs");
	snprintf(settings->programs[settings->program_count++].name, SETTINGS_NAME_SIZE, "%s",
		 section_subject(section));
	value_set_defaults(settings, section);
	return nullptr;
}

static void
add_programs(struct config *config, const struct layer *layer)
{
	struct section reported = {};

	for (const struct entry *entry = layer->entries; entry < layer->entries + layer->count;
	     entry++) {
		struct setting setting;

		if (!setting_find(entry->key, &setting) ||
		    section_offset(&config->settings, &setting.section) >= 0 ||
		    strcmp(setting.section.name, reported.name) == 0)
			continue;

		const char *problem = add_program(config, &setting.section);

		reported = setting.section;
		if (problem)
			problems_add(&config->problems, layer->path, entry->line, "[%s] %s",
				     reported.name, problem);
	}
}

static void
add_systems(struct settings *settings)
{
	char name[SECTION_NAME_SIZE];
	struct section section;

	for (int32_t i = 0; i < SYSTEM_COUNT; i++) {
		snprintf(name, sizeof(name), "program.%s", system_at(i)->name);
		if (!section_find(name, &section) || section_offset(settings, &section) >= 0)
			continue;
		snprintf(
			settings->programs[settings->program_count + settings->system_count++].name,
			SETTINGS_NAME_SIZE, "%s", system_at(i)->name);
		value_set_defaults(settings, &section);
	}
}

static bool
check_game_name(struct config *config, const struct layer *layer, int32_t line, const char *name)
{
	const struct settings *settings = &config->settings;
	struct suggestion meant = { .typed = name };

	if (registry_find(name) >= 0 || settings_find_program(settings, name) >= 0)
		return true;
	for (int32_t i = 0; i < registry_count(); i++)
		suggestion_try(&meant, registry_game(i)->name);
	for (int32_t i = 0; i < settings->program_count; i++)
		suggestion_try(&meant, settings->programs[i].name);
	if (meant.name[0])
		problems_add(&config->problems, layer->path, line,
			     "%s: there is no game or program '%s'; did you mean '%s'?", GAMES_KEY,
			     name, meant.name);
	else
		problems_add(&config->problems, layer->path, line,
			     "%s: there is no game or program '%s'", GAMES_KEY, name);
	return false;
}

/* This one value can be judged only once every program is known. */
static void
check_games(struct config *config, struct layer *layer)
{
	const struct entry *entry = layer_find(layer, GAMES_KEY);
	char name[SECTION_NAME_SIZE];
	bool good = true;

	if (!entry || entry->state != ENTRY_READ)
		return;
	for (const char *list = entry->value; game_list_next_name(&list, name);)
		good &= check_game_name(config, layer, entry->line, name);
	if (!good)
		layer_put(layer, GAMES_KEY, nullptr, entry->line, ENTRY_BAD);
}

/* Whether a price, the mode or the PIN would go with these values, as no file gives the same. */
static bool
holds_only_copy(const struct config *config, const struct layer *last_good)
{
	for (const struct entry *old = last_good->entries;
	     old < last_good->entries + last_good->count; old++) {
		const struct entry *now = config_entry(config, old->key, nullptr);
		struct setting setting;

		if (old->value && setting_find(old->key, &setting) && setting.guard != GUARD_NONE &&
		    !(now && strcmp(now->value, old->value) == 0))
			return true;
	}
	return false;
}

/*
 * A power cut or a card pulled too soon leaves a file blank. Deleting a file, or all its keys, is
 * taken as meant unless money depends on it.
 */
static void
doubt_if_emptied(struct config *config, struct layer *layer, const struct layer *last_good)
{
	if (layer->count > 0 ||
	    !((layer->blank && layer_has_values(last_good)) || holds_only_copy(config, last_good)))
		return;
	layer_doubt(layer, "", 1);
	problems_add(
		&config->problems, layer->path, 1,
		access(layer->path, F_OK) == 0
			? FAULT("the file is empty, so its last good settings stay until it sets something")
			: FAULT("the file is missing, so its last good settings stay until it sets something"));
}

static void
apply_layer(struct settings *settings, const struct layer *layer)
{
	for (const struct entry *entry = layer->entries; entry < layer->entries + layer->count;
	     entry++) {
		struct setting setting;

		if (entry->value && setting_find(entry->key, &setting))
			value_set(settings, &setting, entry->value);
	}
}

/* Either key may be the wrong one, so both stand. */
static void
report_clashes(struct config *config, const struct layer *layer)
{
	for (const struct entry *entry = layer->entries; entry < layer->entries + layer->count;
	     entry++) {
		const char *cause =
			entry->state == ENTRY_READ &&
					entry == config_entry(config, entry->key, nullptr)
				? clash_of(&config->settings, entry->key, entry->value)
				: nullptr;

		if (cause)
			problems_add(&config->problems, layer->path, entry->line, "%s: %s",
				     entry->key, cause);
	}
}

static void
combine(struct config *config, const struct layer last_good[CONFIG_LAYERS])
{
	settings_defaults(&config->settings);
	for (int32_t i = 0; i < CONFIG_LAYERS; i++)
		add_programs(config, &config->layers[i]);
	add_systems(&config->settings);
	for (int32_t i = 0; i < CONFIG_LAYERS; i++) {
		check_games(config, &config->layers[i]);
		layer_fill_gaps(&config->layers[i], &last_good[i]);
		apply_layer(&config->settings, &config->layers[i]);
	}
	for (int32_t i = 0; i < CONFIG_LAYERS; i++)
		report_clashes(config, &config->layers[i]);
}

static void
read_layer(struct config *config, int32_t index, const struct config_source *source)
{
	struct layer *layer = &config->layers[index];

	if (source->file ? index > 0 : source->no_files)
		return;
	snprintf(layer->path, sizeof(layer->path), "%s",
		 source->file ? source->file : config_standard_files[index]);
	reader_read(layer, source->file != nullptr, &config->problems);
}

struct config *
config_load(const struct config_source *source, const struct config *previous)
{
	struct config *config = calloc(1, sizeof(*config));
	struct layer *last_good = calloc(CONFIG_LAYERS, sizeof(*last_good));
	char path[PATH_MAX];

	if (!config || !last_good)
		abort();
	config->desktop = source->desktop;
	for (int32_t i = 0; i < CONFIG_LAYERS; i++) {
		read_layer(config, i, source);
		if (config->layers[i].path[0])
			load_last_good(&last_good[i], i, source, previous);
	}
	for (int32_t i = 0; i < CONFIG_LAYERS; i++) {
		doubt_if_emptied(config, &config->layers[i], &last_good[i]);
		layer_fill_gaps(&config->layers[i], &last_good[i]);
	}
	combine(config, last_good);
	for (int32_t i = 0; i < CONFIG_LAYERS; i++) {
		if (source->remember && source->folder && config->layers[i].path[0])
			layer_save(&config->layers[i], last_good_path(path, source->folder, i));
		layer_clear(&last_good[i]);
	}
	free(last_good);
	return config;
}

void
config_free(struct config *config)
{
	for (int32_t i = 0; config && i < CONFIG_LAYERS; i++)
		layer_clear(&config->layers[i]);
	free(config);
}

const char *
config_problem(const struct config *config, int32_t index)
{
	return index < config->problems.count ? config->problems.lines[index] : nullptr;
}

static bool
comes_with_a_new_card(const char *key)
{
	struct setting setting;

	return setting_find(key, &setting) &&
	       (setting.section.kind == SECTION_SYSTEM || strcmp(setting.name, "levels") == 0);
}

bool
config_is_empty(const struct config *config)
{
	for (int32_t i = 0; i < CONFIG_LAYERS; i++) {
		for (int32_t entry = 0; entry < config->layers[i].count; entry++) {
			if (!comes_with_a_new_card(config->layers[i].entries[entry].key))
				return false;
		}
	}
	return true;
}
