/*
 * Gives each game the best picture that bears its name. The folders are listed once and each name
 * is looked up among the games, since asking FAT for a file that is not there reads a whole folder.
 */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "library/naming.h"
#include "library/scan.h"
#include "library/sifting.h"

#define NO_PICTURE UINT8_MAX

/* How a picture's name fits a game, the best first. */
enum fit {
	FIT_PATH,   /* it lies beside the file */
	FIT_NAME,   /* it has the file's name */
	FIT_TITLE,  /* or the title that a list gives */
	FIT_FOLDER, /* it is cover.png or the like, in the game's own folder */
	FIT_BARE,   /* it has the name but for the tags in brackets */
	FITS,
};

struct search {
	struct scan *scan;
	const char *root; /* nullptr for the listing's own folder */
	struct lookup games;
	uint8_t *scores; /* of each item's picture; the lower the better */
};

static uint64_t
key(enum fit fit, uint64_t hash)
{
	return hash + fit;
}

static uint64_t
bare_key(const char *name)
{
	char sorted[NAMING_KEY_SIZE];

	naming_sort_key(sorted, name, naming_bare_length(name));
	return key(FIT_BARE, scan_hash(sorted));
}

static uint64_t
bare_key_of(const struct item *item)
{
	char title[NAMING_TITLE_SIZE];

	if (!item->title)
		naming_title_of_file(title, item->file);
	return bare_key(item->title ? item->title : title);
}

static uint64_t
folder_key(const char *path)
{
	return key(FIT_FOLDER, naming_hash(path, (size_t)(naming_base(path) - path)));
}

static void
index_games(struct search *search)
{
	const struct listing *listing = search->scan->listing;
	const struct item *items = listing->items;
	int32_t keys = 0;

	for (int32_t i = 0; i < listing->count; i++)
		keys += 2 + (items[i].title != nullptr) + (strchr(items[i].file, '/') ? 2 : 0);
	search->games = lookup_create(keys);
	for (int32_t i = 0; i < listing->count; i++) {
		const char *file = items[i].file;

		lookup_add(&search->games, key(FIT_NAME, scan_stem_hash(naming_base(file))), i);
		lookup_add(&search->games, bare_key_of(&items[i]), i);
		if (items[i].title)
			lookup_add(&search->games, key(FIT_TITLE, scan_hash(items[i].title)), i);
		if (!strchr(file, '/'))
			continue;
		lookup_add(&search->games, key(FIT_PATH, scan_stem_hash(file)), i);
		if ((i == 0 || folder_key(items[i - 1].file) != folder_key(file)) &&
		    (i + 1 == listing->count || folder_key(items[i + 1].file) != folder_key(file)))
			lookup_add(&search->games, folder_key(file), i);
	}
}

/* Returns whether a game has that key. Of two as good, the disk's order must not decide. */
static bool
offer(struct search *search, const char *path, uint64_t game_key, enum fit fit, int32_t rank)
{
	const int32_t index = lookup_find(&search->games, game_key);
	const int32_t score =
		(int_max(fit, FIT_NAME) * SIFTING_RANKS + rank) * 2 + (fit != FIT_PATH);
	const struct listing *listing = search->scan->listing;
	char whole[WALK_PATH_SIZE], held[WALK_PATH_SIZE];

	if (index == LOOKUP_NONE || score > search->scores[index])
		return index != LOOKUP_NONE;

	struct item *item = &listing->items[index];

	scan_path(whole, "%s/%s", search->root ? search->root : listing->source.folder, path);
	listing_picture(listing, item, ITEM_FOUND_PICTURE, held);
	if (score < search->scores[index] || strcmp(whole, held) > 0)
		scan_set_picture(search->scan, item, ITEM_FOUND_PICTURE,
				 search->root ? whole : path);
	search->scores[index] = (uint8_t)score;
	return true;
}

/* By the innermost folder that names a kind. */
static int32_t
rank_of_folder(const char *path)
{
	char folders[WALK_PATH_SIZE], *rest = nullptr;
	int32_t rank = SIFTING_PLAIN_RANK;

	scan_path(folders, "%.*s", (int)(naming_base(path) - path), path);
	for (const char *name = strtok_r(folders, "/", &rest); name;
	     name = strtok_r(nullptr, "/", &rest)) {
		if (sifting_picture_rank(name) >= 0)
			rank = sifting_picture_rank(name);
	}
	return rank;
}

/* `stem` is the path without its extension, and perhaps without an ending such as "-image". */
static bool
offer_by_name(struct search *search, const char *path, const char *stem, int32_t rank)
{
	const uint64_t name = scan_hash(naming_base(stem));

	return offer(search, path, key(FIT_PATH, scan_hash(stem)), FIT_PATH, rank) ||
	       offer(search, path, key(FIT_NAME, name), FIT_NAME, rank) ||
	       offer(search, path, key(FIT_TITLE, name), FIT_TITLE, rank);
}

static bool
take_file(void *context, const char *path)
{
	struct search *search = context;
	char stem[WALK_PATH_SIZE];

	if (!sifting_is_picture(path))
		return true;
	scan_path(stem, "%.*s", (int)(naming_extension(path) - path), path);

	char *dash = strrchr(naming_base(stem), '-');
	const int32_t by_name = sifting_picture_rank(naming_base(stem));
	const int32_t by_ending = dash ? sifting_picture_rank(dash + 1) : -1;
	const int32_t by_folder = rank_of_folder(path);

	if (offer_by_name(search, path, stem, by_folder))
		return true;
	if (by_ending >= 0)
		*dash = '\0';
	if ((by_ending < 0 || !offer_by_name(search, path, stem, by_ending)) &&
	    (by_name < 0 || !offer(search, path, folder_key(path), FIT_FOLDER, by_name)))
		offer(search, path, bare_key(naming_base(stem)), FIT_BARE,
		      by_ending >= 0 ? by_ending : by_folder);
	return true;
}

static bool
take_folder(void *context, const char *path)
{
	const struct search *search = context;
	const struct source *source = search->scan->source;
	const char *name = naming_base(path);
	const bool for_pictures = sifting_is_picture_folder(name);
	char whole[WALK_PATH_SIZE];

	if (for_pictures &&
	    scan_path(whole, "%s/%s", search->root ? search->root : source->folder, path))
		listing_watch(search->scan->listing, whole);
	return for_pictures || !(source->loose || sifting_litter_folder(name));
}

static void
search_in(struct search *search, const char *root)
{
	const struct scan *scan = search->scan;

	search->root = root;
	if (root)
		listing_watch(scan->listing, root);
	walk_run(&(struct walk){ root ? root : scan->source->folder, !scan->source->stick, search,
				 take_folder, take_file, nullptr, scan->options->cancelled });
}

static void
search_beside_the_systems(struct search *search)
{
	static const char *const places[] = { "pictures",
					      "thumbnails",
					      "media",
					      "downloaded_media",
					      "../ES-DE/downloaded_media",
					      "../../.emulationstation/downloaded_media",
					      "../../.emulationstation/downloaded_images" };
	const struct source *source = search->scan->source;
	const struct system *system = search->scan->system;
	const char *const names[] = { naming_base(source->folder),
				      system ? system->pack : nullptr };
	char root[WALK_PATH_SIZE];

	for (int32_t place = 0; place < COUNT_OF(places); place++) {
		for (int32_t name = 0; name < COUNT_OF(names) && names[name]; name++) {
			if (scan_path(root, "%s/%s/%s", source->top, places[place], names[name]))
				search_in(search, root);
		}
	}
}

/* A game with no picture takes that of another with its name, such as one of another region. */
static void
share_pictures(struct search *search)
{
	struct listing *listing = search->scan->listing;
	struct lookup pictured = lookup_create(listing->count);
	char path[WALK_PATH_SIZE];

	for (int32_t i = 0; i < listing->count; i++) {
		if (search->scores[i] != NO_PICTURE)
			lookup_add(&pictured, bare_key_of(&listing->items[i]), i);
	}
	for (int32_t i = 0; pictured.room < listing->count && i < listing->count; i++) {
		const int32_t other =
			search->scores[i] == NO_PICTURE
				? lookup_find(&pictured, bare_key_of(&listing->items[i]))
				: LOOKUP_NONE;

		if (other == LOOKUP_NONE)
			continue;
		listing_picture(listing, &listing->items[other], ITEM_FOUND_PICTURE, path);
		scan_set_picture(search->scan, &listing->items[i], ITEM_FOUND_PICTURE, path);
	}
	lookup_free(&pictured);
}

void
scan_find_pictures(struct scan *scan)
{
	const int32_t count = scan->listing->count;
	struct search search = { scan, .scores = lookup_allocate(count, 1) };

	memset(search.scores, NO_PICTURE, count);
	index_games(&search);
	/* A section's own folder of pictures is the only one. */
	search_in(&search, scan->source->pictures[0] ? scan->source->pictures : nullptr);
	if (!scan->source->pictures[0] && !scan->source->loose)
		search_beside_the_systems(&search);
	lookup_free(&search.games);
	share_pictures(&search);
	free(search.scores);
}
