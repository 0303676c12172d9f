#include "library/scanner.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/job.h"
#include "library/index.h"

#define LOOK_EVERY_US 2000000
#define NICENESS 10
#define LARGE_BLOCK_BYTES (128 << 10)

struct scanner {
	struct job job;
	bool stale;
	uint64_t due_us;
	atomic_bool cancelled;

	/* Only the job changes the rest while it runs. */
	struct scan_options options;
	struct settings settings;
	struct plan_trust trust;
	bool thorough;
	struct library *shown, *fresh, *retired;
	struct plan plan;
};

static struct listing *
held_for(const struct library *library, const struct source *source)
{
	for (int32_t i = 0; library && i < library->listing_count; i++) {
		/* NOLINTNEXTLINE: sources are zeroed and copied whole, padding and all */
		if (memcmp(&library->listings[i]->source, source, sizeof(*source)) == 0)
			return library->listings[i];
	}
	return nullptr;
}

/* With those of its listings that `kept` does not share. */
static void
discard(struct library **library, const struct library *kept)
{
	for (int32_t i = 0; *library && i < (*library)->listing_count; i++) {
		struct listing *listing = (*library)->listings[i];

		if (held_for(kept, &listing->source) != listing)
			listing_free(listing);
	}
	library_free(*library);
	*library = nullptr;
}

/* Returns `known` if it still holds. */
static struct listing *
rescan(struct scanner *scanner, const struct source *source, struct listing *known)
{
	if (known && !listing_is_stale(known, scanner->thorough))
		return known;

	struct listing *fresh = listing_scan(source, &scanner->options);

	if (known && known->digest == fresh->digest) {
		listing_take_watch(known, fresh);
		listing_free(fresh);
		return known;
	}
	if (scanner->cancelled)
		return fresh;
	if (fresh->problem[0])
		fprintf(stderr, "flipcade: program.%s: %s\n", source->program, fresh->problem);
	if (known || fresh->count > 0)
		index_save(scanner->options.cache_folder, fresh);
	return fresh;
}

/* What the index knows is shown first, and the disk is read on the next round. */
static int32_t
gather(struct scanner *scanner, struct listing *listings[PLAN_MAX_SOURCES])
{
	const struct plan *plan = &scanner->plan;
	bool recalled = false;
	int32_t count = 0;

	for (int32_t i = 0; i < plan->source_count; i++) {
		listings[i] = held_for(scanner->shown, &plan->sources[i]);
		if (listings[i])
			continue;
		listings[i] = index_load(scanner->options.cache_folder, &plan->sources[i]);
		recalled |= listings[i] != nullptr;
	}
	for (int32_t i = 0; i < plan->source_count; i++) {
		listings[count] =
			recalled ? listings[i] : rescan(scanner, &plan->sources[i], listings[i]);
		count += listings[count] != nullptr;
	}
	scanner->thorough &= recalled;
	return count;
}

static bool
is_shown(const struct scanner *scanner, struct listing *const *listings, int32_t count)
{
	const struct library *shown = scanner->shown;

	if (!shown || shown->listing_count != count ||
	    memcmp(shown->listings, listings, count * sizeof(void *)) != 0)
		return false;
	/* NOLINTNEXTLINE: an outline is zeroed and copied whole, padding and all */
	return memcmp(&shown->outline, &scanner->plan.outline, sizeof(shown->outline)) == 0;
}

static void
look(struct worker *, void *context)
{
	struct scanner *scanner = context;
	struct listing *listings[PLAN_MAX_SOURCES] = {};

	setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
	discard(&scanner->retired, scanner->shown);
	plan_make(&scanner->plan, &scanner->settings, &scanner->trust, &scanner->options);

	const int32_t count = gather(scanner, listings);

	if (!is_shown(scanner, listings, count))
		scanner->fresh =
			library_create(&scanner->plan.outline, listings, count, &scanner->options);
}

struct scanner *
scanner_create(const char *data_folder)
{
	struct scanner *scanner = calloc(1, sizeof(*scanner));

	if (!scanner)
		return nullptr;
	/* Or glibc raises the threshold at the first large free, and keeps each scan's tables. */
	mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
	scanner->options = (struct scan_options){ .cancelled = &scanner->cancelled,
						  .cache_folder = data_folder };
	scanner->stale = true;
	if (job_open(&scanner->job, "scanner", look, scanner))
		return scanner;
	free(scanner);
	return nullptr;
}

void
scanner_destroy(struct scanner *scanner)
{
	if (!scanner)
		return;
	scanner->cancelled = true;
	job_close(&scanner->job);
	discard(&scanner->retired, scanner->shown);
	discard(&scanner->fresh, scanner->shown);
	discard(&scanner->shown, nullptr);
	free(scanner);
}

void
scanner_refresh(struct scanner *scanner)
{
	scanner->stale = true;
}

const struct library *
scanner_poll(struct scanner *scanner, const struct settings *settings,
	     const struct plan_trust *trust, uint64_t now_us)
{
	if (job_collect(&scanner->job) && scanner->fresh) {
		scanner->retired = scanner->shown;
		scanner->shown = scanner->fresh;
		scanner->fresh = nullptr;
		scanner->due_us = 0;
		return scanner->shown;
	}
	if (!job_is_idle(&scanner->job))
		return nullptr;
	if (scanner->stale) {
		memcpy(&scanner->settings, settings, sizeof(*settings));
		scanner->thorough = true;
	}
	if (scanner->stale || now_us >= scanner->due_us || trust->all != scanner->trust.all ||
	    memcmp(trust->sticks, scanner->trust.sticks, sizeof(trust->sticks)) != 0) {
		scanner->stale = false;
		scanner->trust = *trust;
		scanner->due_us = now_us + LOOK_EVERY_US;
		job_begin(&scanner->job);
	}
	return nullptr;
}

void
scanner_wait(const struct scanner *scanner)
{
	job_wait(&scanner->job);
}
