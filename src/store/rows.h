/* Moves a store's state in and out of an open database. Each call returns an SQLite result. */
#pragma once

#include <sqlite3.h>

#include "store/state.h"

int rows_create_tables(sqlite3 *connection);
/* A table or a value that this release would not have written gives SQLITE_CORRUPT. */
int rows_read(sqlite3 *connection, struct store_state *state);
/* With `saved` nullptr, replaces every row. */
int rows_write(sqlite3 *connection, const struct store_state *state,
	       const struct store_state *saved);
