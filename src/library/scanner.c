#include "library/scanner.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "base/job.h"

#define LOOK_EVERY_US 5000000

/* Changes when a file or a folder does, or its permissions, or what is mounted there. */
struct stamp {
	uint64_t device, inode, seconds, nanoseconds;
};

struct source {
	struct program_settings program;
	struct stamp folder, titles;
};

struct scanner {
	struct job job;
	bool stale;
	uint64_t due_us;
	struct library *shown;

	/* Only the job uses the rest while it runs. */
	struct source sources[SETTINGS_MAX_PROGRAMS];
	int32_t count;
	bool changed;
	struct library *spare;
	struct library libraries[2];
};

/* Returns whether it has changed. */
static bool
update_stamp(struct stamp *stamp, const char *path)
{
	const struct stamp before = *stamp;
	struct stat status;

	*stamp = (struct stamp){};
	if (stat(path, &status) == 0)
		*stamp = (struct stamp){ status.st_dev, status.st_ino, status.st_ctim.tv_sec,
					 status.st_ctim.tv_nsec };
	return memcmp(stamp, &before, sizeof(before)) != 0;
}

static void
empty_library(struct library *library)
{
	while (library->count > 0)
		listing_free(&library->listings[--library->count]);
}

static void
scan_if_changed([[maybe_unused]] struct worker *worker, void *context)
{
	struct scanner *scanner = context;
	struct library *library = scanner->spare;

	empty_library(library);
	for (struct source *source = scanner->sources; source < scanner->sources + scanner->count;
	     source++) {
		scanner->changed |= update_stamp(&source->folder, source->program.folder);
		scanner->changed |= update_stamp(&source->titles, source->program.titles);
	}
	for (; scanner->changed && library->count < scanner->count; library->count++) {
		struct listing *listing = &library->listings[library->count];

		listing_scan(listing, &scanner->sources[library->count].program);
		if (listing->problem[0])
			fprintf(stderr, "flipcade: program.%s: %s\n", listing->program,
				listing->problem);
	}
}

struct scanner *
scanner_create(void)
{
	struct scanner *scanner = calloc(1, sizeof(*scanner));

	if (!scanner)
		return nullptr;
	scanner->shown = &scanner->libraries[0];
	scanner->spare = &scanner->libraries[1];
	scanner->stale = true;
	if (job_open(&scanner->job, "scanner", scan_if_changed, scanner))
		return scanner;
	free(scanner);
	return nullptr;
}

void
scanner_destroy(struct scanner *scanner)
{
	if (!scanner)
		return;
	job_close(&scanner->job);
	empty_library(scanner->shown);
	empty_library(scanner->spare);
	free(scanner);
}

void
scanner_refresh(struct scanner *scanner)
{
	scanner->stale = true;
}

static void
take_sources(struct scanner *scanner, const struct settings *settings)
{
	int32_t count = 0;

	for (int32_t i = 0; i < settings->entry_count; i++) {
		const struct settings_entry entry = settings->entries[i];
		const struct program_settings *program = &settings->programs[entry.index];

		if (!entry.is_program || !program->folder[0])
			continue;
		/* NOLINTNEXTLINE: settings are zeroed and copied whole, padding and all */
		scanner->changed |=
			memcmp(&scanner->sources[count].program, program, sizeof(*program)) != 0;
		scanner->sources[count++].program = *program;
	}
	scanner->changed |= count != scanner->count;
	scanner->count = count;
	scanner->stale = false;
	scanner->due_us = 0;
}

const struct library *
scanner_poll(struct scanner *scanner, const struct settings *settings)
{
	if (job_collect(&scanner->job) && scanner->changed) {
		struct library *fresh = scanner->spare;

		scanner->spare = scanner->shown;
		scanner->shown = fresh;
		scanner->changed = false;
		return fresh;
	}
	if (!job_is_idle(&scanner->job))
		return nullptr;
	if (scanner->stale)
		take_sources(scanner, settings);
	if ((scanner->count > 0 || scanner->changed) && clock_now_us() >= scanner->due_us) {
		scanner->due_us = clock_now_us() + LOOK_EVERY_US;
		job_begin(&scanner->job);
	}
	return nullptr;
}

void
scanner_wait(const struct scanner *scanner)
{
	job_wait(&scanner->job);
}
