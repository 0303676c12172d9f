#include <stdlib.h>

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
	if (game && game[0])
		titles_count(store, game, counter, amount);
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

static int
by_name(const void *a, const void *b)
{
	return strcmp((*(const struct audit *const *)a)->name,
		      (*(const struct audit *const *)b)->name);
}

static void
list_rows(const struct audit *rows, int32_t count, struct audit_list *list)
{
	for (list->count = 0; row_in_use(rows, count, list->count); list->count++)
		list->rows[list->count] = &rows[list->count];
	qsort((void *)list->rows, list->count, sizeof(const struct audit *), by_name);
}

void
store_list_games(const struct store *store, enum audit_span span, struct audit_list *list)
{
	list_rows(store->state.games[span], STORE_MAX_AUDITED_GAMES, list);
}

void
store_list_days(const struct store *store, struct audit_list *list)
{
	list_rows(store->state.days, STORE_MAX_DAYS, list);
}

int64_t
audit_takings(const struct audit *audit, bool of_game)
{
	const int64_t kept = audit->counts[AUDIT_UNITS_SPENT] - audit->counts[AUDIT_UNITS_REFUNDED];

	/* A refund can fall in the period after its payment. */
	return of_game ? (kept > 0 ? kept : 0) : audit->counts[AUDIT_UNITS_PAID];
}

const char *
audit_span_name(enum audit_span span)
{
	return span == AUDIT_LIFETIME ? "lifetime" : "period";
}

const struct collection *
store_collection(const struct store *store, int32_t index)
{
	const struct collection *collections = store->state.collections;

	return index < STORE_MAX_COLLECTIONS && collections[index].number ? &collections[index]
									  : nullptr;
}

const char *
collection_unit_value(const struct collection *collection, const char *today)
{
	return collection->unit_value[0] ? collection->unit_value : today;
}

void
store_close_period(struct store *store, const char *unit_value)
{
	struct collection *latest = store->state.collections;

	memmove(latest + 1, latest, (STORE_MAX_COLLECTIONS - 1) * sizeof(*latest));
	latest->number++;
	latest->began = store->state.marks[MARK_PERIOD_START];
	latest->ended = store->now;
	latest->totals = store->state.totals[AUDIT_PERIOD];
	state_set_text(latest->unit_value, sizeof(latest->unit_value), unit_value);
	store->state.totals[AUDIT_PERIOD] = (struct audit){};
	memset(store->state.games[AUDIT_PERIOD], 0, sizeof(store->state.games[AUDIT_PERIOD]));
	titles_reset_period(store);
	store->state.marks[MARK_PERIOD_START] = store->now;
	store->changed = true;
}
