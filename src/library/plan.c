#include "library/plan.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/word_list.h"
#include "config/quoting.h"
#include "cores/core_info.h"
#include "library/mame.h"
#include "library/naming.h"
#include "library/scan.h"
#include "store/checksum.h"

#define ARCADE_CORES "fbneo mame2003_plus mame2010"
#define ARCHIVES ".zip .7z"
/* Other front ends keep the systems' folders inside these. */
#define WRAPPERS "roms games retropie retropie-mount batocera recalbox share userdata emulation"
#define MAX_WRAPPERS 3
#define ID_BITS 48

struct planner {
	struct plan *plan;
	const struct settings *settings;
	const struct scan_options *options;
	int64_t stick; /* that is being gone through, or 0 */
	char firmware[SETTINGS_PATH_SIZE];
};

int64_t
plan_id(const char *kind, const char *name)
{
	const uint64_t hash = checksum_add(checksum_add(CHECKSUM_START, kind, strlen(kind) + 1),
					   name, strlen(name));

	return (int64_t)(hash % ((UINT64_C(1) << ID_BITS) - 1)) + 1;
}

bool
plan_trusts(const struct plan_trust *trust, int64_t stick)
{
	bool trusted = trust->all || stick == 0;

	for (int32_t i = 0; i < STICKS_MAX; i++)
		trusted |= trust->sticks[i] == stick;
	return trusted;
}

int32_t
plan_find_system(const struct plan_outline *outline, const char *name)
{
	int32_t index = outline->system_count - 1;

	while (index >= 0 && strcmp(outline->systems[index].name, name) != 0)
		index--;
	return index;
}

static void
note(const struct planner *planner, const char *path, const char *what)
{
	if (planner->options->note)
		planner->options->note(planner->options->context, path, what);
}

static bool
find_core(struct plan_system *runner, const char *cores)
{
	struct core_info info;
	char list[SETTINGS_TEXT_SIZE], *rest = list;

	text_copy(list, sizeof(list), cores);
	for (const char *core; (core = strsep(&rest, " "));) {
		if (core_info_find(&info, core) && !info.needs_opengl) {
			text_copy(runner->core, sizeof(runner->core), core);
			return true;
		}
	}
	return false;
}

static void
find_runner(struct plan_system *runner, const struct program_settings *program)
{
	const struct system *system = system_find(program->name);

	memset(runner, 0, sizeof(*runner));
	memcpy(runner->name, program->name, sizeof(runner->name));
	if (program->automatic && system_is_arcade(system))
		runner->missing = !mame_find(runner->mame) && !find_core(runner, ARCADE_CORES);
	else if (program->automatic)
		runner->missing = !system || !find_core(runner, system->cores);
}

/* Every link is resolved, so that one folder has one name. */
static bool
resolve(char folder[LISTING_FOLDER_SIZE], const char *path)
{
	char real[PATH_MAX];
	const bool good = realpath(path, real) && strlen(real) < LISTING_FOLDER_SIZE;

	text_copy(folder, LISTING_FOLDER_SIZE, good ? real : path);
	return good;
}

static void
begin_source(struct source *source, const struct program_settings *program,
	     const struct plan_system *runner, const char *folder)
{
	const struct system *system = system_find(program->name);

	memset(source, 0, sizeof(*source));
	memcpy(source->program, program->name, sizeof(source->program));
	resolve(source->folder, folder);
	memcpy(source->top, source->folder,
	       (size_t)int_max((int32_t)(naming_base(source->folder) - source->folder) - 1, 0));
	text_copy(source->pattern, sizeof(source->pattern), program->pattern);
	text_copy(source->pictures, sizeof(source->pictures), program->pictures);
	text_copy(source->titles, sizeof(source->titles), program->titles);
	text_copy(source->mame, sizeof(source->mame), runner->mame);
	source->system = system ? (int32_t)(system - system_at(0)) : -1;
	source->unrunnable = runner->missing;
}

/* From a core's "nes|fds". A list that is too long leaves the pattern open. */
static void
take_extensions(struct source *source, const char *core)
{
	struct core_info info;
	char pattern[3 * sizeof(info.extensions) + sizeof(ARCHIVES)],
		*end = stpcpy(pattern, ARCHIVES);
	char *rest = info.extensions;

	if (!core_info_find(&info, core) || !info.extensions[0])
		return;
	for (const char *extension; (extension = strsep(&rest, "|"));)
		end = stpcpy(stpcpy(end, " ."), extension);
	if (strlen(pattern) < sizeof(source->pattern))
		text_copy(source->pattern, sizeof(source->pattern), pattern);
}

static void
section_source(struct source *source, const struct program_settings *program,
	       const struct plan_system *runner)
{
	const char *core = program->automatic ? runner->core : program->core;

	begin_source(source, program, runner, program->folder);
	if (sifting_is_open_pattern(source->pattern) && runner->mame[0])
		text_copy(source->pattern, sizeof(source->pattern), ARCHIVES);
	else if (sifting_is_open_pattern(source->pattern) && core[0])
		take_extensions(source, core);
}

void
plan_section(struct source *source, const struct program_settings *program)
{
	struct plan_system runner;

	find_runner(&runner, program);
	section_source(source, program, &runner);
}

static const struct plan_system *
runner_for(struct planner *planner, const struct program_settings *program)
{
	struct plan_outline *outline = &planner->plan->outline;
	const int32_t known = plan_find_system(outline, program->name);

	if (known >= 0)
		return &outline->systems[known];
	find_runner(&outline->systems[outline->system_count], program);
	return &outline->systems[outline->system_count++];
}

/* A section called after the folder, or else one that adjusts the system by any of its names. */
static const struct program_settings *
program_for(const struct settings *settings, const struct system *system, const char *name)
{
	const int32_t named = settings_find_program(settings, name);

	if (named >= 0 && named < settings->program_count)
		return &settings->programs[named];
	for (const struct program_settings *program = settings->programs;
	     program < settings->programs + settings->program_count; program++) {
		if (system_find(program->name) == system && !program->folder[0] &&
		    !program->file[0] && (program->automatic || !program->command[0]))
			return program;
	}
	return &settings->programs[settings_find_program(settings, system->name)];
}

/* Whether a source reads that folder already, or with `or_inside` one within it. */
static bool
is_read(const struct plan *plan, const char *path, bool or_inside)
{
	char folder[LISTING_FOLDER_SIZE];

	resolve(folder, path);

	const size_t length = strlen(folder);

	for (const struct source *each = plan->sources; each < plan->sources + plan->source_count;
	     each++) {
		if (!each->loose && strncmp(each->folder, folder, length) == 0 &&
		    (each->folder[length] == '\0' || (or_inside && each->folder[length] == '/')))
			return true;
	}
	return false;
}

static void
add_system(struct planner *planner, const struct system *system, const char *path, bool loose)
{
	const struct program_settings *program =
		program_for(planner->settings, system, loose ? system->name : naming_base(path));
	struct plan *plan = planner->plan;
	struct source *source = &plan->sources[plan->source_count];

	if (!settings_offers(planner->settings, program)) {
		note(planner, path, "its system is not in [cabinet] games");
	} else if (planner->stick && program->command[0] == '{') {
		note(planner, path, "its section would run the files themselves");
	} else if (program->file[0] || (program->folder[0] && !planner->stick)) {
		if (!is_read(plan, path, true))
			note(planner, path, "the section of that name has games of its own");
	} else if (plan->source_count == PLAN_MAX_SOURCES) {
		note(planner, path, "the library has 255 folders already");
	} else if (!is_read(plan, path, true) || loose) {
		begin_source(source, program, runner_for(planner, program), path);
		source->found = true;
		source->loose = loose;
		source->named = loose && system_find(naming_base(path)) == system;
		source->stick = (uint64_t)planner->stick;
		plan->source_count++;
	}
}

static int
is_visible(const struct dirent *entry)
{
	return entry->d_name[0] != '.';
}

static int
compare_names(const struct dirent **first, const struct dirent **second)
{
	return strcmp((*first)->d_name, (*second)->d_name);
}

/* A link on a stick could lead anywhere on the cabinet. */
static bool
is_folder(const struct planner *planner, const char *path, const struct dirent *entry)
{
	struct stat status;

	if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
		return entry->d_type == DT_DIR;
	return (planner->stick ? lstat : stat)(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void add_top(struct planner *planner, const char *top, int32_t depth);

static void
take_folder(struct planner *planner, const char *path, int32_t depth)
{
	const char *name = naming_base(path);
	const struct system *system = system_find(name);

	if (system)
		add_system(planner, system, path, false);
	else if (depth < MAX_WRAPPERS && word_list_has(WRAPPERS, name))
		add_top(planner, path, depth + 1);
	else if (strcasecmp(name, "bios") == 0 && !planner->firmware[0])
		text_copy(planner->firmware, sizeof(planner->firmware), path);
	else if (!sifting_litter_folder(name) && !is_read(planner->plan, path, true))
		note(planner, path, "no system has that name; a section with `folder` can run it");
}

static void
add_top(struct planner *planner, const char *top, int32_t depth)
{
	bool loose[SYSTEM_COUNT] = {};
	char path[WALK_PATH_SIZE];
	const struct system *own = system_find(naming_base(top));
	struct dirent **entries = nullptr;
	const int count = scandir(top, &entries, is_visible, compare_names);

	if (count < 0)
		note(planner, top, strerror(errno));
	for (int i = 0; i < count; i++) {
		const struct system *system =
			own && sifting_is_archive(entries[i]->d_name)
				? own
				: system_for_extension(naming_extension(entries[i]->d_name));

		if (scan_path(path, "%s/%s", top, entries[i]->d_name) &&
		    is_folder(planner, path, entries[i]))
			take_folder(planner, path, depth);
		else if (system)
			loose[system - system_at(0)] = true;
		else if (!sifting_litter_file(entries[i]->d_name))
			note(planner, path, "it needs to be in its system's folder");
		free(entries[i]);
	}
	free(entries);
	for (int32_t i = 0; i < SYSTEM_COUNT; i++) {
		if (loose[i])
			add_system(planner, system_at(i), top, true);
	}
}

static bool
holds_other_systems(const struct planner *planner, const char *folder, const struct system *own,
		    int32_t depth)
{
	char path[WALK_PATH_SIZE];
	struct dirent **entries = nullptr;
	const int count = scandir(folder, &entries, is_visible, nullptr);
	bool found = false;

	for (int i = 0; i < count; i++) {
		const char *name = entries[i]->d_name;

		if (!found && scan_path(path, "%s/%s", folder, name) &&
		    is_folder(planner, path, entries[i])) {
			const struct system *system = system_find(name);

			found = system ? system != own
				       : depth < MAX_WRAPPERS && word_list_has(WRAPPERS, name) &&
						 holds_other_systems(planner, path, own, depth + 1);
		}
		free(entries[i]);
	}
	free(entries);
	return found;
}

/* It may be one system's own, but a whole collection may be called "arcade" too. */
static void
add_listed_folder(struct planner *planner, const char *path)
{
	const struct system *own = system_find(naming_base(path));

	if (own && access(path, F_OK) == 0 && !holds_other_systems(planner, path, own, 0))
		add_system(planner, own, path, false);
	else
		add_top(planner, path, 0);
}

char *
plan_next_folder(char **rest)
{
	for (char *folder; (folder = strsep(rest, ","));) {
		folder = quoting_trim(folder + strspn(folder, " \t\""));

		char *end = strchr(folder, '\0');

		end -= end > folder && end[-1] == '"';
		while (end > folder + 1 && end[-1] == '/')
			end--;
		*end = '\0';
		if (folder[0])
			return folder;
	}
	return nullptr;
}

static void
add_sticks(struct planner *planner, const struct plan_trust *trust)
{
	struct plan_outline *outline = &planner->plan->outline;
	struct stick sticks[STICKS_MAX];

	outline->stick_count = sticks_list(sticks, STICKS_MAX);
	for (int32_t i = 0; i < outline->stick_count; i++) {
		struct plan_stick *stick = &outline->sticks[i];

		planner->stick = stick->id = plan_id("(stick)", sticks[i].id);
		text_copy(stick->label, sizeof(stick->label), sticks[i].label);
		if (plan_trusts(trust, stick->id))
			add_top(planner, sticks[i].path, 0);
		else
			note(planner, sticks[i].path,
			     "the service menu has not accepted this stick");
	}
}

/* The folder that came with a system's own games is better than one from elsewhere. */
static void
choose_firmware(const struct planner *planner, struct plan_system *system)
{
	const struct plan *plan = planner->plan;
	char game[WALK_PATH_SIZE], folder[CORE_PATH_SIZE];

	memcpy(system->firmware, planner->firmware, sizeof(system->firmware));
	for (const struct source *each = plan->sources; each < plan->sources + plan->source_count;
	     each++) {
		if (!each->stick && strcmp(each->program, system->name) == 0 &&
		    (!each->loose || !system->firmware[0]) &&
		    scan_path(game, "%s/", each->folder) &&
		    core_firmware_folder(folder, "", game)) {
			memset(system->firmware, 0, sizeof(system->firmware));
			text_copy(system->firmware, sizeof(system->firmware), folder);
			return;
		}
	}
}

void
plan_make(struct plan *plan, const struct settings *settings, const struct plan_trust *trust,
	  const struct scan_options *options)
{
	struct planner planner = { .plan = plan, .settings = settings, .options = options };
	char folders[SETTINGS_TEXT_SIZE], *rest = folders;

	memset(&plan->outline, 0, sizeof(plan->outline));
	plan->source_count = 0;
	for (const struct program_settings *program = settings->programs;
	     program < settings->programs + settings->program_count; program++) {
		if (program->folder[0] && settings_offers(settings, program))
			section_source(&plan->sources[plan->source_count++], program,
				       runner_for(&planner, program));
	}
	memcpy(folders, settings->library.folders, sizeof(folders));
	for (const char *top; (top = plan_next_folder(&rest));) {
		if (!is_read(plan, top, false))
			add_listed_folder(&planner, top);
	}
	if (settings->library.sticks)
		add_sticks(&planner, trust);
	for (int32_t i = 0; i < plan->outline.system_count; i++)
		choose_firmware(&planner, &plan->outline.systems[i]);
}

void
plan_give_runners(const struct plan_outline *outline, struct settings *settings)
{
	for (int32_t i = 0; i < outline->system_count; i++) {
		const struct plan_system *system = &outline->systems[i];
		const int32_t index = settings_find_program(settings, system->name);

		if (index < 0)
			continue;

		struct program_settings *program = &settings->programs[index];

		if (!program->firmware[0])
			memcpy(program->firmware, system->firmware, sizeof(program->firmware));
		if (!program->automatic)
			continue;
		memcpy(program->core, system->core, sizeof(program->core));
		program->command[0] = '\0';
		if (system->mame[0])
			mame_command(program->command, system->mame);
		if (system->mame[0] && program->coins == PROGRAM_COINS_AUTO)
			program->coins = PROGRAM_COINS_FORWARD;
	}
}
