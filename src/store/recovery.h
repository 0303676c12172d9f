/*
 * Finds the newest sound data in a folder. It takes the database or its backup, whichever was saved
 * later, and lays the essentials over it if they are later still. It changes no file.
 */
#pragma once

#include "store/database.h"

struct recovery {
	struct database database, backup; /* for their paths and causes */
	enum database_result database_result, backup_result;
	enum store_loss loss;
};

/* `exclusive` is true when this process has claimed the folder. */
void recovery_read(struct recovery *recovery, const char *folder, bool exclusive,
		   struct store_state *state);
