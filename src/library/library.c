#include "library/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "gfx/text.h"
#include "library/scan.h"
#include "store/checksum.h"

static_assert(PLAN_MAX_SOURCES <= UINT8_MAX && SETTINGS_ALL_PROGRAMS <= UINT8_MAX);

int32_t
library_find(const struct library *library, int64_t id)
{
	return lookup_find(&library->ids, (uint64_t)id);
}

void
library_path(const struct library *library, const struct library_game *game,
	     char path[WALK_PATH_SIZE])
{
	scan_path(path, "%s/%s", library->listings[game->listing]->source.folder, game->item->file);
}

bool
library_lacks_runner(const struct library *library, int32_t system)
{
	for (int32_t i = 0; i < library->listing_count; i++) {
		const struct listing *listing = library->listings[i];

		if (listing->source.unrunnable && listing->count > 0 &&
		    strcmp(listing->source.program, library->outline.systems[system].name) == 0)
			return true;
	}
	return false;
}

static void
whole_title(char title[NAMING_TITLE_SIZE], const struct item *item)
{
	if (item->title)
		text_copy(title, NAMING_TITLE_SIZE, item->title);
	else
		naming_title_of_file(title, item->file);
}

/* Until the games are in order, each one's `title` is its sort key. */
static void
add_listing(struct library *library, int32_t index, struct texts *keys,
	    const struct scan_options *options)
{
	const struct listing *listing = library->listings[index];
	const int32_t system = plan_find_system(&library->outline, listing->source.program);
	char title[NAMING_TITLE_SIZE], key[NAMING_KEY_SIZE], path[WALK_PATH_SIZE];

	if (listing->source.unrunnable)
		return;
	if (library->count + listing->count > LIBRARY_MAX_GAMES) {
		if (options->note)
			options->note(options->context, listing->source.folder,
				      "the library would have more than 200,000 games");
		return;
	}
	for (int32_t i = 0; i < listing->count; i++) {
		const struct item *item = &listing->items[i];
		struct library_game game = { nullptr,
					     item,
					     plan_id(listing->source.program, item->file),
					     (uint8_t)index,
					     (uint8_t)system,
					     .flags = item->flags };

		if (lookup_add(&library->ids, (uint64_t)game.id, library->count) !=
		    library->count) {
			library_path(library, &game, path);
			if (options->note)
				options->note(options->context, path,
					      "an earlier folder has it too");
			continue;
		}
		whole_title(title, item);
		naming_sort_key(key, title, naming_bare_length(title));
		game.title = texts_keep(keys, key);
		game.letter = (uint8_t)(key[0] - 1);
		library->games[library->count++] = game;
	}
}

static int
compare_keys(const void *first, const void *second)
{
	const struct library_game *a = first, *b = second;
	const int order = strcmp(a->title, b->title);

	return order                    ? order
	       : a->system != b->system ? a->system - b->system
					: strverscmp(a->item->file, b->item->file);
}

static int
compare_titles(const void *first, const void *second)
{
	const struct library_game *a = first, *b = second;
	const int order = strverscmp(a->title, b->title);

	return order ? order : strverscmp(a->item->file, b->item->file);
}

static void
set_title(struct library *library, struct library_game *game, char *title)
{
	const char *listed = game->item->title;

	text_mend(title);
	text_read_ahead(title);
	game->title =
		listed && strcmp(listed, title) == 0 ? listed : texts_keep(&library->text, title);
}

static void
name_lone_game(struct library *library, struct library_game *game)
{
	char title[NAMING_TITLE_SIZE];

	whole_title(title, game->item);

	const size_t bare = naming_bare_length(title);

	if (naming_tags_are_clutter(title + bare))
		title[bare] = '\0';
	set_title(library, game, title);
}

/* A scraper drops the tags, which the file's name still has. */
static void
name_with_tags(struct library *library, struct library_game *game)
{
	char title[NAMING_TITLE_SIZE], of_file[NAMING_TITLE_SIZE];

	whole_title(title, game->item);
	naming_title_of_file(of_file, game->item->file);

	const size_t bare = naming_bare_length(title);

	if (!title[bare])
		text_copy(title + bare, sizeof(title) - bare,
			  of_file + naming_bare_length(of_file));
	set_title(library, game, title);
}

/* What may tell games of one title apart, in the order in which it is tried. */
enum mark {
	MARK_NAME,
	MARK_FOLDER,
	MARK_EXTENSION,
	MARK_COUNT,
};

struct span {
	const char *start, *end;
};

/* A folder's span ends with its slash. */
static struct span
span_of(const struct library_game *game, enum mark mark)
{
	const char *file = game->item->file, *extension = naming_extension(file);
	const struct span spans[MARK_COUNT] = {
		[MARK_NAME] = { naming_base(file), extension },
		[MARK_FOLDER] = { file, naming_base(file) },
		[MARK_EXTENSION] = { extension, strchr(extension, '\0') },
	};

	return spans[mark];
}

static uint64_t
span_hash(struct span span)
{
	return checksum_add(CHECKSUM_START, span.start, (size_t)(span.end - span.start));
}

static bool
marks_differ(const struct library_game *games, int32_t count, enum mark mark)
{
	for (int32_t i = 1; i < count; i++) {
		if (span_hash(span_of(&games[i], mark)) != span_hash(span_of(games, mark)))
			return true;
	}
	return false;
}

/* The length of the whole folders with which all of the games' paths begin. */
static int32_t
shared_head(const struct library_game *games, int32_t count)
{
	const char *first = games->item->file;
	int32_t length = (int32_t)(naming_base(first) - first);

	for (int32_t i = 1; i < count; i++) {
		while (length > 0 && (first[length - 1] != '/' ||
				      strncmp(first, games[i].item->file, length) != 0))
			length--;
	}
	return length;
}

static bool
ends_with_folders(struct span span, const char *tail, int32_t length)
{
	const ptrdiff_t before = span.end - span.start - length;

	return before >= 0 && memcmp(span.start + before, tail, length) == 0 &&
	       (before == 0 || span.start[before - 1] == '/');
}

/* The same for those with which they end, after the first `head` bytes. */
static int32_t
shared_tail(const struct library_game *games, int32_t count, int32_t head)
{
	const struct span first = span_of(games, MARK_FOLDER);
	int32_t length = (int32_t)(first.end - first.start) - head;

	for (int32_t i = 1; i < count; i++) {
		const struct span other = span_of(&games[i], MARK_FOLDER);
		const struct span rests[] = { { first.start + head, first.end },
					      { other.start + head, other.end } };

		while (length > 0 && !(ends_with_folders(rests[0], first.end - length, length) &&
				       ends_with_folders(rests[1], first.end - length, length)))
			length--;
	}
	return length;
}

static void
add_marks(struct library *library, struct library_game *games, int32_t count, enum mark mark)
{
	const int32_t head = mark == MARK_FOLDER ? shared_head(games, count) : 0;
	const int32_t tail = mark == MARK_FOLDER ? shared_tail(games, count, head) + 1 : 0;
	char title[NAMING_TITLE_SIZE], raw[NAMING_TITLE_SIZE], tidy[NAMING_TITLE_SIZE / 4];

	for (struct library_game *game = games; game < games + count; game++) {
		const struct span span = span_of(game, mark);

		snprintf(raw, sizeof(raw), "%.*s",
			 int_max((int32_t)(span.end - span.start) - head - tail, 0),
			 span.start + head);
		naming_tidy(tidy, sizeof(tidy), raw);
		snprintf(title, sizeof(title), "%.180s (%s)", game->title, tidy);
		if (tidy[0])
			set_title(library, game, title);
	}
}

static void
tell_apart(struct library *library, struct library_game *games, int32_t count)
{
	for (int32_t i = 0; i < count; i++)
		name_with_tags(library, &games[i]);
	for (enum mark mark = MARK_NAME; mark < MARK_COUNT; mark++) {
		qsort(games, count, sizeof(*games), compare_titles);
		for (int32_t first = 0, end = 1; first < count; first = end++) {
			while (end < count && strcmp(games[end].title, games[first].title) == 0)
				end++;
			if (marks_differ(&games[first], end - first, mark))
				add_marks(library, &games[first], end - first, mark);
		}
	}
}

static void
name_games(struct library *library)
{
	struct library_game *games = library->games;

	for (int32_t first = 0, end = 1; first < library->count; first = end++) {
		while (end < library->count && games[end].system == games[first].system &&
		       strcmp(games[end].title, games[first].title) == 0)
			end++;
		if (end == first + 1)
			name_lone_game(library, &games[first]);
		else
			tell_apart(library, &games[first], end - first);
	}
}

struct library *
library_create(const struct plan_outline *outline, struct listing *const *listings, int32_t count,
	       const struct scan_options *options)
{
	struct library *library = lookup_allocate(1, sizeof(*library));
	struct texts keys = {};
	int32_t room = 0;

	memcpy(&library->outline, outline, sizeof(*outline));
	library->listing_count = count;
	for (int32_t i = 0; i < count; i++) {
		library->listings[i] = listings[i];
		room = int_min(room + listings[i]->count, LIBRARY_MAX_GAMES);
	}
	library->games = lookup_allocate(room, sizeof(*library->games));
	library->ids = lookup_create(room);
	for (int32_t i = 0; i < count; i++)
		add_listing(library, i, &keys, options);
	lookup_free(&library->ids);
	qsort(library->games, library->count, sizeof(*library->games), compare_keys);
	name_games(library);
	texts_free(&keys);
	library->ids = lookup_create(library->count);
	for (int32_t i = 0; i < library->count; i++)
		lookup_add(&library->ids, (uint64_t)library->games[i].id, i);
	return library;
}

void
library_free(struct library *library)
{
	if (!library)
		return;
	texts_free(&library->text);
	lookup_free(&library->ids);
	free(library->games);
	free(library);
}
