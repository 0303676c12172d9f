#include "host/snapshot.h"

#include <stdlib.h>
#include <sys/param.h>

#include "store/rows.h"

#define NAME_KEY "cabinet.name"

void
snapshot_take(const struct store *store, struct store_state *snapshot)
{
	*snapshot = store->state;
}

static void
copy_settings(struct store_state *to, const struct store_state *from)
{
	int32_t count = 0;

	memset(to->settings, 0, sizeof(to->settings));
	for (int32_t i = 0; i < STORE_MAX_SETTINGS; i++) {
		if (from->settings[i].key[0] && strcmp(from->settings[i].key, NAME_KEY) != 0)
			to->settings[count++] = from->settings[i];
	}
	memcpy(to->remembered, from->remembered, sizeof(to->remembered));
	to->marks[MARK_SETUP_OFFERED] |= from->marks[MARK_SETUP_OFFERED];
	to->marks[MARK_SETTINGS_LOST] = from->marks[MARK_SETTINGS_LOST];
}

void
snapshot_keep_settings(struct store_state *snapshot)
{
	struct store_state *settings = calloc(1, sizeof(*settings));

	if (!settings)
		abort();
	copy_settings(settings, snapshot);
	*snapshot = *settings;
	free(settings);
}

enum database_result
snapshot_write(struct database *file, struct store_state *snapshot)
{
	snapshot->stamp = (struct stamp){ .save_number = 1, .checksum = rows_checksum(snapshot) };
	return database_create(file, snapshot);
}

void
snapshot_restore_settings(struct store *store, struct store_state *snapshot)
{
	struct menu_setting name = {};

	for (int32_t i = 0; store_setting(store, i); i++) {
		if (strcmp(store_setting(store, i)->key, NAME_KEY) == 0)
			name = *store_setting(store, i);
	}
	copy_settings(&store->state, snapshot);
	if (name.key[0])
		store_put_setting(store, &name);
	store->settings_revision++;
	store->changed = true;
}

static bool
covers(const struct audit *audit, const struct audit *other)
{
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++) {
		if (audit->counts[i] < other->counts[i])
			return false;
	}
	return true;
}

static void
raise_to(struct audit *audit, const struct audit *least)
{
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		audit->counts[i] = MAX(audit->counts[i], least->counts[i]);
}

/* Each row of `others` raises the row of its name, or takes an unused one if there is any. */
static void
raise_rows(struct audit *rows, const struct audit *others, int32_t count)
{
	for (const struct audit *other = others; other < others + count && other->name[0];
	     other++) {
		struct audit *row = rows;

		while (row < rows + count && row->name[0] && strcmp(row->name, other->name) != 0)
			row++;
		if (row == rows + count)
			continue;
		memcpy(row->name, other->name, sizeof(row->name));
		raise_to(row, other);
	}
}

/* The backup knows of money that this store does not, as on a new card. */
static void
raise_audits(struct store_state *own, struct store_state *backup)
{
	for (int32_t span = 0; span < STATE_SPANS; span++) {
		backup->totals[span].counts[AUDIT_UNITS_CLEARED] += backup->ledger.held.units;
		raise_to(&own->totals[span], &backup->totals[span]);
		raise_rows(own->games[span], backup->games[span], STORE_MAX_AUDITED_GAMES);
	}
	raise_rows(own->days, backup->days, STORE_MAX_DAYS);
	if (backup->collections[0].number > own->collections[0].number)
		memcpy(own->collections, backup->collections, sizeof(own->collections));
	own->marks[MARK_PERIOD_START] = backup->marks[MARK_PERIOD_START];
}

void
snapshot_restore(struct store *store, struct store_state *snapshot)
{
	struct store_state *own = &store->state;

	if (!covers(&own->totals[AUDIT_LIFETIME], &snapshot->totals[AUDIT_LIFETIME]))
		raise_audits(own, snapshot);

	/* What is not listed here comes from the backup. */
	snapshot->stamp = own->stamp;
	snapshot->ledger = own->ledger;
	memcpy(snapshot->totals, own->totals, sizeof(own->totals));
	memcpy(snapshot->games, own->games, sizeof(own->games));
	memcpy(snapshot->days, own->days, sizeof(own->days));
	memcpy(snapshot->collections, own->collections, sizeof(own->collections));
	snapshot->marks[MARK_PERIOD_START] = own->marks[MARK_PERIOD_START];
	snapshot->marks[MARK_METER_OWED] = own->marks[MARK_METER_OWED];
	snapshot->marks[MARK_WRONG_PINS] = own->marks[MARK_WRONG_PINS];
	snapshot->marks[MARK_LAST_SCORE_ID] =
		MAX(snapshot->marks[MARK_LAST_SCORE_ID], own->marks[MARK_LAST_SCORE_ID]);
	*own = *snapshot;
	store->settings_revision++;
	store->changed = true;
}
