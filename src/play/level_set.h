/* A game's parsed levels: those built in, then those in the operator's folder. */
#pragma once

#include "games/game.h"

#define LEVEL_SET_MAX_ADDED 200

struct level_set {
	void *levels;
	int32_t count, built_in_count;
	uint64_t hash;
};

/* Gets "FILE:LINE: cause" for each level that is skipped. */
typedef void level_problem_fn(void *context, const char *message);

/* `folder` and `report` may be nullptr. A game without levels gives an empty set. */
void level_set_load(struct level_set *set, const struct game *game, const char *folder,
		    level_problem_fn *report, void *context);
/* Only the level in one file. The set is empty if that is bad. */
void level_set_load_file(struct level_set *set, const struct game *game, const char *path,
			 level_problem_fn *report, void *context);
/* Leaves only the operator's levels, if there are any. */
void level_set_drop_built_in(struct level_set *set, const struct game *game);
/* Reports what level_set_load() would, and each level that the expert bot cannot finish. */
void level_set_check(const struct game *game, const char *folder, level_problem_fn *report,
		     void *context);
void level_set_free(struct level_set *set);

/* A setup with these levels and the game's standard options. */
struct game_setup level_set_setup(const struct level_set *set, const struct game *game,
				  uint32_t seed, uint32_t seats);
