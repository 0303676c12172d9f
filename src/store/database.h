/* A store's state in SQLite: one table for each of its arrays, one row for each slot in use. */
#pragma once

#include "store/state.h"

#define DATABASE_FILE "flipcade.db"
#define DATABASE_BACKUP_FILE "backup.db"

enum database_result {
	DATABASE_OK,
	DATABASE_MISSING,
	DATABASE_DAMAGED,
	DATABASE_TOO_NEW,
	DATABASE_FAILED, /* the disk or its permissions, not the file's contents */
};

struct database {
	char path[STORE_PATH_SIZE + 32];
	char cause[160]; /* of the last failure */
	struct sqlite3 *connection;
	bool exclusive; /* no other process writes it, so a read needs no -shm file */
};

void database_init(struct database *database, const char *folder, const char *file);
void database_close(struct database *database);

/* Never changes the file: an old one is migrated in memory. On failure the state is empty. */
enum database_result database_read(struct database *database, struct store_state *state);
/*
 * In one transaction, migrates the file and writes the rows that differ from `saved`, or all of
 * them if it is nullptr.
 */
enum database_result database_write(struct database *database, const struct store_state *state,
				    const struct store_state *saved);
/* Puts a whole new file in place, in one step. */
enum database_result database_create(struct database *database, const struct store_state *state);
/* Renames the file and its log, if there are any, to the first free FILE.damaged-N. */
enum database_result database_set_aside(struct database *database);
