/*
 * Scores as players see them: the store's tables with the game's marks among them, shown as the
 * CPU's. The marks are never stored, so they are never exported.
 */
#pragma once

#include "games/game.h"
#include "store/store.h"

/* A mark has the id 0. */
struct standings {
	struct score rows[STORE_PLACES];
	int32_t count;
};

struct standings standings_of(const struct store *store, const struct game *game,
			      enum store_table table);
/* From 0, or -1 if the score is not on show. */
int32_t standings_place(const struct standings *standings, int64_t id);
/* The top of the all-time table, or 0. */
uint32_t standings_best(const struct store *store, const struct game *game);
/* The lowest score in either table that `points` has not beaten, or 0 if it leads both. */
uint32_t standings_to_beat(const struct store *store, const struct game *game, uint32_t points);

/* How many of the game's marks the score reaches. */
int32_t standings_grade(const struct game *game, uint32_t points);
/* From "E" for no marks to "S" for all. */
const char *standings_grade_name(int32_t grade);
