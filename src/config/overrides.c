#include "config/loaded.h"

#include <stdio.h>
#include <string.h>

#include "config/game_list.h"
#include "config/guard.h"
#include "config/value.h"
#include "input/mapping.h"
#include "store/store.h"

static_assert(SETTING_KEY_SIZE <= STORE_KEY_SIZE, "the store must hold any key");

/* FNV-1a of the files' value, or 0 if they have none. Stored, so it must never change. */
static int64_t
file_mark(const struct config *config, const char *key)
{
	const struct entry *entry = config_entry(config, key, nullptr);
	uint32_t hash = 2166136261u;

	if (!entry)
		return 0;
	for (const char *letter = entry->value; *letter; letter++)
		hash = (hash ^ (uint8_t)*letter) * 16777619u;
	return (int64_t)hash + 1;
}

static void
derive(const struct config *config, const struct store *store, struct settings *settings)
{
	char key[SETTING_KEY_SIZE];

	for (int32_t i = 0; i < settings->program_count + settings->system_count; i++) {
		struct program_settings *program = &settings->programs[i];

		snprintf(key, sizeof(key), "program.%s.time_per_credit", program->name);
		program->time_is_chosen =
			config_entry(config, key, nullptr) || config_is_overridden(store, key);
		program->automatic = !program->command[0] && !program->core[0];

		const struct system *system =
			program->command[0] ? nullptr : system_find(program->name);

		if (program->title[0] == '\0')
			snprintf(program->title, sizeof(program->title), "%.*s", SETTINGS_NAME_SIZE,
				 system ? system->title : program->name);
	}
	if (config->desktop && settings->controls.layout == INPUT_LAYOUT_AUTO)
		settings->controls.layout = INPUT_LAYOUT_WASD;
	game_list_resolve(settings);
}

/* Only a file that was understood overtakes the menu, and only with a value if the key is sticky.
 */
static bool
outlives_file(const struct config *config, struct store *store, const struct setting *setting,
	      struct menu_setting chosen)
{
	const int64_t mark = file_mark(config, chosen.key);

	if (chosen.file_mark == mark || guard_is_in_doubt(config, store, chosen.key))
		return true;
	if (setting->guard != GUARD_STICKY || mark != 0)
		return false;
	/* The line has been deleted, so writing it again will be a change. */
	chosen.file_mark = 0;
	return store_put_setting(store, &chosen);
}

/* A key that this release does not know is left in the store, for the release that does. */
static void
apply_menu(const struct config *config, struct store *store, struct settings *settings)
{
	const struct menu_setting *chosen;

	for (int32_t i = 0; (chosen = store_setting(store, i));) {
		struct setting setting;

		if (!setting_find(chosen->key, &setting) ||
		    (outlives_file(config, store, &setting, *chosen) &&
		     value_set(settings, &setting, chosen->value)))
			i++;
		else
			store_drop_setting(store, i);
	}
}

void
config_resolve(const struct config *config, struct store *store, struct settings *settings)
{
	memcpy(settings, &config->settings, sizeof(*settings));
	apply_menu(config, store, settings);
	guard_apply(config, store, settings);
	derive(config, store, settings);
}

bool
config_override(const struct config *config, struct store *store, const char *key,
		const char *value)
{
	struct menu_setting chosen = { .file_mark = file_mark(config, key) };
	char normal[SETTINGS_TEXT_SIZE], error[SETTING_ERROR_SIZE];
	struct setting setting;

	if (!setting_find(key, &setting) || !value_normalise(&setting, value, normal, error) ||
	    strlen(normal) >= sizeof(chosen.value))
		return false;
	memcpy(chosen.key, setting.key, sizeof(setting.key));
	memcpy(chosen.value, normal, strlen(normal) + 1);
	return store_put_setting(store, &chosen);
}

bool
config_is_overridden(const struct store *store, const char *key)
{
	const struct menu_setting *chosen;

	for (int32_t i = 0; (chosen = store_setting(store, i)); i++) {
		if (strcmp(chosen->key, key) == 0)
			return true;
	}
	return false;
}

void
config_forget(struct store *store, const char *prefix)
{
	const struct menu_setting *chosen;

	for (int32_t i = 0; (chosen = store_setting(store, i));) {
		if (strncmp(chosen->key, prefix, strlen(prefix)) == 0)
			store_drop_setting(store, i);
		else
			i++;
	}
}

void
config_origin(const struct config *config, const struct store *store, const char *key, char *text,
	      size_t size)
{
	const struct layer *layer = nullptr;
	const struct entry *entry = config_entry(config, key, &layer);
	const char *guarded = guard_origin(config, store, key);

	if (config_is_overridden(store, key))
		snprintf(text, size, "service menu%s%s", entry ? ", over " : "",
			 entry ? layer->path : "");
	else if (guarded)
		snprintf(text, size, "%s", guarded);
	else if (!entry)
		snprintf(text, size, "default");
	else if (entry->state == ENTRY_LAST_GOOD)
		snprintf(text, size, "last good value in %s", layer->path);
	else
		snprintf(text, size, "%s:%d", layer->path, entry->line);
}

struct config *
config_peek_with_store(const char *file, const char *data, struct settings *settings,
		       struct store **store)
{
	char folder[STORE_PATH_SIZE], error[STORE_PATH_SIZE + 256];

	store_folder(folder, data, STORE_READ);
	*store = store_open(folder, STORE_READ, error, sizeof(error));
	if (!*store) {
		fprintf(stderr, "flipcade: leaving out the service menu's settings: %s\n", error);
		*store = store_open(nullptr, STORE_READ, error, sizeof(error));
	}

	struct config *config =
		config_load(&(struct config_source){ .file = file, .folder = folder }, nullptr);

	config_resolve(config, *store, settings);
	return config;
}

struct config *
config_peek(const char *file, const char *data, struct settings *settings)
{
	struct store *store;
	struct config *config = config_peek_with_store(file, data, settings, &store);

	store_close(store);
	return config;
}
