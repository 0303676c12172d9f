#include "store/rows.h"

#include "base/maths.h"
#include "store/checksum.h"

/* Far beyond any real count, and far enough from overflow to add and multiply freely. */
#define MAX_NUMBER (INT64_C(1) << 48)

struct column {
	const char *name;
	size_t offset;
	size_t text_size; /* 0 for an int64_t */
	size_t blob_size; /* if not 0, it is that many bytes instead */
};

struct table {
	const char *name;
	size_t offset, row_size;
	int32_t row_count;
	const struct column *columns; /* ends with a nullptr name */
	bool essential;
};

#define NUMBER(type, name, field) { name, offsetof(struct type, field), 0, 0 }
#define TEXT(type, field)                                                                          \
	{ #field, offsetof(struct type, field), sizeof(((struct type *)0)->field), 0 }
#define BLOB(type, field)                                                                          \
	{ #field, offsetof(struct type, field), 0, sizeof(((struct type *)0)->field) }

static const struct column stamp_columns[] = {
	NUMBER(stamp, "save_number", save_number),
	NUMBER(stamp, "checksum", checksum),
	{},
};

static const struct column ledger_columns[] = {
	NUMBER(ledger, "units", held.units),
	NUMBER(ledger, "bonus_credits", held.bonus_credits),
	NUMBER(ledger, "service_credits", held.service_credits),
	NUMBER(ledger, "units_towards_bonus", units_towards_bonus),
	NUMBER(ledger, "refunded_units", refunded.units),
	NUMBER(ledger, "refunded_bonus_credits", refunded.bonus_credits),
	NUMBER(ledger, "refunded_service_credits", refunded.service_credits),
	NUMBER(ledger, "unvalued_pulses1", unvalued_pulses[0]),
	NUMBER(ledger, "unvalued_pulses2", unvalued_pulses[1]),
	NUMBER(ledger, "unvalued_pulses3", unvalued_pulses[2]),
	NUMBER(ledger, "unvalued_pulses4", unvalued_pulses[3]),
	{},
};

static const struct column payment_columns[] = {
	TEXT(payment, game),
	NUMBER(payment, "units", paid.units),
	NUMBER(payment, "bonus_credits", paid.bonus_credits),
	NUMBER(payment, "service_credits", paid.service_credits),
	{},
};

static const struct column mark_columns[] = { { "value", 0, 0, 0 }, {} };

static const struct column board_columns[] = {
	TEXT(board, game),
	TEXT(board, day),
	NUMBER(board, "last_id", last_id),
	NUMBER(board, "retired", retired),
	{},
};

static const struct column winner_columns[] = {
	TEXT(winner, game),
	NUMBER(winner, "kind", table),
	TEXT(winner, period),
	TEXT(winner, contest),
	NUMBER(winner, "id", score.id),
	NUMBER(winner, "points", score.points),
	NUMBER(winner, "level", score.level),
	NUMBER(winner, "rules_version", score.rules_version),
	NUMBER(winner, "unix_seconds", score.unix_seconds),
	{ "initials", offsetof(struct winner, score.initials),
	  sizeof(((struct score *)0)->initials), 0 },
	{},
};

static const struct column ghost_columns[] = {
	TEXT(stored_ghost, game),
	NUMBER(stored_ghost, "course", course),
	NUMBER(stored_ghost, "score_id", score_id),
	NUMBER(stored_ghost, "points", points),
	NUMBER(stored_ghost, "length", length),
	BLOB(stored_ghost, tape),
	{},
};

static const struct column best_time_columns[] = {
	TEXT(best_time, game),
	NUMBER(best_time, "level", level),
	NUMBER(best_time, "ticks", ticks),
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

#define COUNTER(name, counter, offset) { name, (offset) + (counter) * sizeof(int64_t), 0, 0 }
/* In the order of enum audit_counter, from the offset of the counts in their row. */
#define COUNTERS(offset)                                                                           \
	COUNTER("coins", AUDIT_COINS, offset), COUNTER("coin1", AUDIT_COIN1, offset),              \
		COUNTER("coin2", AUDIT_COIN2, offset), COUNTER("coin3", AUDIT_COIN3, offset),      \
		COUNTER("coin4", AUDIT_COIN4, offset), COUNTER("plays", AUDIT_PLAYS, offset),      \
		COUNTER("continues", AUDIT_CONTINUES, offset),                                     \
		COUNTER("seconds_played", AUDIT_SECONDS, offset),                                  \
		COUNTER("units_paid", AUDIT_UNITS_PAID, offset),                                   \
		COUNTER("units_spent", AUDIT_UNITS_SPENT, offset),                                 \
		COUNTER("units_refunded", AUDIT_UNITS_REFUNDED, offset),                           \
		COUNTER("units_cleared", AUDIT_UNITS_CLEARED, offset),                             \
		COUNTER("refunds", AUDIT_REFUNDS, offset),                                         \
		COUNTER("bonus_credits", AUDIT_BONUS_CREDITS, offset),                             \
		COUNTER("service_credits", AUDIT_SERVICE_CREDITS, offset)

static const struct column audit_columns[] = {
	TEXT(audit, name),
	COUNTERS(offsetof(struct audit, counts)),
	{},
};

static const struct column collection_columns[] = {
	NUMBER(collection, "number", number),
	NUMBER(collection, "began", began),
	NUMBER(collection, "ended", ended),
	TEXT(collection, unit_value),
	COUNTERS(offsetof(struct collection, totals.counts)),
	{},
};

static const struct column setting_columns[] = {
	TEXT(menu_setting, key),
	TEXT(menu_setting, value),
	NUMBER(menu_setting, "file_mark", file_mark),
	{},
};

static const struct column title_columns[] = {
	NUMBER(title_audit, "id", id),
	NUMBER(title_audit, "last_play", last_play),
	TEXT(title_audit, system),
	TEXT(title_audit, title),
	NUMBER(title_audit, "plays", counts[AUDIT_LIFETIME][0]),
	NUMBER(title_audit, "continues", counts[AUDIT_LIFETIME][1]),
	NUMBER(title_audit, "seconds_played", counts[AUDIT_LIFETIME][2]),
	NUMBER(title_audit, "units_spent", counts[AUDIT_LIFETIME][3]),
	NUMBER(title_audit, "units_refunded", counts[AUDIT_LIFETIME][4]),
	NUMBER(title_audit, "refunds", counts[AUDIT_LIFETIME][5]),
	NUMBER(title_audit, "period_plays", counts[AUDIT_PERIOD][0]),
	NUMBER(title_audit, "period_continues", counts[AUDIT_PERIOD][1]),
	NUMBER(title_audit, "period_seconds_played", counts[AUDIT_PERIOD][2]),
	NUMBER(title_audit, "period_units_spent", counts[AUDIT_PERIOD][3]),
	NUMBER(title_audit, "period_units_refunded", counts[AUDIT_PERIOD][4]),
	NUMBER(title_audit, "period_refunds", counts[AUDIT_PERIOD][5]),
	{},
};

static const struct column title_mark_columns[] = {
	NUMBER(title_mark, "id", id),
	NUMBER(title_mark, "flags", flags),
	{},
};

static const struct column remembered_columns[] = {
	TEXT(remembered, key),
	TEXT(remembered, value),
	{},
};

/* `field` is an array of `row` in struct store_state, of any number of dimensions. */
#define TABLE(name, field, row, columns, essential)                                                \
	{ name,        offsetof(struct store_state, field),                                        \
	  sizeof(row), sizeof(((struct store_state *)0)->field) / (sizeof(row)),                   \
	  columns,     essential }

constexpr bool ESSENTIAL = true;
constexpr bool ORDINARY = false;

static const struct table tables[] = {
	{ "stamp", offsetof(struct store_state, stamp), sizeof(struct stamp), 1, stamp_columns,
	  ESSENTIAL },
	{ "ledger", offsetof(struct store_state, ledger), offsetof(struct ledger, open), 1,
	  ledger_columns, ESSENTIAL },
	TABLE("open_payments", ledger.open, struct payment, payment_columns, ESSENTIAL),
	TABLE("marks", marks, int64_t, mark_columns, ESSENTIAL),
	TABLE("audit_totals", totals, struct audit, audit_columns, ESSENTIAL),
	TABLE("menu_settings", settings, struct menu_setting, setting_columns, ESSENTIAL),
	TABLE("remembered", remembered, struct remembered, remembered_columns, ESSENTIAL),
	TABLE("boards", boards, struct board, board_columns, ORDINARY),
	TABLE("scores", scores, struct score, score_columns, ORDINARY),
	TABLE("ghosts", ghosts, struct stored_ghost, ghost_columns, ORDINARY),
	TABLE("best_times", best_times, struct best_time, best_time_columns, ORDINARY),
	TABLE("audit_games", games, struct audit, audit_columns, ORDINARY),
	TABLE("audit_titles", titles, struct title_audit, title_columns, ORDINARY),
	TABLE("title_marks", title_marks, struct title_mark, title_mark_columns, ORDINARY),
	TABLE("audit_days", days, struct audit, audit_columns, ORDINARY),
	TABLE("winners", winners, struct winner, winner_columns, ORDINARY),
	TABLE("collections", collections, struct collection, collection_columns, ORDINARY),
};

const char *
audit_counter_name(enum audit_counter counter)
{
	return audit_columns[counter + 1].name;
}

static bool
is_zero(const char *bytes, size_t size)
{
	return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static bool
is_in_scope(const struct table *table, enum rows_scope scope)
{
	return scope == ROWS_ALL || table->essential;
}

/* Each % in `pattern` becomes the table's name, @ its columns' names, and # a ? for each column. */
static int
prepare(sqlite3 *connection, const struct table *table, const char *pattern,
	sqlite3_stmt **statement)
{
	sqlite3_str *builder = sqlite3_str_new(connection);

	for (; *pattern; pattern++) {
		if (*pattern == '%') {
			sqlite3_str_appendall(builder, table->name);
		} else if (*pattern == '@' || *pattern == '#') {
			for (const struct column *column = table->columns; column->name; column++)
				sqlite3_str_appendf(builder, ", %s",
						    *pattern == '@' ? column->name : "?");
		} else {
			sqlite3_str_appendchar(builder, 1, *pattern);
		}
	}

	char *sql = sqlite3_str_finish(builder);
	const int result = sqlite3_prepare_v2(connection, sql, -1, statement, nullptr);

	sqlite3_free(sql);
	return result;
}

static int
erase_table(sqlite3 *connection, const struct table *table)
{
	sqlite3_stmt *statement;
	const int result = prepare(connection, table, "DELETE FROM %", &statement);

	if (result != SQLITE_OK)
		return result;
	sqlite3_step(statement);
	return sqlite3_finalize(statement);
}

static bool
read_row(sqlite3_stmt *select, const struct table *table, char *rows)
{
	const int64_t slot = sqlite3_column_int64(select, 0);

	/* A newer release's essentials may have more rows. */
	if (slot < 0 || slot >= table->row_count)
		return slot >= 0;
	for (int i = 0; table->columns[i].name; i++) {
		const struct column *column = &table->columns[i];
		char *field = rows + (size_t)slot * table->row_size + column->offset;

		if (column->blob_size) {
			const void *blob = sqlite3_column_blob(select, i + 1);

			if ((size_t)sqlite3_column_bytes(select, i + 1) != column->blob_size)
				return false;
			memcpy(field, blob, column->blob_size);
			continue;
		}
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
	int result = prepare(connection, table, "SELECT slot@ FROM %", &select);
	bool sound = true;

	if (result != SQLITE_OK)
		return result == SQLITE_ERROR ? SQLITE_CORRUPT : result;
	while (sound && sqlite3_step(select) == SQLITE_ROW)
		sound = read_row(select, table, rows);
	result = sqlite3_finalize(select);
	return sound ? result : SQLITE_CORRUPT;
}

int
rows_read(sqlite3 *connection, enum rows_scope scope, struct store_state *state)
{
	int result = SQLITE_OK;

	for (int32_t i = 0; i < COUNT_OF(tables) && result == SQLITE_OK; i++) {
		if (is_in_scope(&tables[i], scope))
			result = read_table(connection, &tables[i],
					    (char *)state + tables[i].offset);
	}
	return result;
}

static void
bind_row(sqlite3_stmt *replace, const struct table *table, const char *row)
{
	for (int i = 0; table->columns[i].name; i++) {
		const char *field = row + table->columns[i].offset;
		int64_t number;

		if (table->columns[i].blob_size) {
			sqlite3_bind_blob64(replace, i + 2, field, table->columns[i].blob_size,
					    SQLITE_STATIC);
		} else if (table->columns[i].text_size) {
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
	int result = saved ? SQLITE_OK : erase_table(connection, table);

	if (result == SQLITE_OK)
		result = prepare(connection, table, "REPLACE INTO % (slot@) VALUES (?#)", &replace);
	if (result == SQLITE_OK)
		result = prepare(connection, table, "DELETE FROM % WHERE slot = ?", &erase);
	for (int32_t slot = 0; slot < table->row_count && result == SQLITE_OK; slot++) {
		const char *row = rows + slot * table->row_size;
		const bool used = !is_zero(row, table->row_size);

		if (saved ? memcmp(row, saved + slot * table->row_size, table->row_size) == 0
			  : !used)
			continue;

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
rows_write(sqlite3 *connection, enum rows_scope scope, const struct store_state *state,
	   const struct store_state *saved)
{
	int result = SQLITE_OK;

	for (int32_t i = 0; i < COUNT_OF(tables) && result == SQLITE_OK; i++) {
		const struct table *table = &tables[i];
		const char *rows = (const char *)state + table->offset;
		const char *before = saved ? (const char *)saved + table->offset : nullptr;

		if (is_in_scope(table, scope) &&
		    (!before || memcmp(rows, before, table->row_size * table->row_count) != 0))
			result = write_table(connection, table, rows, before);
	}
	return result;
}

void
rows_copy_essentials(struct store_state *to, const struct store_state *from)
{
	for (const struct table *table = tables; table < tables + COUNT_OF(tables); table++) {
		if (table->essential)
			memcpy((char *)to + table->offset, (const char *)from + table->offset,
			       table->row_size * table->row_count);
	}
}

/* A sum over the values that are not 0 or empty, so that their order does not matter either. */
static uint64_t
row_checksum(const struct table *table, int32_t slot, const char *row)
{
	const uint64_t place =
		checksum_add(checksum_add(CHECKSUM_START, table->name, strlen(table->name)), &slot,
			     sizeof(slot));
	uint64_t sum = 0;

	for (const struct column *column = table->columns; column->name; column++) {
		const char *field = row + column->offset;
		const size_t size = column->blob_size   ? column->blob_size
				    : column->text_size ? strlen(field)
							: sizeof(int64_t);

		if (size > 0 && !is_zero(field, size))
			sum += checksum_add(checksum_add(place, column->name, strlen(column->name)),
					    field, size);
	}
	return sum;
}

int64_t
rows_checksum(const struct store_state *state)
{
	uint64_t sum = 0;

	for (const struct table *table = tables; table < tables + COUNT_OF(tables); table++) {
		for (int32_t slot = 0; slot < table->row_count; slot++) {
			const char *row =
				(const char *)state + table->offset + slot * table->row_size;

			if (table->columns != stamp_columns && !is_zero(row, table->row_size))
				sum += row_checksum(table, slot, row);
		}
	}
	return (int64_t)(sum % (MAX_NUMBER - 1)) + 1;
}
