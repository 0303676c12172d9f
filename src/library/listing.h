/* The games in one folder, with what its lists and pictures say of them. Once made, it never
 * changes. */
#pragma once

#include "config/settings.h"
#include "config/systems.h"
#include "library/sifting.h"
#include "library/texts.h"
#include "library/walk.h"

#define LISTING_MAX_GAMES 100000
#define LISTING_MAX_WATCHED 512
#define LISTING_FOLDER_SIZE 512

/* A folder to be read, and how. It is compared as bytes. */
struct source {
	char program[SETTINGS_NAME_SIZE];
	char folder[LISTING_FOLDER_SIZE]; /* from the root, so no path starts with a dash */
	char top[LISTING_FOLDER_SIZE];    /* the folder that holds it */
	char pattern[SIFTING_PATTERN_SIZE];
	char pictures[SETTINGS_PATH_SIZE], titles[SETTINGS_PATH_SIZE];
	char mame[SETTINGS_PATH_SIZE]; /* the program to ask for titles, or empty */
	uint64_t stick;                /* the id of the one that it is on, or 0 */
	int32_t system;                /* its index, or -1 */
	bool found; /* by its name, so it may well be empty, and holds the system's files */
	bool loose; /* only the files that lie in the folder itself and are plainly the system's */
	bool named; /* after the system, so even loose archives are plainly the system's */
	bool unrunnable; /* so it is enough to know whether it holds any game */
};

enum item_flag : uint8_t {
	ITEM_FAVOURITE = 1 << 0,
	ITEM_HIDDEN = 1 << 1,
};

enum item_picture {
	ITEM_NAMED_PICTURE, /* by a list, so it may not exist */
	ITEM_FOUND_PICTURE,
	ITEM_PICTURES,
};

/* Text that is not known is nullptr. */
struct item {
	const char *file;                    /* from the folder */
	const char *title;                   /* from a list */
	const char *pictures[ITEM_PICTURES]; /* for listing_picture() */
	uint32_t description;                /* its place in the listing's gamelist, or 0 */
	int16_t year;
	uint8_t players, flags;
};

struct watched {
	char *path;
	uint64_t stamp;
};

struct listing {
	struct source source;
	struct item *items; /* in order of file */
	int32_t count, room;
	char gamelist[WALK_PATH_SIZE];
	char problem[WALK_PATH_SIZE + 256]; /* the first, or empty */
	const char *problem_key;            /* the setting at fault */
	uint64_t digest;                    /* of all of the above */

	bool from_index; /* so the disk may have changed since */
	struct watched watched[LISTING_MAX_WATCHED];
	int32_t watched_count;
	struct texts text;
};

/* Told of each file or folder that is left out, and of each fault in a list. */
struct scan_options {
	void *context;
	void (*note)(void *context, const char *path, const char *what); /* or nullptr */
	const atomic_bool *cancelled;                                    /* or nullptr */
	const char *cache_folder;                                        /* or nullptr */
};

/* Reads the disk. */
struct listing *listing_scan(const struct source *source, const struct scan_options *options);
struct listing *listing_create(const struct source *source);
/* Takes nullptr. */
void listing_free(struct listing *listing);

/* Whether the disk may have changed. Only with `thorough` does it doubt what it cannot watch. */
bool listing_is_stale(const struct listing *listing, bool thorough);
/* For a fresh scan that found the same games: this one now stands for it. */
void listing_take_watch(struct listing *listing, struct listing *fresh);
/* The whole path of one of the item's pictures, or "". */
void listing_picture(const struct listing *listing, const struct item *item,
		     enum item_picture which, char path[WALK_PATH_SIZE]);

/* For those who fill it. */
struct item *listing_add(struct listing *listing, const char *file);
const char *listing_keep(struct listing *listing, const char *text);
void listing_watch(struct listing *listing, const char *path);
void listing_finish(struct listing *listing);
/* In a picture's path this stands for the game's own name, so that most games share one text. */
constexpr char LISTING_STEM = '\1';
