#include "host/machine.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/job.h"
#include "base/words.h"
#include "cabinet/cabinet.h"
#include "config/config.h"
#include "host/helper_client.h"
#include "host/cores.h"
#include "host/programs.h"
#include "host/venue.h"
#include "link/link.h"
#include "play/level_set.h"
#include "store/store.h"

struct level_shelf {
	struct level_set sets[REGISTRY_MAX_GAMES];
	char problem[PATH_MAX]; /* the first */
};

/* While the job runs, it has the config and the levels to itself. */
struct reload {
	struct job job;
	bool wanted;
	struct config *config; /* the one read; after the swap, the one to be freed */
	struct level_shelf levels;
	bool levels_waiting; /* read, but a game is using the old ones */
};

struct machine {
	char folder[STORE_PATH_SIZE];
	struct config_source source;
	struct config *config;
	struct settings settings;
	uint32_t settings_revision;
	struct store *store;
	struct level_shelf levels;
	struct link *link;
	struct programs *programs;
	struct venue *venue;
	struct cores *cores;
	struct program_port port;
	struct helper_client *helper;
	bool lent;
	struct cabinet *cabinet;
	struct reload reload;
};

static void
note_level_problem(void *context, const char *message)
{
	struct level_shelf *shelf = context;

	fprintf(stderr, "%s\n", message);
	if (!shelf->problem[0])
		snprintf(shelf->problem, sizeof(shelf->problem), "%s", message);
}

static void
free_levels(struct level_shelf *shelf)
{
	for (int32_t game = 0; game < registry_count(); game++)
		level_set_free(&shelf->sets[game]);
	shelf->problem[0] = '\0';
}

static void
load_levels(struct level_shelf *shelf, const struct settings *settings)
{
	for (int32_t game = 0; game < registry_count(); game++) {
		level_set_load(&shelf->sets[game], registry_game(game),
			       settings->games[game].levels, note_level_problem, shelf);
		if (settings->games[game].only_own_levels)
			level_set_drop_built_in(&shelf->sets[game], registry_game(game));
	}
}

static struct config *
load_config(const struct machine *machine)
{
	struct config *config = config_load(&machine->source, machine->config);

	for (int32_t i = 0; config_problem(config, i); i++)
		fprintf(stderr, "%s\n", config_problem(config, i));
	return config;
}

/* On screen the file's name is enough. */
static const char *
without_folders(const char *problem)
{
	const char *name = problem;

	if (!problem || !problem[0])
		return nullptr;
	for (; *problem && *problem != ':'; problem++) {
		if (*problem == '/')
			name = problem + 1;
	}
	return name;
}

static void
resolve_settings(struct machine *machine)
{
	config_resolve(machine->config, machine->store, &machine->settings);
	machine->settings_revision = store_settings_revision(machine->store);
}

static void
refresh_cabinet(struct machine *machine)
{
	cabinet_refresh(machine->cabinet, machine->config);
	cabinet_set_notice(machine->cabinet, NOTICE_CONFIG,
			   without_folders(config_problem(machine->config, 0)));
	cabinet_set_notice(machine->cabinet, NOTICE_LEVELS,
			   without_folders(machine->levels.problem));
}

static bool
open_store(struct machine *machine, const struct machine_options *options)
{
	const bool throwaway = options->isolated && !options->data;
	char error[STORE_PATH_SIZE + 128];

	store_folder(machine->folder, options->data, STORE_WRITE);
	machine->source = (struct config_source){ .file = options->config,
						  .no_files = options->isolated,
						  .folder = throwaway ? nullptr : machine->folder,
						  .remember = !throwaway,
						  .desktop = options->desktop };
	machine->store = store_open(machine->source.folder, STORE_WRITE, error, sizeof(error));
	if (machine->store)
		store_set_time(machine->store, time(nullptr));
	else
		fprintf(stderr, "flipcade: %s\n", error);
	return machine->store != nullptr;
}

/* The service menu cannot set a levels folder, so the files alone say where the levels are. */
static void
read_files(struct worker *, void *context)
{
	struct machine *machine = context;
	struct reload *reload = &machine->reload;
	struct settings *settings = calloc(1, sizeof(*settings));
	char error[128];
	struct store *no_overrides = store_open(nullptr, STORE_READ, error, sizeof(error));

	if (!settings || !no_overrides)
		abort();
	if (reload->config)
		config_free(reload->config);
	reload->config = load_config(machine);
	config_resolve(reload->config, no_overrides, settings);
	free_levels(&reload->levels);
	load_levels(&reload->levels, settings);
	store_close(no_overrides);
	free(settings);
}

struct machine *
machine_open(const struct machine_options *options)
{
	struct machine *machine = calloc(1, sizeof(*machine));

	if (!machine || !open_store(machine, options)) {
		free(machine);
		return nullptr;
	}

	const struct backup_site site = { .source = machine->source,
					  .has_unit = options->launch_place == LAUNCH_IN_UNIT };
	const bool restore_unfinished = !backups_finish_restore(&site, machine->store);

	machine->helper = helper_client_create(&site);
	machine->config = load_config(machine);
	resolve_settings(machine);
	load_levels(&machine->levels, &machine->settings);
	machine->link = link_create(machine->source.folder);
	machine->programs = programs_create(options->launch_place, machine->source.folder);
	machine->cores = cores_create(&machine->port.cores, options->launch_place == LAUNCH_IN_UNIT,
				      machine->source.folder);
	machine->lent = options->launch_place == LAUNCH_ON_DESKTOP;
	machine->venue = venue_create();
	machine->cabinet = cabinet_create(&(struct cabinet_parts){
		.settings = &machine->settings,
		.store = machine->store,
		.levels = machine->levels.sets,
		.link = machine->link ? link_client(machine->link) : nullptr,
		.programs = &machine->port,
		.venue = venue_port(machine->venue),
		.helper = helper_client_port(machine->helper),
		.desktop = options->desktop,
		.isolated = !machine->source.folder,
		.seed = options->seed });
	if (!machine->link || !machine->programs || !machine->cores || !machine->cabinet ||
	    !job_open(&machine->reload.job, "reload", read_files, machine)) {
		fputs("flipcade: out of memory\n", stderr);
		machine_close(machine);
		return nullptr;
	}
	if (restore_unfinished)
		cabinet_set_notice(machine->cabinet, NOTICE_RESTORE,
				   WORDS("Restore unfinished: restart"));
	refresh_cabinet(machine);
	/* Starts the scan. */
	programs_deliver(machine->programs, &machine->port, &machine->settings, 0);
	return machine;
}

/* A turn that is cut short keeps its payment open, so the next start gives it back. */
void
machine_close(struct machine *machine)
{
	job_close(&machine->reload.job);
	helper_client_destroy(machine->helper);
	programs_destroy(machine->programs);
	venue_destroy(machine->venue);
	cores_destroy(machine->cores);
	if (machine->cabinet)
		cabinet_destroy(machine->cabinet);
	link_destroy(machine->link);
	store_close(machine->store);
	free_levels(&machine->levels);
	free_levels(&machine->reload.levels);
	config_free(machine->config);
	if (machine->reload.config)
		config_free(machine->reload.config);
	free(machine);
}

struct cabinet *
machine_cabinet(struct machine *machine)
{
	return machine->cabinet;
}

const struct settings *
machine_settings(const struct machine *machine)
{
	return &machine->settings;
}

void
machine_reload(struct machine *machine)
{
	machine->reload.wanted = true;
}

bool
machine_reloading(const struct machine *machine)
{
	return machine->reload.wanted || !job_is_idle(&machine->reload.job);
}

/* Returns true when it has swapped in a config or levels. */
static bool
advance_reload(struct machine *machine)
{
	struct reload *reload = &machine->reload;
	bool swapped = false;

	if (job_collect(&reload->job)) {
		struct config *old = machine->config;

		machine->config = reload->config;
		reload->config = old;
		reload->levels_waiting = swapped = true;
	}
	if (reload->levels_waiting && !cabinet_is_in_use(machine->cabinet)) {
		const struct level_shelf old = machine->levels;

		machine->levels = reload->levels;
		reload->levels = old;
		reload->levels_waiting = false;
		swapped = true;
	}
	if (reload->wanted && job_is_idle(&reload->job)) {
		reload->wanted = reload->levels_waiting = false;
		job_begin(&reload->job);
	}
	return swapped;
}

void
machine_set_lent(struct machine *machine, bool lent)
{
	machine->lent = lent;
}

bool
machine_tick(struct machine *machine, uint64_t now_us, int64_t unix_seconds)
{
	/* First, since a match that has just been left may still use levels that a reload frees. */
	link_tick(machine->link, &machine->settings.link);

	const bool changed = advance_reload(machine) ||
			     machine->settings_revision != store_settings_revision(machine->store);

	unix_seconds += helper_client_clock_offset(machine->helper);
	store_set_time(machine->store, unix_seconds);
	if (changed) {
		resolve_settings(machine);
		refresh_cabinet(machine);
		programs_refresh(machine->programs);
	}
	if (programs_deliver(machine->programs, &machine->port, &machine->settings, now_us))
		cabinet_relist(machine->cabinet);
	cabinet_set_notice(machine->cabinet, NOTICE_STORE, store_notice(machine->store));
	cores_deliver(machine->cores);
	venue_tick(machine->venue, &machine->settings.venue, changed);
	cabinet_tick(machine->cabinet, now_us, unix_seconds);
	cores_obey(machine->cores);
	programs_obey(machine->programs, &machine->port, machine->lent);
	helper_client_tick(machine->helper, machine->store, unix_seconds);
	store_tick(machine->store);
	return changed;
}

enum core_wait
machine_await_picture(struct machine *machine, int64_t deadline_ns)
{
	return cores_await(machine->cores, deadline_ns);
}

void
machine_tend_previews(struct machine *machine)
{
	cores_tend(machine->cores);
}

void
machine_drain(struct machine *machine)
{
	job_wait(&machine->reload.job);
	helper_client_wait(machine->helper);
	store_drain(machine->store);
	venue_wait(machine->venue);
	link_keep_time(machine->link);
	cores_drain(machine->cores);
	programs_keep_time(machine->programs, &machine->port);
}
