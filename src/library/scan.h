/* What the steps of listing_scan() share. */
#pragma once

#include "library/listing.h"
#include "library/lookup.h"

#define SCAN_SHARED_TEXTS 1024

struct scan {
	struct listing *listing;
	const struct source *source;
	const struct system *system; /* or nullptr */
	const struct scan_options *options;
	const char **reasons; /* for each item, why it is to be dropped; or nullptr */
	struct lookup shared;
	const char *shared_texts[SCAN_SHARED_TEXTS];
	int32_t shared_count;
};

void scan_watch_lists(struct scan *scan);
/* Each sets the reasons of the items that it finds to be no games. */
void scan_join_discs(struct scan *scan);
void scan_read_lists(struct scan *scan);
void scan_find_pictures(struct scan *scan);

/* `path` is from the folder, unless it starts with a slash. */
void scan_note(const struct scan *scan, const char *path, const char *what);
/* Keeps the first problem, under the setting at fault. */
void scan_fail(struct scan *scan, const char *key, const char *path, const char *cause);
/* Returns false if it does not fit. */
[[gnu::format(printf, 2, 3)]] bool scan_path(char path[WALK_PATH_SIZE], const char *format, ...);
void scan_set_picture(struct scan *scan, struct item *item, enum item_picture which,
		      const char *path);
/* naming_hash() of the whole text, and of a path without its extension. */
uint64_t scan_hash(const char *text);
uint64_t scan_stem_hash(const char *path);
