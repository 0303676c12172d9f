/*
 * Two small files that repeat what the money depends on at every save: credits, audit totals,
 * marks and settings. They outlive both databases, and their stamp shows when a database has
 * slipped back to an earlier save, as SQLite's does in silence when its log is damaged.
 *
 * Each is a checksum followed by a small SQLite database. They are overwritten in place, one after
 * the other, so a power cut spoils at most one, and a full disk can still record a payment.
 */
#pragma once

#include "store/state.h"

constexpr int32_t ESSENTIALS_COPIES = 2;
#define ESSENTIALS_FILE "essentials-" /* and the number of the copy */

/* Starts as all zeros. It keeps the tables between saves, since making them is slow. */
struct essentials {
	struct sqlite3 *tables; /* in memory */
};

/* Reads one copy, numbered from 1, even a newer release's. Returns false unless it is sound. */
bool essentials_read(const char *folder, int32_t copy, struct store_state *state);
/* Writes every copy that it can. Returns false, with errno set, if one failed. */
bool essentials_write(struct essentials *essentials, const char *folder,
		      const struct store_state *state, bool may_create);
void essentials_close(struct essentials *essentials);
