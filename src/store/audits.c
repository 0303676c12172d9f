#include "store/state.h"

#define OVERFLOW_NAME "(others)"

/* The row of that name, else the first unused one, else the last. */
static int32_t
find_row(const struct audit *rows, int32_t count, const char *name)
{
	int32_t index = 0;

	while (index < count - 1 && rows[index].name[0] &&
	       strncmp(rows[index].name, name, STORE_NAME_SIZE - 1) != 0)
		index++;
	return index;
}

static struct audit *
game_row(struct store *store, int32_t span, const char *game)
{
	struct audit *rows = store->state.games[span];
	const int32_t index = find_row(rows, STORE_MAX_AUDITED_GAMES, game);

	state_set_text(rows[index].name, STORE_NAME_SIZE,
		       index == STORE_MAX_AUDITED_GAMES - 1 ? OVERFLOW_NAME : game);
	return &rows[index];
}

/* Moves today to the front. Were days sorted by date, a wrong clock could push out recent ones. */
static struct audit *
today_row(struct store *store)
{
	struct audit *days = store->state.days;
	const int32_t index = find_row(days, STORE_MAX_DAYS, store->today);
	struct audit today = {};

	if (strcmp(days[index].name, store->today) == 0)
		today = days[index];
	state_set_text(today.name, sizeof(today.name), store->today);
	memmove(&days[1], &days[0], index * sizeof(*days));
	days[0] = today;
	return &days[0];
}

void
store_count(struct store *store, const char *game, enum audit_counter counter, int64_t amount)
{
	if (amount <= 0)
		return;
	for (int32_t span = 0; span < STATE_SPANS; span++) {
		store->state.totals[span].counts[counter] += amount;
		if (game && game[0])
			game_row(store, span, game)->counts[counter] += amount;
	}
	today_row(store)->counts[counter] += amount;
	store->changed = true;
}

const struct audit *
store_audit(const struct store *store, enum audit_span span)
{
	return &store->state.totals[span];
}

static const struct audit *
row_in_use(const struct audit *rows, int32_t count, int32_t index)
{
	return index < count && rows[index].name[0] ? &rows[index] : nullptr;
}

const struct audit *
store_game_audit(const struct store *store, enum audit_span span, int32_t index)
{
	return row_in_use(store->state.games[span], STORE_MAX_AUDITED_GAMES, index);
}

const struct audit *
store_day_audit(const struct store *store, int32_t index)
{
	return row_in_use(store->state.days, STORE_MAX_DAYS, index);
}

void
store_reset_period(struct store *store)
{
	store->state.totals[AUDIT_PERIOD] = (struct audit){};
	memset(store->state.games[AUDIT_PERIOD], 0, sizeof(store->state.games[AUDIT_PERIOD]));
	store->state.marks[MARK_PERIOD_START] = store->now;
	store->changed = true;
}
