/* One card for a playlist and its discs, a cue sheet and its tracks, or a game and its archive. */
#include <string.h>

#include "base/text.h"
#include "base/word_list.h"
#include "config/quoting.h"
#include "library/list_file.h"
#include "library/scan.h"
#include "library/sifting.h"

#define MAX_SHEET_BYTES (64 << 10)
#define SHEETS ".cue .gdi .ccd .toc .mds"
#define TRACKS ".bin .img .iso .raw .mdf"

static bool
has_extension(const char *file, const char *extensions)
{
	return word_list_has(extensions, naming_extension(file));
}

/* The file that a line of a playlist or a sheet names, or nullptr. */
static char *
named_file(char *line, const char *sheet)
{
	char *quote = strchr(line, '"'), *rest = nullptr;

	if (has_extension(sheet, ".m3u"))
		return line[0] == '#' ? nullptr : strtok_r(line, "|", &rest);
	if (has_extension(sheet, ".cue") && strncasecmp(line, "FILE", strlen("FILE")) != 0)
		return nullptr;
	if (quote)
		return strtok_r(quote, "\"", &rest);

	/* Without quotes, it is the word with a dot in it. */
	char *word = strtok_r(line, " \t", &rest);

	while (word && !strchr(word, '.'))
		word = strtok_r(nullptr, " \t", &rest);
	return word;
}

/* A path from another computer still names the file that lies beside the sheet. */
static int32_t
find_named(const struct lookup *files, const char *sheet, char *name)
{
	char folder[WALK_PATH_SIZE], path[WALK_PATH_SIZE];

	for (char *slash = name; (slash = strchr(slash, '\\'));)
		*slash = '/';
	scan_path(folder, "%.*s", (int)(naming_base(sheet) - sheet), sheet);
	for (; strncmp(name, "../", 3) == 0 && folder[0]; name += 3) {
		*strrchr(folder, '/') = '\0';
		folder[naming_base(folder) - folder] = '\0';
	}
	for (const char *tail = name; tail; tail = strchr(tail, '/')) {
		tail += *tail == '/';
		scan_path(path, "%s%s", folder, tail);

		const int32_t found = lookup_find(files, scan_hash(path));

		if (found != LOOKUP_NONE)
			return found;
	}
	return LOOKUP_NONE;
}

static void
read_sheet(struct scan *scan, const struct lookup *files, int32_t index)
{
	const struct item *items = scan->listing->items;
	const char *sheet = items[index].file;
	const bool playlist = has_extension(sheet, ".m3u");
	char path[WALK_PATH_SIZE], raw[WALK_PATH_SIZE], line[WALK_PATH_SIZE];

	scan_path(path, "%s/%s", scan->source->folder, sheet);

	FILE *file = list_file_decoded(walk_open_file(path, MAX_SHEET_BYTES));

	while (file && list_file_line(file, raw, sizeof(raw))) {
		naming_decode(line, sizeof(line), raw, NAMING_WINDOWS_ENCODING);
		text_clean(line);

		char *name = named_file(quoting_trim(line), sheet);
		const int32_t part = name ? find_named(files, sheet, name) : LOOKUP_NONE;

		/* Sheets that name each other must not all go. */
		if (part != LOOKUP_NONE &&
		    !has_extension(items[part].file, playlist ? ".m3u" : ".m3u " SHEETS))
			scan->reasons[part] =
				playlist ? "a disc of a playlist" : "a track of a disc";
	}
	if (file)
		fclose(file);
}

static void
join_by_contents(struct scan *scan)
{
	const struct listing *listing = scan->listing;
	struct lookup files = {};

	for (int32_t i = 0; i < listing->count; i++) {
		if (!has_extension(listing->items[i].file, ".m3u .cue .gdi .toc") ||
		    (scan->options->cancelled && *scan->options->cancelled))
			continue;
		if (!files.slots) {
			files = lookup_create(listing->count);
			for (int32_t each = 0; each < listing->count; each++)
				lookup_add(&files, scan_hash(listing->items[each].file), each);
		}
		read_sheet(scan, &files, i);
	}
	lookup_free(&files);
}

/* Of "Moon Base (Track 2).bin" without its track or its extension. */
static uint64_t
disc_hash(const char *file)
{
	const char *track = strcasestr(naming_base(file), " (track ");

	return track ? naming_hash(file, (size_t)(track - file)) : scan_stem_hash(file);
}

static void
join_by_names(struct scan *scan)
{
	const struct listing *listing = scan->listing;
	const struct item *items = listing->items;
	struct lookup sheets = lookup_create(listing->count),
		      unpacked = lookup_create(listing->count);

	for (int32_t i = 0; i < listing->count; i++) {
		if (has_extension(items[i].file, SHEETS))
			lookup_add(&sheets, scan_stem_hash(items[i].file), i);
		/* An arcade set's disk image has the name of its archive. */
		if (!sifting_is_archive(items[i].file) && !has_extension(items[i].file, ".chd"))
			lookup_add(&unpacked, scan_stem_hash(items[i].file), i);
	}
	for (int32_t i = 0; i < listing->count; i++) {
		const char *file = items[i].file;

		if (scan->reasons[i])
			continue;
		if (has_extension(file, TRACKS) && lookup_find(&sheets, disc_hash(file)) >= 0)
			scan->reasons[i] = "a track of a disc";
		else if (has_extension(file, SHEETS) &&
			 lookup_find(&sheets, scan_stem_hash(file)) != i)
			scan->reasons[i] = "a second sheet for one disc";
		else if (sifting_is_archive(file) && scan->source->found &&
			 lookup_find(&unpacked, scan_stem_hash(file)) >= 0)
			scan->reasons[i] = "an archive of a game that lies beside it";
	}
	lookup_free(&sheets);
	lookup_free(&unpacked);
}

void
scan_join_discs(struct scan *scan)
{
	join_by_contents(scan);
	join_by_names(scan);
}
