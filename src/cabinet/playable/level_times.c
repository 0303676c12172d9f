#include "cabinet/playable/level_times.h"

#include "cabinet/screen.h"
#include "store/best_times.h"

/* 48 bits that stand for the level's contents and the rules, wherever in the set it comes. */
static int64_t
level_id(const struct game *game, const void *level)
{
	return (int64_t)(match_hash_bytes(game->rules_version, level, game->levels->level_size) >>
			 16);
}

void
level_times_tick(struct context *context)
{
	struct match *match = &context->sitting.match;
	const struct game *game = match->game;
	const struct level_time run = game->finished_level
					      ? game->finished_level(&match->setup, &match->state)
					      : (struct level_time){};

	if (!run.level) {
		match->setup.best_time = 0;
	} else if (match->setup.best_time == 0) {
		const int64_t id = level_id(game, run.level);
		const int32_t best = store_best_time(context->store, game->name, id);

		match->setup.best_time = best ? best : run.ticks;
		if (!context->sitting.assist.changes_play)
			store_offer_time(context->store, game->name, id, run.ticks);
	}
}
