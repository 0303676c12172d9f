/* Finds a folder's lists, and gives each game what they say of it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/maths.h"
#include "library/list_file.h"
#include "library/mame.h"
#include "library/scan.h"

/* How surely a record means a game. A surer record replaces what one less sure has said. */
enum match : uint8_t {
	MATCH_NONE,
	MATCH_NAME,
	MATCH_PATH,
};

struct matching {
	struct scan *scan;
	const char *path;
	struct lookup paths, stems;
	int32_t *same_stem;  /* for each item, the next with its name, or LOOKUP_NONE */
	enum match *matches; /* in this list */
	bool describes;      /* no earlier list has */
};

/* The places that other front ends keep lists in, the best first. Returns false after the last. */
static bool
list_path(const struct source *source, int32_t index, char path[WALK_PATH_SIZE])
{
	static const char *const inside[] = { "gamelist.xml", "romlist.txt", "listfull.txt" };
	static const struct {
		const char *before, *after;
	} beside[] = {
		{ "gamelists/", "/gamelist.xml" },
		{ "../ES-DE/gamelists/", "/gamelist.xml" },
		{ "../../.emulationstation/gamelists/", "/gamelist.xml" },
		{ "romlists/", ".txt" },
		{ "../../.attract/romlists/", ".txt" },
	};
	const int32_t outer = index - COUNT_OF(inside);

	if (outer < 0)
		return scan_path(path, "%s/%s", source->folder, inside[index]);
	return !source->loose && outer < COUNT_OF(beside) &&
	       scan_path(path, "%s/%s%s%s", source->top, beside[outer].before,
			 naming_base(source->folder), beside[outer].after);
}

void
scan_watch_lists(struct scan *scan)
{
	char path[WALK_PATH_SIZE];

	for (int32_t i = 0; list_path(scan->source, i, path); i++)
		listing_watch(scan->listing, path);
	if (scan->source->mame[0])
		listing_watch(scan->listing, scan->source->mame);
}

/* A path from another computer is taken from the system's folder on. */
static const char *
local_picture(const struct source *source, const char *path)
{
	char part[WALK_PATH_SIZE];

	if (strncmp(path, "./", 2) == 0)
		path += 2;
	if (path[0] != '/' && path[0] != '~' && path[1] != ':')
		return source->stick && strstr(path, "../") ? nullptr : path;
	scan_path(part, "%.*s", (int)(naming_base(path) - path), path);
	if (!source->stick && path[0] == '/' && access(part, F_OK) == 0)
		return path;
	scan_path(part, "/%s/", naming_base(source->folder));

	const char *inside = strcasestr(path, part);

	return inside && inside[strlen(part)] != '/' && !strstr(inside, "../")
		       ? inside + strlen(part)
		       : nullptr;
}

static void
apply(struct matching *matching, int32_t index, const struct list_record *record, enum match match)
{
	struct scan *scan = matching->scan;
	struct item *item = &scan->listing->items[index];
	const char *picture =
		record->picture[0] ? local_picture(scan->source, record->picture) : nullptr;

	if (matching->matches[index] >= match)
		return;
	if (matching->matches[index] != MATCH_NONE)
		*item = (struct item){ .file = item->file };
	matching->matches[index] = match;
	if (!item->title && record->title[0])
		item->title = listing_keep(scan->listing, record->title);
	if (!item->pictures[ITEM_NAMED_PICTURE] && picture)
		scan_set_picture(scan, item, ITEM_NAMED_PICTURE, picture);
	if (matching->describes && record->description[0]) {
		item->description = record->place;
		scan_path(scan->listing->gamelist, "%s", matching->path);
	}
	if (!item->year)
		item->year = (int16_t)record->year;
	if (!item->players)
		item->players = (uint8_t)record->players;
	item->flags |=
		(record->favourite ? ITEM_FAVOURITE : 0) | (record->hidden ? ITEM_HIDDEN : 0);
}

static bool
take_record(void *context, const struct list_record *record)
{
	struct matching *matching = context;
	const atomic_bool *cancelled = matching->scan->options->cancelled;
	const char *path = record->path + (strncmp(record->path, "./", 2) == 0 ? 2 : 0);
	const bool foreign = path[0] == '/' || path[0] == '~' || strstr(path, ":/");
	int32_t index = LOOKUP_NONE;

	for (const char *tail = path; record->has_extension && tail && index == LOOKUP_NONE;) {
		index = lookup_find(&matching->paths, scan_hash(tail));
		tail = foreign && strchr(tail, '/') ? strchr(tail, '/') + 1 : nullptr;
	}
	if (index != LOOKUP_NONE) {
		apply(matching, index, record, MATCH_PATH);
	} else {
		index = lookup_find(&matching->stems, record->has_extension
							      ? scan_stem_hash(naming_base(path))
							      : scan_hash(path));
		/* The first record of a name goes to every file of that name. */
		for (; index != LOOKUP_NONE && matching->matches[index] == MATCH_NONE;
		     index = matching->same_stem[index])
			apply(matching, index, record, MATCH_NAME);
	}
	return !(cancelled && *cancelled);
}

static void
complain(void *context, int32_t line, const char *cause)
{
	const struct matching *matching = context;
	char place[WALK_PATH_SIZE];

	scan_path(place, "%s:%d", matching->path, line);
	scan_note(matching->scan, place, cause);
}

/* Closes the file. Returns how many of the games it names. */
static int32_t
read_list(struct matching *matching, FILE *file, const char *path)
{
	const struct listing *listing = matching->scan->listing;
	int32_t named = 0;

	matching->path = path;
	matching->describes = !listing->gamelist[0];
	memset(matching->matches, MATCH_NONE, listing->count);
	list_file_read(file, &(struct list_reader){ matching, take_record, complain });
	fclose(file);
	for (int32_t i = 0; i < listing->count; i++)
		named += matching->matches[i] != MATCH_NONE;
	return named;
}

static void
drop_unnamed(struct matching *matching, const char *reason)
{
	for (int32_t i = 0; i < matching->scan->listing->count; i++) {
		if (matching->matches[i] == MATCH_NONE)
			matching->scan->reasons[i] = reason;
	}
}

static const char *
why_unopened(void)
{
	return errno == EFBIG ? "it is larger than 128 MiB" : strerror(errno);
}

static void
read_given_list(struct matching *matching)
{
	const char *path = matching->scan->source->titles;
	FILE *file = list_file_decoded(walk_open_file(path, LIST_MAX_BYTES));

	if (!file)
		scan_fail(matching->scan, "titles", path, why_unopened());
	else if (read_list(matching, file, path) == 0)
		scan_fail(matching->scan, "titles", path,
			  "it names none of the files; it must be a gamelist.xml, a romlist, or "
			  "lines like: name \"Title\"");
	drop_unnamed(matching, "not in the list of titles");
}

static void
read_found_lists(struct matching *matching)
{
	char path[WALK_PATH_SIZE];

	for (int32_t i = 0; list_path(matching->scan->source, i, path); i++) {
		if (strcmp(path, matching->scan->source->titles) == 0)
			continue;

		FILE *file = list_file_decoded(walk_open_file(path, LIST_MAX_BYTES));

		if (!file && errno != ENOENT && errno != ENOTDIR)
			scan_note(matching->scan, path, why_unopened());
		else if (file && read_list(matching, file, path) == 0)
			scan_note(matching->scan, path, "the list names none of the games");
	}
}

static void
ask_mame(struct matching *matching)
{
	const struct scan *scan = matching->scan;
	FILE *file = mame_open_titles(scan->source->mame, scan->options);

	if (!file)
		return;
	read_list(matching, file, scan->source->mame);
	drop_unnamed(matching, "the installed MAME has no set of that name");
}

void
scan_read_lists(struct scan *scan)
{
	const struct listing *listing = scan->listing;
	const int32_t count = listing->count;
	struct matching matching = { scan, .paths = lookup_create(count),
				     .stems = lookup_create(count),
				     .same_stem = lookup_allocate(count, sizeof(int32_t)),
				     .matches = lookup_allocate(count, sizeof(enum match)) };

	for (int32_t i = 0; i < count; i++) {
		const char *file = listing->items[i].file;
		const int32_t first =
			lookup_add(&matching.stems, scan_stem_hash(naming_base(file)), i);

		lookup_add(&matching.paths, scan_hash(file), i);
		matching.same_stem[i] = first == i ? LOOKUP_NONE : matching.same_stem[first];
		if (first != i)
			matching.same_stem[first] = i;
	}
	if (scan->source->titles[0])
		read_given_list(&matching);
	read_found_lists(&matching);
	if (scan->source->mame[0])
		ask_mame(&matching);
	lookup_free(&matching.paths);
	lookup_free(&matching.stems);
	free(matching.same_stem);
	free(matching.matches);
}
