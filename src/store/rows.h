/* Moves a store's state in and out of an open database, whose tables are today's. */
#pragma once

#include <sqlite3.h>

#include "store/state.h"

enum rows_scope {
	ROWS_ALL,
	ROWS_ESSENTIAL, /* the tables that essentials.h keeps outside the database too */
};

/*
 * Fills an empty state. Returns an SQLite result: SQLITE_CORRUPT for a missing table, or for a
 * value that no release would have written.
 */
int rows_read(sqlite3 *connection, enum rows_scope scope, struct store_state *state);
/* Writes the rows that differ from `saved`, or replaces every row if it is nullptr. */
int rows_write(sqlite3 *connection, enum rows_scope scope, const struct store_state *state,
	       const struct store_state *saved);

void rows_copy_essentials(struct store_state *to, const struct store_state *from);
/* Of every value but the stamp. It is never 0, and a new table or column does not change it. */
int64_t rows_checksum(const struct store_state *state);
