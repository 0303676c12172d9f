#include "store/best_times.h"

#include <string.h>

#include "store/state.h"

/* Rows are in order of age, and the empty ones come last. Returns the count if there is neither. */
static int32_t
own_or_empty_row(const struct store *store, const char *game, int64_t level)
{
	const struct best_time *times = store->state.best_times;
	int32_t row = 0;

	while (row < STORE_MAX_BEST_TIMES && times[row].game[0] &&
	       (times[row].level != level || strcmp(times[row].game, game) != 0))
		row++;
	return row;
}

static void
drop_row(struct store *store, int32_t row)
{
	struct best_time *times = store->state.best_times;

	memmove(&times[row], &times[row + 1],
		(size_t)(STORE_MAX_BEST_TIMES - 1 - row) * sizeof(*times));
	times[STORE_MAX_BEST_TIMES - 1] = (struct best_time){};
	store->changed = true;
}

int32_t
store_best_time(const struct store *store, const char *game, int64_t level)
{
	const int32_t row = own_or_empty_row(store, game, level);
	const int64_t ticks = row < STORE_MAX_BEST_TIMES ? store->state.best_times[row].ticks : 0;

	return ticks > 0 && ticks <= INT32_MAX ? (int32_t)ticks : 0;
}

void
store_offer_time(struct store *store, const char *game, int64_t level, int32_t ticks)
{
	const int32_t best = store_best_time(store, game, level);

	if (best != 0 && best <= ticks)
		return;
	if (own_or_empty_row(store, game, level) == STORE_MAX_BEST_TIMES)
		drop_row(store, 0);

	struct best_time *time = &store->state.best_times[own_or_empty_row(store, game, level)];

	state_set_text(time->game, sizeof(time->game), game);
	time->level = level;
	time->ticks = ticks;
	store->changed = true;
}

void
store_reset_best_times(struct store *store, const char *game)
{
	for (int32_t row = STORE_MAX_BEST_TIMES - 1; row >= 0; row--) {
		if (strcmp(store->state.best_times[row].game, game) == 0)
			drop_row(store, row);
	}
}
