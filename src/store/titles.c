#include "store/titles.h"

#include "base/text.h"
#include "store/state.h"

const enum audit_counter title_counters[STORE_TITLE_COUNTERS] = {
	AUDIT_PLAYS,       AUDIT_CONTINUES,      AUDIT_SECONDS,
	AUDIT_UNITS_SPENT, AUDIT_UNITS_REFUNDED, AUDIT_REFUNDS,
};

/* Its place in the counts, or -1. */
static int32_t
place_of(enum audit_counter counter)
{
	int32_t place = STORE_TITLE_COUNTERS - 1;

	while (place >= 0 && title_counters[place] != counter)
		place--;
	return place;
}

const struct title_audit *
store_title(const struct store *store, int32_t index)
{
	return index < STORE_MAX_TITLES && store->state.titles[index].id
		       ? &store->state.titles[index]
		       : nullptr;
}

int64_t
title_audit_count(const struct title_audit *title, enum audit_span span, enum audit_counter counter)
{
	return place_of(counter) < 0 ? 0 : title->counts[span][place_of(counter)];
}

struct audit
title_audit_in(const struct title_audit *title, enum audit_span span)
{
	struct audit audit = {};

	for (int32_t place = 0; place < STORE_TITLE_COUNTERS; place++)
		audit.counts[title_counters[place]] = title->counts[span][place];
	return audit;
}

static struct title_audit *
latest(struct store *store)
{
	struct title_audit *titles = store->state.titles, *found = titles;

	for (int32_t i = 0; store_title(store, i); i++) {
		if (titles[i].last_play > found->last_play)
			found = &titles[i];
	}
	return found;
}

static struct title_audit *
row_for(struct store *store, int64_t id)
{
	struct title_audit *titles = store->state.titles, *least = titles;

	for (struct title_audit *title = titles; title < titles + STORE_MAX_TITLES; title++) {
		const int64_t more = title_audit_count(title, AUDIT_LIFETIME, AUDIT_PLAYS) -
				     title_audit_count(least, AUDIT_LIFETIME, AUDIT_PLAYS);

		if (title->id == id || title->id == 0)
			return title;
		if (more < 0 || (more == 0 && title->last_play < least->last_play))
			least = title;
	}
	*least = (struct title_audit){};
	return least;
}

void
store_begin_title(struct store *store, const char *system, int64_t id, const char *title)
{
	const int64_t play = latest(store)->last_play + 1;
	struct title_audit *row = row_for(store, id);

	row->id = id;
	row->last_play = play;
	state_set_text(row->system, sizeof(row->system), system);
	text_copy(row->title, sizeof(row->title), title);
	store->changed = true;
}

void
titles_count(struct store *store, const char *system, enum audit_counter counter, int64_t amount)
{
	struct title_audit *title = latest(store);
	const int32_t place = place_of(counter);

	if (place < 0 || strcmp(title->system, system) != 0)
		return;
	for (int32_t span = 0; span < STATE_SPANS; span++)
		title->counts[span][place] += amount;
}

void
titles_reset_period(struct store *store)
{
	for (int32_t i = 0; store_title(store, i); i++)
		memset(store->state.titles[i].counts[AUDIT_PERIOD], 0,
		       sizeof(store->state.titles[i].counts[AUDIT_PERIOD]));
}

const struct title_mark *
store_title_marks(const struct store *store)
{
	return store->state.title_marks;
}

/* The id 0 finds a mark that is not in use. Returns -1 if there is none. */
static int32_t
find_mark(const struct store *store, int64_t id)
{
	for (int32_t i = 0; i < STORE_MAX_TITLE_MARKS; i++) {
		if (store->state.title_marks[i].id == id)
			return i;
	}
	return -1;
}

uint8_t
store_title_flags(const struct store *store, int64_t id)
{
	const int32_t index = find_mark(store, id);

	return index < 0 ? 0 : (uint8_t)store->state.title_marks[index].flags;
}

bool
store_set_title_flags(struct store *store, int64_t id, uint8_t flags)
{
	const int32_t known = find_mark(store, id),
		      index = known >= 0 ? known : find_mark(store, 0);

	if (index < 0)
		return flags == 0;
	store->state.title_marks[index] = (struct title_mark){ flags ? id : 0, flags };
	store->changed = true;
	return true;
}
