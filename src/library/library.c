#include "library/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "gfx/text.h"
#include "library/scan.h"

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

/* Adds the file's name, its folder or its extension: the first in which it differs from `twin`. */
static void
name_by_file(struct library *library, struct library_game *game, const char *twin)
{
	const char *file = game->item->file, *name = naming_base(file);
	char title[NAMING_TITLE_SIZE], raw[NAMING_TITLE_SIZE], mark[NAMING_TITLE_SIZE / 4];

	if (scan_stem_hash(name) != scan_stem_hash(naming_base(twin)))
		snprintf(raw, sizeof(raw), "%.*s", (int)(naming_extension(name) - name), name);
	else if (scan_stem_hash(file) != scan_stem_hash(twin))
		naming_parent(file, raw);
	else
		text_copy(raw, sizeof(raw), naming_extension(file));
	naming_tidy(mark, sizeof(mark), raw);
	snprintf(title, sizeof(title), "%.180s (%s)", game->title, mark);
	if (mark[0])
		set_title(library, game, title);
}

static void
tell_apart(struct library *library, struct library_game *games, int32_t count)
{
	for (int32_t i = 0; i < count; i++)
		name_with_tags(library, &games[i]);
	qsort(games, count, sizeof(*games), compare_titles);
	for (int32_t first = 0, end = 1; first < count; first = end++) {
		while (end < count && strcmp(games[end].title, games[first].title) == 0)
			end++;
		for (int32_t i = first; end > first + 1 && i < end; i++)
			name_by_file(library, &games[i],
				     games[i == first ? first + 1 : first].item->file);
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
