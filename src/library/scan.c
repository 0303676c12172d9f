#include "library/scan.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/word_list.h"
#include "library/naming.h"
#include "library/sifting.h"

bool
scan_path(char path[WALK_PATH_SIZE], const char *format, ...)
{
	va_list values;

	va_start(values, format);

	const int length = vsnprintf(path, WALK_PATH_SIZE, format, values);

	va_end(values);
	return length < WALK_PATH_SIZE;
}

uint64_t
scan_hash(const char *text)
{
	return naming_hash(text, strlen(text));
}

uint64_t
scan_stem_hash(const char *path)
{
	return naming_hash(path, (size_t)(naming_extension(path) - path));
}

void
scan_note(const struct scan *scan, const char *path, const char *what)
{
	char whole[WALK_PATH_SIZE];

	if (!scan->options->note)
		return;
	scan_path(whole, "%s/%s", scan->source->folder, path);
	scan->options->note(scan->options->context, path[0] == '/' ? path : whole, what);
}

void
scan_fail(struct scan *scan, const char *key, const char *path, const char *cause)
{
	struct listing *listing = scan->listing;

	if (listing->problem[0])
		return;
	listing->problem_key = key;
	snprintf(listing->problem, sizeof(listing->problem), "%s: %s", path, cause);
}

void
scan_set_picture(struct scan *scan, struct item *item, enum item_picture which, const char *path)
{
	const char *stem = naming_base(item->file);
	const size_t stem_length = (size_t)(naming_extension(stem) - stem);
	char form[WALK_PATH_SIZE], *end = form;

	if (strchr(path, LISTING_STEM))
		return;
	for (const char *at = path; *at;) {
		const bool is_stem = stem_length > 0 && (at == path || at[-1] == '/') &&
				     strncmp(at, stem, stem_length) == 0;

		*end++ = is_stem ? LISTING_STEM : *at;
		at += is_stem ? stem_length : 1;
	}
	*end = '\0';

	const int32_t known = lookup_find(&scan->shared, scan_hash(form));

	if (known != LOOKUP_NONE && strcmp(scan->shared_texts[known], form) == 0) {
		item->pictures[which] = scan->shared_texts[known];
		return;
	}
	item->pictures[which] = listing_keep(scan->listing, form);
	if (strchr(form, LISTING_STEM) && scan->shared_count < SCAN_SHARED_TEXTS) {
		lookup_add(&scan->shared, scan_hash(form), scan->shared_count);
		scan->shared_texts[scan->shared_count++] = item->pictures[which];
	}
}

static void
leave_out(void *context, const char *path, const char *why)
{
	const struct scan *scan = context;

	if (!scan->source->loose)
		scan_note(scan, path, why);
}

static bool
take_folder(void *context, const char *path)
{
	const struct scan *scan = context;
	const char *litter = sifting_litter_folder(naming_base(path));
	char whole[WALK_PATH_SIZE];

	if (litter)
		leave_out(context, path, litter);
	if (litter || scan->source->loose)
		return false;
	scan_path(whole, "%s/%s", scan->source->folder, path);
	listing_watch(scan->listing, whole);
	return true;
}

/* Returns why the name is no game's, or nullptr. */
static const char *
sift(const struct scan *scan, const char *name)
{
	const struct source *source = scan->source;
	const char *extension = naming_extension(name), *litter = nullptr;

	if (source->loose && system_for_extension(extension) != scan->system &&
	    !(source->named && sifting_is_archive(name)))
		return "not a file of this system";
	if (source->mame[0] && name[0] == '-')
		return "MAME would take its name for an option";
	if (!sifting_is_open_pattern(source->pattern)) {
		if (!sifting_matches(source->pattern, name))
			return "it does not fit the pattern";
	} else if (!source->found) {
		litter = sifting_litter_file(name);
	} else if (!sifting_is_archive(name) &&
		   !(extension[0] && word_list_has(scan->system->extensions, extension))) {
		litter = scan->options->note ? sifting_litter_file(name) : nullptr;
		return litter ? litter : "not a file of this system";
	}
	return litter ? litter
		      : sifting_firmware(name, !scan->system || system_is_arcade(scan->system));
}

/* To somebody's own program, an empty file of another kind may be a game's name. */
static bool
is_empty(const struct scan *scan, const char *path)
{
	char whole[WALK_PATH_SIZE];
	struct stat status;

	if ((!scan->source->found && !system_for_extension(naming_extension(path))) ||
	    !scan_path(whole, "%s/%s", scan->source->folder, path) || stat(whole, &status) != 0 ||
	    status.st_size > 0)
		return false;
	/* It may be the start of a copy, the rest of which will not change its folder. */
	listing_watch(scan->listing, whole);
	return stat(whole, &status) == 0 && status.st_size == 0;
}

static bool
take_file(void *context, const char *path)
{
	struct scan *scan = context;
	const char *why = sift(scan, naming_base(path));

	if (!why && is_empty(scan, path))
		why = "it is empty";
	if (why) {
		leave_out(scan, path, why);
		return true;
	}
	if (scan->listing->count == LISTING_MAX_GAMES) {
		scan_fail(scan, "folder", scan->source->folder, "it has more than 100,000 games");
		return false;
	}
	listing_add(scan->listing, path);
	return !scan->source->unrunnable;
}

static int
compare_files(const void *first, const void *second)
{
	return strcmp(((const struct item *)first)->file, ((const struct item *)second)->file);
}

static void
find_files(struct scan *scan)
{
	struct listing *listing = scan->listing;
	const struct source *source = scan->source;

	listing_watch(listing, source->folder);

	const char *fault =
		walk_run(&(struct walk){ source->folder, !source->stick, scan, take_folder,
					 take_file, leave_out, scan->options->cancelled });

	if (fault)
		scan_fail(scan, "folder", source->folder, fault);
	if (listing->problem[0])
		listing->count = 0;
	else if (listing->count > 0)
		qsort(listing->items, listing->count, sizeof(struct item), compare_files);
	else if (!source->found)
		scan_fail(scan, "folder", source->folder, "no file there fits the pattern");
}

static void
run_step(struct scan *scan, void (*step)(struct scan *scan))
{
	struct listing *listing = scan->listing;
	int32_t kept = 0;

	if (listing->count == 0 || scan->source->unrunnable)
		return;
	scan->reasons = lookup_allocate(listing->count, sizeof(*scan->reasons));
	step(scan);
	for (int32_t i = 0; i < listing->count; i++) {
		if (scan->reasons[i])
			scan_note(scan, listing->items[i].file, scan->reasons[i]);
		else
			listing->items[kept++] = listing->items[i];
	}
	listing->count = kept;
	free(scan->reasons);
}

struct listing *
listing_scan(const struct source *source, const struct scan_options *options)
{
	struct scan scan = { listing_create(source), source,
			     source->system < 0 ? nullptr : system_at(source->system), options,
			     .shared = lookup_create(SCAN_SHARED_TEXTS) };

	/* Before the folders, which may be too many to watch. */
	if (source->titles[0])
		listing_watch(scan.listing, source->titles);
	scan_watch_lists(&scan);
	find_files(&scan);
	run_step(&scan, scan_join_discs);
	run_step(&scan, scan_read_lists);
	run_step(&scan, scan_find_pictures);
	lookup_free(&scan.shared);
	listing_finish(scan.listing);
	return scan.listing;
}
