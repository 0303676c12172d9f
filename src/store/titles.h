/*
 * What is kept for the library: the audits of each game that has been played, and the marks that
 * people have put on games, systems and sticks. Each is known by a number from the library.
 */
#pragma once

#include "store/store.h"

#define STORE_MAX_TITLES 2048
#define STORE_MAX_TITLE_MARKS 8192
#define STORE_TITLE_SIZE 64
#define STORE_TITLE_COUNTERS 6

/* In the order of a title's counts, and of their columns. */
extern const enum audit_counter title_counters[STORE_TITLE_COUNTERS];

/* These are stored, so their values must never change. */
enum title_flag : uint8_t {
	TITLE_FAVOURITE = 1 << 0,
	TITLE_HIDDEN = 1 << 1,
	TITLE_NOT_FAVOURITE = 1 << 2, /* whatever a gamelist says */
	TITLE_NOT_HIDDEN = 1 << 3,    /* likewise */
	TITLE_CHOSEN = 1 << 4,
	TITLE_ACCEPTED = 1 << 5,
};

struct title_mark {
	int64_t id, flags;
};

struct title_audit {
	int64_t id;
	int64_t last_play; /* rises with each play of any title, whatever the clock says */
	char system[STORE_NAME_SIZE], title[STORE_TITLE_SIZE];
	int64_t counts[2][STORE_TITLE_COUNTERS];
};

/*
 * From now on, what store_count() counts for `system` goes to this title too, even after a power
 * cut. When the table is full, the title with the fewest plays makes room.
 */
void store_begin_title(struct store *store, const char *system, int64_t id, const char *title);
/* nullptr after the last. */
const struct title_audit *store_title(const struct store *store, int32_t index);
int64_t title_audit_count(const struct title_audit *title, enum audit_span span,
			  enum audit_counter counter);
/* Its counts in one span, as a record like any other game's, with no name. */
struct audit title_audit_in(const struct title_audit *title, enum audit_span span);

/* All STORE_MAX_TITLE_MARKS of them. One that is not in use is zero. */
const struct title_mark *store_title_marks(const struct store *store);
uint8_t store_title_flags(const struct store *store, int64_t id);
/* Returns false when there is no room. */
bool store_set_title_flags(struct store *store, int64_t id, uint8_t flags);

/* For audits.c. */
void titles_count(struct store *store, const char *system, enum audit_counter counter,
		  int64_t amount);
void titles_reset_period(struct store *store);
