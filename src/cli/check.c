#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/check_programs.h"
#include "cli/command.h"
#include "config/clashes.h"
#include "config/config.h"
#include "config/game_list.h"
#include "config/value.h"
#include "host/venue.h"
#include "input/gamepad_database.h"
#include "play/level_set.h"
#include "store/store.h"

static void
print_value(const struct settings *settings, const struct setting *setting)
{
	char value[SETTINGS_TEXT_SIZE];

	value_format(settings, setting, value);
	if (strcmp(setting->key, "cabinet.games") != 0) {
		fputs(setting->secret && value[0] ? "********" : value, stdout);
		return;
	}
	for (int32_t i = 0; i < settings->entry_count; i++)
		printf("%s%s", i > 0 ? ", " : "", game_list_name(settings, settings->entries[i]));
}

static void
print_settings(const struct config *config, const struct store *store,
	       const struct settings *settings)
{
	struct section section;
	struct setting setting;
	char origin[STORE_PATH_SIZE + 64];

	for (int32_t s = 0; section_at(settings, s, &section); s++) {
		for (int32_t i = 0; setting_at(&section, i, &setting); i++) {
			config_origin(config, store, setting.key, origin, sizeof(origin));
			printf("%s = ", setting.key);
			print_value(settings, &setting);
			printf(" # %s\n", origin);
		}
	}
}

static void
report(void *context, const char *problem)
{
	bool *found = context;

	*found = true;
	fprintf(stderr, "%s\n", problem);
}

struct levels_check {
	const char *folder;
	char origin[STORE_PATH_SIZE + 64];
	bool found;
};

/* A problem with the folder itself has no line but the one that names it. */
static void
report_level(void *context, const char *problem)
{
	struct levels_check *levels = context;
	const size_t length = strlen(levels->folder);

	if (strncmp(problem, levels->folder, length) == 0 && problem[length] == ':')
		fprintf(stderr, "%s: ", levels->origin);
	report(&levels->found, problem);
}

static void
check_levels(const struct config *config, const struct store *store,
	     const struct settings *settings, bool *found)
{
	for (int32_t i = 0; i < registry_count(); i++) {
		struct levels_check levels = { .folder = settings->games[i].levels };
		char key[SETTING_KEY_SIZE];

		if (levels.folder[0] == '\0')
			continue;
		snprintf(key, sizeof(key), "game.%s.levels", registry_game(i)->name);
		config_origin(config, store, key, levels.origin, sizeof(levels.origin));
		level_set_check(registry_game(i), levels.folder, report_level, &levels);
		*found |= levels.found;
	}
}

/* The usual file is optional, so nothing is said when it is absent. */
static void
check_gamepad_file(const struct config *config, const struct store *store, const char *path,
		   bool *found)
{
	const char *problem = input_gamepad_file_problem(path);
	char origin[STORE_PATH_SIZE + 64];

	if (!problem || !path[0] ||
	    (strcmp(path, SETTINGS_GAMEPAD_FILE) == 0 && access(path, F_OK) < 0))
		return;
	config_origin(config, store, "controls.gamecontrollerdb", origin, sizeof(origin));
	fprintf(stderr, "%s: controls.gamecontrollerdb: %s: %s\n", origin, path, problem);
	*found = true;
}

static enum cli_status
check(const struct cli_arguments *arguments)
{
	static struct settings settings;
	struct store *store;
	struct config *config =
		config_peek_with_store(arguments->config, arguments->data, &settings, &store);
	char problem[CONFIG_MONEY_PROBLEM_SIZE];
	bool found = false;

	print_settings(config, store, &settings);
	/* Problems come last, where they are seen. */
	fflush(stdout);
	for (int32_t i = 0; config_problem(config, i); i++)
		report(&found, config_problem(config, i));
	if (config_money_problem(&settings, problem, sizeof(problem)))
		report(&found, problem);
	if (clash_missing_key(&settings))
		report(&found, clash_missing_key(&settings));
	check_levels(config, store, &settings, &found);
	check_gamepad_file(config, store, settings.controls.gamecontrollerdb, &found);
	found |= !check_programs(config, store, &settings);
	found |= !venue_check(&settings.venue);
	store_close(store);
	config_free(config);
	return found ? CLI_FAILED : CLI_OK;
}

const struct command check_command = {
	.name = "check",
	.summary = "Print every setting in force, where it comes from, and any problems",
	.details =
		"Secrets are masked. Problems go to standard error as FILE:LINE: CAUSE, and give exit status 1.",
	.run = check,
};
