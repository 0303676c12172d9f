#include "store/state.h"

/* The game's own row, or else the one that is unused or has gone longest without a leader. */
static int32_t
row_for(const struct store *store, const char *game)
{
	const struct stored_ghost *ghosts = store->state.ghosts;
	int32_t oldest = 0;

	for (int32_t i = 0; i < STATE_GHOSTS; i++) {
		if (strcmp(ghosts[i].game, game) == 0)
			return i;
		if (ghosts[i].score_id < ghosts[oldest].score_id)
			oldest = i;
	}
	return oldest;
}

const struct stored_ghost *
store_ghost(const struct store *store, const char *game, int64_t course)
{
	const struct stored_ghost *ghost = &store->state.ghosts[row_for(store, game)];

	return strcmp(ghost->game, game) == 0 && ghost->course == course &&
			       ghost->length <= STORE_GHOST_SIZE
		       ? ghost
		       : nullptr;
}

void
store_offer_ghost(struct store *store, const char *game, int64_t course, const struct score *score,
		  const uint8_t *tape, size_t length)
{
	const struct stored_ghost *leader = store_ghost(store, game, course);
	struct stored_ghost *ghost = &store->state.ghosts[row_for(store, game)];

	if (length > STORE_GHOST_SIZE || (leader && leader->points >= score->points))
		return;
	memset(ghost, 0, sizeof(*ghost));
	state_set_text(ghost->game, sizeof(ghost->game), game);
	ghost->course = course;
	ghost->score_id = score->id;
	ghost->points = score->points;
	ghost->length = (int64_t)length;
	memcpy(ghost->tape, tape, length);
	store->changed = true;
}
