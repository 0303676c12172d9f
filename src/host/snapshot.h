/*
 * A copy of all that a store holds, for a backup. Taking and restoring one are for the store's own
 * thread, and neither waits; any thread may read or write its file.
 */
#pragma once

#include "store/database.h"

void snapshot_take(const struct store *store, struct store_state *snapshot);
/* Leaves only the menu's settings and the remembered values, without the cabinet's name. */
void snapshot_keep_settings(struct store_state *snapshot);
/* Makes the file in one step. It changes the snapshot's stamp. */
enum database_result snapshot_write(struct database *file, struct store_state *snapshot);

/*
 * Replaces all but the money. The credits stay as they are, and no audit is lowered. Doing it twice
 * is the same as doing it once. Both of these change the snapshot.
 */
void snapshot_restore(struct store *store, struct store_state *snapshot);
/* Replaces only what snapshot_keep_settings() leaves. */
void snapshot_restore_settings(struct store *store, struct store_state *snapshot);
