#include "library/listing.h"

#include <stdlib.h>
#include <string.h>

#include "library/lookup.h"
#include "library/naming.h"
#include "store/checksum.h"

struct listing *
listing_create(const struct source *source)
{
	struct listing *listing = lookup_allocate(1, sizeof(*listing));

	memcpy(&listing->source, source, sizeof(*source));
	return listing;
}

static void
forget_watched(struct listing *listing)
{
	while (listing->watched_count > 0)
		free(listing->watched[--listing->watched_count].path);
}

void
listing_take_watch(struct listing *listing, struct listing *fresh)
{
	forget_watched(listing);
	memcpy(listing->watched, fresh->watched, sizeof(fresh->watched));
	listing->watched_count = fresh->watched_count;
	listing->from_index = false;
	fresh->watched_count = 0;
}

void
listing_free(struct listing *listing)
{
	if (!listing)
		return;
	forget_watched(listing);
	texts_free(&listing->text);
	free(listing->items);
	free(listing);
}

const char *
listing_keep(struct listing *listing, const char *text)
{
	return text ? texts_keep(&listing->text, text) : nullptr;
}

struct item *
listing_add(struct listing *listing, const char *file)
{
	if (listing->count == listing->room) {
		listing->room = 2 * listing->room + 64;
		listing->items = reallocarray(listing->items, listing->room, sizeof(struct item));
	}
	if (!listing->items)
		abort();
	listing->items[listing->count] = (struct item){ .file = listing_keep(listing, file) };
	return &listing->items[listing->count++];
}

void
listing_watch(struct listing *listing, const char *path)
{
	char *copy = listing->watched_count < LISTING_MAX_WATCHED ? strdup(path) : nullptr;

	if (copy)
		listing->watched[listing->watched_count++] =
			(struct watched){ copy, walk_stamp(path) };
}

static uint64_t
add_text(uint64_t digest, const char *text)
{
	return checksum_add(digest, text ? text : "", text ? strlen(text) + 1 : 1);
}

void
listing_finish(struct listing *listing)
{
	uint64_t digest = add_text(add_text(CHECKSUM_START, listing->gamelist), listing->problem);

	for (int32_t i = 0; i < listing->count; i++) {
		const struct item *item = &listing->items[i];
		const int32_t facts = item->year << 16 | item->players << 8 | item->flags;

		digest = add_text(add_text(digest, item->file), item->title);
		digest = add_text(add_text(digest, item->pictures[0]), item->pictures[1]);
		digest = checksum_add(digest, &item->description, sizeof(item->description));
		digest = checksum_add(digest, &facts, sizeof(facts));
	}
	listing->digest = digest;
}

bool
listing_is_stale(const struct listing *listing, bool thorough)
{
	if (listing->from_index || (thorough && listing->watched_count == LISTING_MAX_WATCHED))
		return true;
	for (int32_t i = 0; i < listing->watched_count; i++) {
		if (walk_stamp(listing->watched[i].path) != listing->watched[i].stamp)
			return true;
	}
	return false;
}

void
listing_picture(const struct listing *listing, const struct item *item, enum item_picture which,
		char path[WALK_PATH_SIZE])
{
	const char *from = item->pictures[which], *stem = naming_base(item->file);
	const size_t stem_length = (size_t)(naming_extension(stem) - stem);
	char *end = path;

	if (from && from[0] != '/')
		end = stpcpy(stpcpy(end, listing->source.folder), "/");
	for (; from && *from; from++) {
		const size_t length = *from == LISTING_STEM ? stem_length : 1;

		if (end + length >= path + WALK_PATH_SIZE) {
			end = path;
			break;
		}
		end = mempcpy(end, *from == LISTING_STEM ? stem : from, length);
	}
	*end = '\0';
}
