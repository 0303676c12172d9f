#include "store/rows.h"

#include "base/maths.h"

#define MAX_COLUMNS (AUDIT_COUNTERS + 1)
/* Far beyond any real count, and far enough from overflow to add and multiply freely. */
#define MAX_NUMBER (INT64_C(1) << 48)

struct column {
	const char *name;
	size_t offset;
	size_t text_size; /* 0 for an int64_t */
};

struct table {
	const char *name;
	size_t offset, row_size;
	int32_t row_count;
	const struct column *columns; /* ends with a nullptr name */
};

#define NUMBER(type, name, field) { name, offsetof(struct type, field), 0 }
#define TEXT(type, field)                                                                          \
	{ #field, offsetof(struct type, field), sizeof(((struct type *)0)->field) }
#define COUNTER(name, counter) NUMBER(audit, name, counts[counter])

static const struct column ledger_columns[] = {
	NUMBER(ledger, "units", held.units),
	NUMBER(ledger, "bonus_credits", held.bonus_credits),
	NUMBER(ledger, "service_credits", held.service_credits),
	NUMBER(ledger, "units_towards_bonus", units_towards_bonus),
	{},
};

static const struct column payment_columns[] = {
	TEXT(payment, game),
	NUMBER(payment, "units", paid.units),
	NUMBER(payment, "bonus_credits", paid.bonus_credits),
	NUMBER(payment, "service_credits", paid.service_credits),
	{},
};

static const struct column mark_columns[] = { { "value", 0, 0 }, {} };

static const struct column board_columns[] = {
	TEXT(board, game),
	TEXT(board, day),
	NUMBER(board, "last_id", last_id),
	{},
};

static const struct column score_columns[] = {
	NUMBER(score, "id", id),
	NUMBER(score, "points", points),
	NUMBER(score, "level", level),
	NUMBER(score, "rules_version", rules_version),
	NUMBER(score, "unix_seconds", unix_seconds),
	TEXT(score, initials),
	{},
};

/* In the order of enum audit_counter, after the name. */
static const struct column audit_columns[MAX_COLUMNS + 1] = {
	TEXT(audit, name),
	COUNTER("coins", AUDIT_COINS),
	COUNTER("coin1", AUDIT_COIN1),
	COUNTER("coin2", AUDIT_COIN2),
	COUNTER("coin3", AUDIT_COIN3),
	COUNTER("coin4", AUDIT_COIN4),
	COUNTER("plays", AUDIT_PLAYS),
	COUNTER("continues", AUDIT_CONTINUES),
	COUNTER("seconds_played", AUDIT_SECONDS),
	COUNTER("units_paid", AUDIT_UNITS_PAID),
	COUNTER("units_spent", AUDIT_UNITS_SPENT),
	COUNTER("units_refunded", AUDIT_UNITS_REFUNDED),
	COUNTER("units_cleared", AUDIT_UNITS_CLEARED),
	COUNTER("refunds", AUDIT_REFUNDS),
	COUNTER("bonus_credits", AUDIT_BONUS_CREDITS),
	COUNTER("service_credits", AUDIT_SERVICE_CREDITS),
};

static const struct column setting_columns[] = {
	TEXT(menu_setting, key),
	TEXT(menu_setting, value),
	NUMBER(menu_setting, "file_mark", file_mark),
	{},
};

#define TABLE(name, field, row, count, columns)                                                    \
	{ name, offsetof(struct store_state, field), sizeof(row), count, columns }

static const struct table tables[] = {
	{ "ledger", offsetof(struct store_state, ledger), offsetof(struct ledger, open), 1,
	  ledger_columns },
	TABLE("open_payments", ledger.open, struct payment, STORE_SEATS, payment_columns),
	TABLE("marks", marks, int64_t, MARK_COUNT, mark_columns),
	TABLE("boards", boards, struct board, STATE_BOARDS, board_columns),
	TABLE("scores", scores, struct score, (STATE_BOARDS * STORE_PLACES), score_columns),
	TABLE("audit_totals", totals, struct audit, STATE_SPANS, audit_columns),
	TABLE("audit_games", games, struct audit, (STATE_SPANS * STORE_MAX_AUDITED_GAMES),
	      audit_columns),
	TABLE("audit_days", days, struct audit, STORE_MAX_DAYS, audit_columns),
	TABLE("menu_settings", settings, struct menu_setting, STORE_MAX_SETTINGS, setting_columns),
};

static const union {
	struct ledger ledger;
	struct audit audit;
	struct menu_setting setting;
} unused_row;

const char *
audit_counter_name(enum audit_counter counter)
{
	return audit_columns[counter + 1].name;
}

/* `head` takes the table's name, and `each` a column's name and type. */
static int
prepare(sqlite3 *connection, const struct table *table, const char *head, const char *each,
	const char *tail, sqlite3_stmt **statement)
{
	sqlite3_str *builder = sqlite3_str_new(connection);

	sqlite3_str_appendf(builder, head, table->name);
	for (const struct column *column = table->columns; column->name; column++)
		sqlite3_str_appendf(builder, each, column->name,
				    column->text_size ? "TEXT" : "INTEGER");
	sqlite3_str_appendf(builder, tail, table->name);

	char *sql = sqlite3_str_finish(builder);
	const int result = sqlite3_prepare_v2(connection, sql, -1, statement, nullptr);

	sqlite3_free(sql);
	return result;
}

static int
run(sqlite3 *connection, const struct table *table, const char *head, const char *each,
    const char *tail)
{
	sqlite3_stmt *statement;
	const int result = prepare(connection, table, head, each, tail, &statement);

	if (result != SQLITE_OK)
		return result;
	sqlite3_step(statement);
	return sqlite3_finalize(statement);
}

int
rows_create_tables(sqlite3 *connection)
{
	int result = SQLITE_OK;

	for (int32_t i = 0; i < COUNT_OF(tables) && result == SQLITE_OK; i++)
		result = run(connection, &tables[i], "CREATE TABLE %s (slot INTEGER PRIMARY KEY",
			     ", %s %s NOT NULL", ")");
	return result;
}

static bool
read_row(sqlite3_stmt *select, const struct table *table, char *rows)
{
	const int64_t slot = sqlite3_column_int64(select, 0);

	if (slot < 0 || slot >= table->row_count)
		return false;
	for (int i = 0; table->columns[i].name; i++) {
		const struct column *column = &table->columns[i];
		char *field = rows + (size_t)slot * table->row_size + column->offset;

		if (sqlite3_column_type(select, i + 1) !=
		    (column->text_size ? SQLITE_TEXT : SQLITE_INTEGER))
			return false;
		if (column->text_size) {
			state_set_text(field, column->text_size,
				       (const char *)sqlite3_column_text(select, i + 1));
			continue;
		}

		const int64_t number = sqlite3_column_int64(select, i + 1);

		if (number < 0 || number > MAX_NUMBER)
			return false;
		memcpy(field, &number, sizeof(number));
	}
	return true;
}

static int
read_table(sqlite3 *connection, const struct table *table, char *rows)
{
	sqlite3_stmt *select;
	int result = prepare(connection, table, "SELECT slot", ", %s", " FROM %s", &select);
	bool sound = true;

	if (result != SQLITE_OK)
		return result == SQLITE_ERROR ? SQLITE_CORRUPT : result;
	while (sound && sqlite3_step(select) == SQLITE_ROW)
		sound = read_row(select, table, rows);
	result = sqlite3_finalize(select);
	return sound ? result : SQLITE_CORRUPT;
}

int
rows_read(sqlite3 *connection, struct store_state *state)
{
	int result = SQLITE_OK;

	for (int32_t i = 0; i < COUNT_OF(tables) && result == SQLITE_OK; i++)
		result = read_table(connection, &tables[i], (char *)state + tables[i].offset);
	return result;
}

static void
bind_row(sqlite3_stmt *replace, const struct table *table, const char *row)
{
	for (int i = 0; table->columns[i].name; i++) {
		const char *field = row + table->columns[i].offset;
		int64_t number;

		if (table->columns[i].text_size) {
			sqlite3_bind_text(replace, i + 2, field, -1, SQLITE_STATIC);
		} else {
			memcpy(&number, field, sizeof(number));
			sqlite3_bind_int64(replace, i + 2, number);
		}
	}
}

static int
write_table(sqlite3 *connection, const struct table *table, const char *rows, const char *saved)
{
	sqlite3_stmt *replace = nullptr, *erase = nullptr;
	int result = saved ? SQLITE_OK : run(connection, table, "DELETE FROM %s", "", "");

	if (result == SQLITE_OK)
		result = prepare(connection, table, "REPLACE INTO %s VALUES (?", ", ?", ")",
				 &replace);
	if (result == SQLITE_OK)
		result =
			prepare(connection, table, "DELETE FROM %s WHERE slot = ?", "", "", &erase);
	for (int32_t slot = 0; slot < table->row_count && result == SQLITE_OK; slot++) {
		const char *row = rows + slot * table->row_size;
		const void *before =
			saved ? saved + slot * table->row_size : (const void *)&unused_row;

		if (memcmp(row, before, table->row_size) == 0)
			continue;

		const bool used = memcmp(row, (const char *)&unused_row, table->row_size) != 0;
		sqlite3_stmt *statement = used ? replace : erase;

		sqlite3_bind_int(statement, 1, slot);
		if (used)
			bind_row(replace, table, row);
		sqlite3_step(statement);
		result = sqlite3_reset(statement);
	}
	sqlite3_finalize(replace);
	sqlite3_finalize(erase);
	return result;
}

int
rows_write(sqlite3 *connection, const struct store_state *state, const struct store_state *saved)
{
	int result = SQLITE_OK;

	for (int32_t i = 0; i < COUNT_OF(tables) && result == SQLITE_OK; i++) {
		const struct table *table = &tables[i];
		const char *rows = (const char *)state + table->offset;
		const char *before = saved ? (const char *)saved + table->offset : nullptr;

		if (!before || memcmp(rows, before, table->row_size * table->row_count) != 0)
			result = write_table(connection, table, rows, before);
	}
	return result;
}
