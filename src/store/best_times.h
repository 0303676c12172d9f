/*
 * The quickest run through each level of a timed game. A level is a number that the caller makes
 * from its contents and the game's rules. The times are reset with their game's scores.
 */
#pragma once

#include "store/store.h"

#define STORE_MAX_BEST_TIMES 256 /* after that, the level first finished longest ago makes way */

struct best_time {
	char game[STORE_NAME_SIZE];
	int64_t level, ticks;
};

/* In ticks; 0 if the level has none. */
int32_t store_best_time(const struct store *store, const char *game, int64_t level);
/* Keeps the time, unless the level has one as quick. */
void store_offer_time(struct store *store, const char *game, int64_t level, int32_t ticks);
void store_reset_best_times(struct store *store, const char *game);
