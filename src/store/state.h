/*
 * Everything that is stored, as one plain struct of a fixed size. The frame thread changes its
 * own copy and hands snapshots to the writer, so a disk that fails for months builds no backlog.
 * An unused row is all zero.
 */
#pragma once

#include <stdio.h>
#include <string.h>

#include "store/best_times.h"
#include "store/store.h"
#include "store/titles.h"

#define STATE_BOARDS 128 /* a table for each game, and the rest for recent days */
#define STATE_GHOSTS 3
#define STATE_SPANS 2
#define STATE_DAY_SIZE 16

struct board {
	char game[STORE_NAME_SIZE];
	char day[STATE_DAY_SIZE]; /* or another period; empty for all time */
	int64_t last_id;
	int64_t retired; /* the scoring version that set it aside, or 0 */
};

struct remembered {
	char key[STORE_KEY_SIZE], value[STORE_VALUE_SIZE];
};

/* Set by the writer at each save. A checksum of 0 is not checked. */
struct stamp {
	int64_t save_number, checksum;
};

struct store_state {
	struct stamp stamp;
	struct ledger ledger;
	int64_t marks[MARK_COUNT];
	struct board boards[STATE_BOARDS];
	struct score scores[STATE_BOARDS][STORE_PLACES];
	struct winner winners[STORE_MAX_WINNERS]; /* and the leaders of periods that are not over */
	struct stored_ghost ghosts[STATE_GHOSTS];
	struct best_time best_times[STORE_MAX_BEST_TIMES];
	struct audit totals[STATE_SPANS];
	struct audit games[STATE_SPANS][STORE_MAX_AUDITED_GAMES];
	struct audit days[STORE_MAX_DAYS];
	struct collection collections[STORE_MAX_COLLECTIONS];
	struct menu_setting settings[STORE_MAX_SETTINGS];
	struct remembered remembered[STORE_MAX_REMEMBERED];
	struct title_audit titles[STORE_MAX_TITLES];
	struct title_mark title_marks[STORE_MAX_TITLE_MARKS];
};

/* What damage to the data folder cost. Audits by game and by day go with the scores. */
enum store_loss {
	LOSS_NO_DAMAGE,
	LOSS_REPAIRED,
	LOSS_RECENT_SCORES,
	LOSS_ALL_SCORES,
	LOSS_CREDITS, /* and whatever else changed after the backup */
	LOSS_EVERYTHING,
};

struct store {
	struct store_state state;
	struct writer *writer; /* nullptr when nothing is saved */
	int folder_fd;         /* held here when there is no writer to hold it */
	enum store_status opened_as;
	enum store_loss loss;
	bool changed;
	bool assisted; /* see store_use_assisted_tables() */
	uint32_t sent, last_answered, settings_revision;
	int32_t ticks_unanswered, loss_notice_ticks;
	int64_t now;
	char today[STATE_DAY_SIZE], week[STATE_DAY_SIZE], month[STATE_DAY_SIZE];
	struct contests contests;
	char contest_board[STATE_DAY_SIZE]; /* its first day, marked to differ from that day's board
					     */
};

/* Rows are compared as bytes, so nothing may linger after the end of a text. */
static inline void
state_set_text(char *field, size_t size, const char *text)
{
	memset(field, 0, size);
	memcpy(field, text, strnlen(text, size - 1));
}
