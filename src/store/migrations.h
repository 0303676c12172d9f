/*
 * The database's tables, as a list of steps that runs from an empty file to today's. A new file
 * takes every step and an old one the steps that it lacks, so the two always end up the same.
 *
 * To store something new:
 *  1. state.h: add an array of rows to struct store_state. A row holds int64_t (from 0 to 2^48)
 *     and char arrays (set with state_set_text), and an unused row is all zero.
 *  2. rows.c: list its columns, and add a TABLE() line. Use ESSENTIAL only for something small
 *     that the money depends on.
 *  3. migrations.c: add a step at the end, such as
 *         "CREATE TABLE favourites (slot INTEGER PRIMARY KEY, game TEXT, added INTEGER)",
 *     or, for a new column, whose default must be 0 or '',
 *         "ALTER TABLE boards ADD rules_version INTEGER DEFAULT 0",
 *  4. Whatever changes the rows sets store->changed. Saving, backups and checksums then follow.
 *
 * Never edit a step that has been released. A new mark or a longer array needs a step too, even if
 * it is only "", so that an older release leaves the file alone. A step that changes, moves or
 * renames stored values ends with "UPDATE stamp SET checksum = 0", since the old checksum no longer
 * fits. An older release reads the essential tables, so those only ever gain columns.
 */
#pragma once

#include <sqlite3.h>
#include <stdint.h>

/* The version that this release writes: the number of steps. */
int32_t migrations_latest(void);

/* These return an SQLite result. */
int migrations_version(sqlite3 *connection, int32_t *version);
/* Takes the steps that the database lacks. On disk, call it inside a transaction. */
int migrations_apply(sqlite3 *connection);
