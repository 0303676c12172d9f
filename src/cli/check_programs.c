#include "cli/check_programs.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "launch/keys.h"
#include "launch/line_ends.h"
#include "cli/check_cores.h"
#include "config/table.h"
#include "cores/supervisor.h"
#include "launch/permissions.h"
#include "launch/unit.h"
#include "library/plan.h"
#include "store/store.h"

#define CAUSE_SIZE (2 * PATH_MAX)

struct inspection {
	const struct config *config;
	const struct store *store;
	const struct settings *settings;
	const struct program_settings *program;
	/* Both are nullptr if the service is not installed: the config may be for a Pi. */
	const struct system_user *cabinet, *runner;
	bool failed, library_is_closed;
};

static void
complain_of(struct inspection *inspection, const char *key, const char *cause, bool fatal)
{
	char origin[STORE_PATH_SIZE + 64];

	config_origin(inspection->config, inspection->store, key, origin, sizeof(origin));
	fprintf(stderr, "%s: %s%s: %s\n", origin, fatal ? "" : "warning: ", key, cause);
	inspection->failed |= fatal;
}

static void
complain(void *context, const char *name, const char *cause, bool fatal)
{
	struct inspection *inspection = context;
	char key[STORE_KEY_SIZE];

	snprintf(key, sizeof(key), "program.%s.%s", inspection->program->name, name);
	complain_of(inspection, key, cause, fatal);
}

static bool
try_path(struct inspection *inspection, const struct system_user *user, const char *name,
	 const char *path, int wanted)
{
	char cause[CAUSE_SIZE];

	if (!path[0] || permissions_allow(user, path, wanted, cause, sizeof(cause)))
		return true;
	complain(inspection, name, cause, user != nullptr);
	return false;
}

/* A path that is not there at all is for try_path() to report. */
static bool
is_wrong_kind(const char *path, bool wants_folder, char cause[static CAUSE_SIZE])
{
	struct stat status;

	snprintf(cause, CAUSE_SIZE,
		 wants_folder ? "%s is a file, not a folder" : "%s is a folder, not a file", path);
	return stat(path, &status) == 0 && S_ISDIR(status.st_mode) != wants_folder;
}

/* Only a folder is searched, so `wanted` says which kind it must be. */
static bool
try_place(struct inspection *inspection, const struct system_user *user, const char *name,
	  const char *path, int wanted)
{
	char cause[CAUSE_SIZE];

	if (!is_wrong_kind(path, wanted & X_OK, cause))
		return try_path(inspection, user, name, path, wanted);
	complain(inspection, name, cause, true);
	return false;
}

static void
try_command(struct inspection *inspection)
{
	static struct command_line line;
	const struct program_settings *program = inspection->program;
	const char *fault = command_line_build(&line, &(struct launch){ .program = *program });
	char path[PATH_MAX], cause[CAUSE_SIZE];

	if (fault)
		complain(inspection, "command", fault, true);
	else if (command_line_program(&line)[0] == '{')
		return; /* each file is a program */
	else if (line_ends_are_wrong(&line, cause, sizeof(cause)))
		complain(inspection, "command", cause, true);
	else if (permissions_find_command(inspection->runner, command_line_program(&line),
					  program->directory, path, sizeof(path)))
		try_path(inspection, inspection->runner, "command", path, X_OK);
	else
		complain(inspection, "command", "no such program is installed; give its whole path",
			 inspection->runner != nullptr);
}

static void
try_folder(struct inspection *inspection)
{
	struct source source;
	const struct program_settings *program = inspection->program;
	char path[LAUNCH_PATH_SIZE];

	if (!try_place(inspection, inspection->runner, "folder", program->folder, R_OK | X_OK) ||
	    !try_path(inspection, inspection->cabinet, "folder", program->folder, R_OK | X_OK) ||
	    !try_place(inspection, inspection->cabinet, "titles", program->titles, R_OK))
		return;
	plan_section(&source, program);

	struct listing *listing = listing_scan(&source, &(struct scan_options){});

	if (listing->problem[0])
		complain(inspection, listing->problem_key, listing->problem,
			 inspection->runner != nullptr);
	for (int32_t i = 0; i < listing->count; i++) {
		snprintf(path, sizeof(path), "%s/%s", source.folder, listing->items[i].file);
		if (!try_path(inspection, inspection->runner, "folder", path, R_OK))
			break;
	}
	listing_free(listing);
}

static bool
has_games(const struct source *source)
{
	struct listing *listing = listing_scan(source, &(struct scan_options){});
	const bool any = listing->count > 0;

	listing_free(listing);
	return any;
}

/* The first folder that the library found for the program, or nullptr. */
static const struct source *
found_source(const struct plan *plan, const struct program_settings *program)
{
	for (const struct source *each = plan->sources; each < plan->sources + plan->source_count;
	     each++) {
		if (each->found && !each->unrunnable && strcmp(each->program, program->name) == 0)
			return each;
	}
	return nullptr;
}

/* One closed home folder shuts out every system, and is said once. */
static void
try_found_folder(struct inspection *inspection, const struct source *source)
{
	const struct system_user *const users[] = { inspection->cabinet, inspection->runner };
	char cause[CAUSE_SIZE];

	for (int32_t i = 0; i < COUNT_OF(users) && !inspection->library_is_closed; i++) {
		inspection->library_is_closed = !permissions_allow(
			users[i], source->folder, R_OK | X_OK, cause, sizeof(cause));
		if (inspection->library_is_closed)
			complain_of(inspection, "library.folders", cause, users[i] != nullptr);
	}
}

/* Other front ends make a folder for every system, so an empty one is no reason to complain. */
static void
try_found_system(struct inspection *inspection, const struct source *source)
{
	const struct program_settings *program = inspection->program;

	try_found_folder(inspection, source);
	if (program->core[0] && (!program->automatic || has_games(source)))
		check_core(inspection->settings, program, source->folder,
			   inspection->runner && !program->automatic, complain, inspection);
}

static void
try_lone_game(struct inspection *inspection)
{
	const struct program_settings *program = inspection->program;
	struct core_info info = {};
	const bool described =
		program->core[0] && core_info_find(&info, program->core) && info.extensions[0];
	const bool needs_game = program->core[0] ? !info.needs_no_game
						 : strstr(program->command, "{file}") ||
							   strstr(program->command, "{name}");
	const char *key = program->core[0] ? "core" : "command";

	/* A core that takes a folder for a game lists a slash among its extensions. */
	if (program->file[0] && strchr(info.extensions, '/'))
		try_path(inspection, inspection->runner, "file", program->file, R_OK);
	else if (program->file[0])
		try_place(inspection, inspection->runner, "file", program->file, R_OK);
	else if (needs_game && system_find(program->name))
		complain(
			inspection, key,
			"the library has no folder for this system, so it has no games unless a stick does",
			false);
	else if (needs_game)
		complain(inspection, key,
			 program->core[0] ? "it has no game; set folder or file"
					  : "it has no game; set folder",
			 described);
}

/* The usual folder is optional, so nothing is said when it is absent. */
static void
try_library_folders(struct inspection *inspection)
{
	char folders[SETTINGS_TEXT_SIZE], *rest = folders, cause[CAUSE_SIZE];
	struct setting setting;

	if (setting_find("library.folders", &setting) &&
	    strcmp(inspection->settings->library.folders, setting.standard_text) == 0)
		return;
	memcpy(folders, inspection->settings->library.folders, sizeof(folders));
	for (const char *folder; (folder = plan_next_folder(&rest));) {
		if (is_wrong_kind(folder, true, cause))
			complain_of(inspection, "library.folders", cause, true);
		else if (!permissions_allow(nullptr, folder, F_OK, cause, sizeof(cause)))
			complain_of(inspection, "library.folders", cause,
				    inspection->cabinet != nullptr);
	}
}

static void
try_program(struct inspection *inspection, const struct source *found)
{
	const struct program_settings *program = inspection->program;
	struct launch_keys keys;
	const char *bad_keys = launch_keys_read(&keys, program);

	/* The config has reported one with no command. */
	if (program->core[0] && !found)
		check_core(inspection->settings, program, program->folder, inspection->runner,
			   complain, inspection);
	else if (!program->core[0] && program->command[0] && !program->automatic)
		try_command(inspection);
	if (program->file[0] || (!found && !program->folder[0] && !program->automatic &&
				 settings_offers(inspection->settings, program)))
		try_lone_game(inspection);
	try_place(inspection, inspection->runner, "firmware", program->firmware, X_OK);
	if (bad_keys)
		complain(inspection, "keys", bad_keys, true);
	try_place(inspection, inspection->runner, "directory", program->directory, X_OK);
	try_place(inspection, inspection->cabinet, "picture", program->picture, R_OK);
	try_place(inspection, inspection->cabinet, "pictures", program->pictures, X_OK);
	if (program->folder[0])
		try_folder(inspection);
}

bool
check_programs(const struct config *config, const struct store *store, struct settings *settings)
{
	static struct plan plan;
	struct inspection inspection = { config, store, .settings = settings };
	struct system_user cabinet, runner, core_runner;

	if (permissions_find_user(&cabinet, "flipcade") &&
	    permissions_find_user(&runner, UNIT_USER) &&
	    permissions_find_user(&core_runner, SUPERVISOR_USER))
		inspection.cabinet = &cabinet;
	try_library_folders(&inspection);
	plan_make(&plan, settings, &(struct plan_trust){}, &(struct scan_options){});
	plan_give_runners(&plan.outline, settings);
	for (int32_t i = 0; i < SETTINGS_ALL_PROGRAMS; i++) {
		const struct source *found = found_source(&plan, &settings->programs[i]);

		inspection.program = &settings->programs[i];
		if (inspection.cabinet)
			inspection.runner = inspection.program->core[0] ? &core_runner : &runner;
		if (found)
			try_found_system(&inspection, found);
		if (i < settings->program_count)
			try_program(&inspection, found);
	}
	return !inspection.failed;
}
