#include "library/listing.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "config/quoting.h"
#include "launch/command_line.h"

#define MAX_TITLES_BYTES (32 << 20)

struct scan {
	struct listing *listing;
	const struct program_settings *program;
	int32_t room;
};

static bool
fail(struct scan *scan, const char *key, const char *path, const char *cause)
{
	scan->listing->problem_key = key;
	snprintf(scan->listing->problem, sizeof(scan->listing->problem), "%s: %s", path, cause);
	return false;
}

FILE *
listing_open_file(const char *path, int64_t max_bytes)
{
	const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	struct stat status = {};

	if (fd < 0)
		return nullptr;
	if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= max_bytes)
		return fdopen(fd, "r");
	close(fd);
	errno = S_ISREG(status.st_mode) ? EFBIG : S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
	return nullptr;
}

/* A file's name may be any bytes, but a title is one line of UTF-8. */
static char *
make_title(const char *text, size_t length)
{
	char title[LAUNCH_TEXT_SIZE];

	snprintf(title, sizeof(title), "%.*s", (int)length, text);
	text_mend_with(title, '?');
	for (char *at = title; *at; at++) {
		if (*at == '_' || iscntrl((unsigned char)*at))
			*at = ' ';
	}

	char *copy = strdup(quoting_trim(title));

	if (!copy)
		abort();
	return copy;
}

/* Pictures may lie beside the files, and "*" does not mean them. */
static bool
matches(const char *patterns, const char *name)
{
	char list[SETTINGS_LINE_SIZE], *rest = list;

	if (strcmp(patterns, "*") == 0 || !patterns[0])
		return fnmatch("*.png", name, FNM_CASEFOLD) != 0;
	snprintf(list, sizeof(list), "%s", patterns);
	for (char *gap = list; (gap = strstr(gap, " *."));)
		*gap = ',';
	for (char *pattern; (pattern = strsep(&rest, ",;"));) {
		if (fnmatch(quoting_trim(pattern), name, FNM_CASEFOLD) == 0)
			return true;
	}
	return false;
}

static bool
is_file(DIR *folder, const struct dirent *entry)
{
	struct stat status;

	if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
		return entry->d_type == DT_REG;
	return fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode);
}

static bool
add_file(struct scan *scan, const char *name)
{
	struct listing *listing = scan->listing;

	if (listing->count == LISTING_MAX_FILES)
		return fail(scan, "folder", listing->folder, "it has more than 100,000 files");
	if (listing->count == scan->room) {
		scan->room = 2 * scan->room + 64;
		listing->items = reallocarray(listing->items, scan->room, sizeof(*listing->items));
	}

	char *file = strdup(name);

	if (!listing->items || !file)
		abort();
	listing->items[listing->count++] = (struct listing_item){ .file = file };
	return true;
}

static bool
read_folder(struct scan *scan)
{
	const struct program_settings *program = scan->program;
	struct listing *listing = scan->listing;
	char path[PATH_MAX];
	bool good = true;

	if (!realpath(program->folder, path))
		return fail(scan, "folder", program->folder, strerror(errno));
	if (!memccpy(listing->folder, path, '\0', sizeof(listing->folder) - 1))
		return fail(scan, "folder", program->folder, strerror(ENAMETOOLONG));

	DIR *folder = opendir(path);

	if (!folder)
		return fail(scan, "folder", program->folder, strerror(errno));
	for (const struct dirent *entry; good && (entry = readdir(folder));) {
		if (entry->d_name[0] != '.' && matches(program->pattern, entry->d_name) &&
		    is_file(folder, entry))
			good = add_file(scan, entry->d_name);
	}
	closedir(folder);
	return good && (listing->count > 0 ||
			fail(scan, "folder", program->folder, "no file there fits the pattern"));
}

/* Compares a name with an item's file name without its extension. */
static int
compare_stem(const void *name, const void *item)
{
	const char *file = ((const struct listing_item *)item)->file;
	const size_t length = command_line_stem_length(file);
	const int order = strncasecmp(name, file, length);

	return order ? order : ((const char *)name)[length] != '\0';
}

static int
compare_stems(const void *first, const void *second)
{
	const char *file = ((const struct listing_item *)first)->file;
	char stem[NAME_MAX + 1];

	snprintf(stem, sizeof(stem), "%.*s", (int)command_line_stem_length(file), file);
	return compare_stem(stem, second);
}

/* Takes `name "Title"`, and `name Title` too. */
static void
take_title(struct scan *scan, char *line)
{
	const struct listing *listing = scan->listing;
	char *title = line + strcspn(line, strpbrk(line, "\"\t") ? "\"\t" : " ");

	if (!*title)
		return;
	*title++ = '\0';
	title += strspn(title, " \t\"");

	const char *name = quoting_trim(line);
	const size_t length = strlen(quoting_trim(title));
	struct listing_item *item =
		bsearch(name, listing->items, listing->count, sizeof(*item), compare_stem);

	if (!item || item->title || length == 0)
		return;
	while (item > listing->items && compare_stem(name, item - 1) == 0)
		item--;
	for (; item < listing->items + listing->count && compare_stem(name, item) == 0; item++)
		item->title = make_title(title, length - (title[length - 1] == '"'));
}

static bool
drop_untitled(struct scan *scan)
{
	struct listing *listing = scan->listing;
	int32_t kept = 0;

	for (int32_t i = 0; i < listing->count; i++) {
		if (listing->items[i].title)
			listing->items[kept++] = listing->items[i];
		else
			free(listing->items[i].file);
	}
	listing->count = kept;
	return kept > 0 ||
	       fail(scan, "titles", scan->program->titles,
		    "it names none of the files; it must be UTF-8 text with lines like: name \"Title\"");
}

static bool
read_titles(struct scan *scan)
{
	struct listing *listing = scan->listing;
	FILE *file = listing_open_file(scan->program->titles, MAX_TITLES_BYTES);
	char *line = nullptr;

	if (!file)
		return fail(scan, "titles", scan->program->titles, strerror(errno));
	qsort(listing->items, listing->count, sizeof(*listing->items), compare_stems);
	for (size_t size = 0; getline(&line, &size, file) > 0;) {
		text_clean(line);
		take_title(scan, quoting_trim(line));
	}
	free(line);
	fclose(file);
	return drop_untitled(scan);
}

static int32_t
first_letter(const char *title)
{
	/* U+00C0 to U+00FF without their accents. */
	static const char unaccented[] =
		"AAAAAAACEEEEIIIIDNOOOOO#OUUUUYTSAAAAAAACEEEEIIIIDNOOOOO#OUUUUYTY";
	const int32_t code = text_next_letter(&title);
	const int32_t letter = code >= 0xc0 && code <= 0xff ? unaccented[code - 0xc0]
			       : code >= 'a' && code <= 'z' ? toupper(code)
							    : code;

	return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 1 : 0;
}

static int
compare_titles(const void *first, const void *second)
{
	const struct listing_item *a = first, *b = second;
	const int order =
		a->letter != b->letter ? a->letter - b->letter : strcasecmp(a->title, b->title);

	return order ? order : strcmp(a->file, b->file);
}

static void
put_in_order(const struct scan *scan)
{
	struct listing *listing = scan->listing;

	for (struct listing_item *item = listing->items; item < listing->items + listing->count;
	     item++) {
		if (!item->title)
			item->title = make_title(item->file, command_line_stem_length(item->file));
		item->letter = first_letter(item->title);
		listing->letter_starts[item->letter + 1]++;
	}
	for (int32_t letter = 0; letter < LISTING_LETTER_COUNT; letter++)
		listing->letter_starts[letter + 1] += listing->letter_starts[letter];
	qsort(listing->items, listing->count, sizeof(*listing->items), compare_titles);
}

void
listing_scan(struct listing *listing, const struct program_settings *program)
{
	struct scan scan = { listing, program, 0 };

	memset(listing, 0, sizeof(*listing));
	memcpy(listing->program, program->name, sizeof(listing->program));
	if (read_folder(&scan) && (!program->titles[0] || read_titles(&scan)))
		put_in_order(&scan);
	else
		listing_free(listing);
}

void
listing_free(struct listing *listing)
{
	for (int32_t i = 0; i < listing->count; i++) {
		free(listing->items[i].file);
		free(listing->items[i].title);
	}
	free(listing->items);
	listing->items = nullptr;
	listing->count = 0;
}
