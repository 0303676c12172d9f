/*
 * Every game of every listing, in one alphabetical order, under the title that the selector
 * shows. Once made it never changes, so the frame thread reads it freely.
 */
#pragma once

#include "library/lookup.h"
#include "library/naming.h"
#include "library/plan.h"

#define LIBRARY_MAX_GAMES 200000

struct library_game {
	const char *title;
	const struct item *item;
	int64_t id; /* of its system and its path there, so it is the same on a stick */
	uint8_t listing, system;
	uint8_t letter; /* for naming_letter() */
	uint8_t flags;  /* the item's */
};

struct library {
	struct plan_outline outline;
	struct listing *listings[PLAN_MAX_SOURCES];
	int32_t listing_count;
	struct library_game *games;
	int32_t count;
	struct lookup ids;
	struct texts text;
};

/* The listings stay the caller's, and must outlive it. */
struct library *library_create(const struct plan_outline *outline, struct listing *const *listings,
			       int32_t count, const struct scan_options *options);
/* Takes nullptr. */
void library_free(struct library *library);

/* The game's index, or LOOKUP_NONE. */
int32_t library_find(const struct library *library, int64_t id);
void library_path(const struct library *library, const struct library_game *game,
		  char path[WALK_PATH_SIZE]);
/* Whether the system has files, and nothing installed that runs them. */
bool library_lacks_runner(const struct library *library, int32_t system);
