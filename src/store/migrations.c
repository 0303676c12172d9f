#include "store/migrations.h"

#include <stdio.h>

#include "base/maths.h"

#define AUDIT_COLUMNS_1                                                                            \
	"(slot INTEGER PRIMARY KEY, name TEXT, coins INTEGER, coin1 INTEGER, coin2 INTEGER,"       \
	" coin3 INTEGER, coin4 INTEGER, plays INTEGER, continues INTEGER, seconds_played INTEGER," \
	" units_paid INTEGER, units_spent INTEGER, units_refunded INTEGER, units_cleared INTEGER," \
	" refunds INTEGER, bonus_credits INTEGER, service_credits INTEGER);"

/* Brackets keep a step of several lines apart from the next. */
static const char *const steps[] = {
	/* Release 1.0.0. */
	("CREATE TABLE ledger (slot INTEGER PRIMARY KEY, units INTEGER, bonus_credits INTEGER,"
	 " service_credits INTEGER, units_towards_bonus INTEGER);"
	 "CREATE TABLE open_payments (slot INTEGER PRIMARY KEY, game TEXT, units INTEGER,"
	 " bonus_credits INTEGER, service_credits INTEGER);"
	 "CREATE TABLE marks (slot INTEGER PRIMARY KEY, value INTEGER);"
	 "CREATE TABLE boards (slot INTEGER PRIMARY KEY, game TEXT, day TEXT, last_id INTEGER);"
	 "CREATE TABLE scores (slot INTEGER PRIMARY KEY, id INTEGER, points INTEGER, level INTEGER,"
	 " rules_version INTEGER, unix_seconds INTEGER, initials TEXT);"
	 "CREATE TABLE menu_settings (slot INTEGER PRIMARY KEY, key TEXT, value TEXT,"
	 " file_mark INTEGER);"
	 "CREATE TABLE audit_totals " AUDIT_COLUMNS_1 "CREATE TABLE audit_games " AUDIT_COLUMNS_1
	 "CREATE TABLE audit_days " AUDIT_COLUMNS_1),

	"CREATE TABLE stamp (slot INTEGER PRIMARY KEY, save_number INTEGER, checksum INTEGER)",

	"CREATE TABLE remembered (slot INTEGER PRIMARY KEY, key TEXT, value TEXT)",

	("ALTER TABLE ledger ADD refunded_units INTEGER DEFAULT 0;"
	 "ALTER TABLE ledger ADD refunded_bonus_credits INTEGER DEFAULT 0;"
	 "ALTER TABLE ledger ADD refunded_service_credits INTEGER DEFAULT 0;"
	 "ALTER TABLE ledger ADD unvalued_pulses1 INTEGER DEFAULT 0;"
	 "ALTER TABLE ledger ADD unvalued_pulses2 INTEGER DEFAULT 0;"
	 "ALTER TABLE ledger ADD unvalued_pulses3 INTEGER DEFAULT 0;"
	 "ALTER TABLE ledger ADD unvalued_pulses4 INTEGER DEFAULT 0;"),

	("ALTER TABLE boards ADD retired INTEGER DEFAULT 0;"
	 "CREATE TABLE ghosts (slot INTEGER PRIMARY KEY, game TEXT, course INTEGER,"
	 " score_id INTEGER, points INTEGER, length INTEGER, tape BLOB);"),

	("CREATE TABLE collections (slot INTEGER PRIMARY KEY, number INTEGER, began INTEGER,"
	 " ended INTEGER, unit_value TEXT, coins INTEGER, coin1 INTEGER, coin2 INTEGER,"
	 " coin3 INTEGER, coin4 INTEGER, plays INTEGER, continues INTEGER, seconds_played INTEGER,"
	 " units_paid INTEGER, units_spent INTEGER, units_refunded INTEGER, units_cleared INTEGER,"
	 " refunds INTEGER, bonus_credits INTEGER, service_credits INTEGER)"),

	("CREATE TABLE audit_titles (slot INTEGER PRIMARY KEY, id INTEGER, last_play INTEGER,"
	 " system TEXT, title TEXT, plays INTEGER, continues INTEGER, seconds_played INTEGER,"
	 " units_spent INTEGER, units_refunded INTEGER, refunds INTEGER, period_plays INTEGER,"
	 " period_continues INTEGER, period_seconds_played INTEGER, period_units_spent INTEGER,"
	 " period_units_refunded INTEGER, period_refunds INTEGER);"
	 "CREATE TABLE title_marks (slot INTEGER PRIMARY KEY, id INTEGER, flags INTEGER);"),

	"", /* MARK_METER_OWED */

	("CREATE TABLE winners (slot INTEGER PRIMARY KEY, game TEXT, kind INTEGER, period TEXT,"
	 " contest TEXT, id INTEGER, points INTEGER, level INTEGER, rules_version INTEGER,"
	 " unix_seconds INTEGER, initials TEXT)"),

	("CREATE TABLE best_times (slot INTEGER PRIMARY KEY, game TEXT, level INTEGER,"
	 " ticks INTEGER)"),
};

int32_t
migrations_latest(void)
{
	return COUNT_OF(steps);
}

int
migrations_version(sqlite3 *connection, int32_t *version)
{
	sqlite3_stmt *query;
	const int code = sqlite3_prepare_v2(connection, "PRAGMA user_version", -1, &query, nullptr);

	if (code != SQLITE_OK)
		return code;
	*version = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : 0;
	return sqlite3_finalize(query);
}

int
migrations_apply(sqlite3 *connection)
{
	char set_version[48];
	int32_t version = 0;
	int code = migrations_version(connection, &version);

	if (code != SQLITE_OK || version >= COUNT_OF(steps))
		return code;
	if (version < 0)
		return SQLITE_CORRUPT;
	while (code == SQLITE_OK && version < COUNT_OF(steps))
		code = sqlite3_exec(connection, steps[version++], nullptr, nullptr, nullptr);
	snprintf(set_version, sizeof(set_version), "PRAGMA user_version = %d", version);
	return code == SQLITE_OK ? sqlite3_exec(connection, set_version, nullptr, nullptr, nullptr)
				 : code;
}
