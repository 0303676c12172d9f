/*
 * What outlives a pulled plug: credits, scores, audits and the service menu's settings. One
 * thread, the frame thread, reads and changes them in memory, and never waits or allocates. Each
 * store_tick() hands what changed to the store's own thread, which saves it as one transaction.
 * migrations.h says how to store something new.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define STORE_NAME_SIZE 32 /* of a game or program */
#define STORE_KEY_SIZE 72
#define STORE_VALUE_SIZE 192
#define STORE_PATH_SIZE 1024
#define STORE_INITIALS_SIZE 8 /* bytes: three letters of any of the languages */
#define STORE_SEATS 4
#define STORE_PLACES 10
#define STORE_MAX_SETTINGS 192
#define STORE_MAX_REMEMBERED 128
#define STORE_MAX_AUDITED_GAMES 96
#define STORE_MAX_DAYS 400
#define STORE_MAX_WINNERS 300
#define STORE_MAX_COLLECTIONS 200
#define STORE_GHOST_SIZE 49152

enum store_access {
	STORE_WRITE, /* one at a time */
	STORE_READ,  /* a snapshot, safe beside a writer; changes stay in memory */
};

enum store_status {
	STORE_OK,
	STORE_RESTORED, /* the data was damaged, and store_notice() names the loss; saving works */
	STORE_FAILING,  /* full, read-only or stalled: play goes on from memory */
	STORE_TOO_NEW,  /* a newer release's database is left untouched: nothing is saved */
	STORE_UNREADABLE, /* likewise for one that cannot be opened */
};

enum store_table {
	STORE_ALL_TIME,
	STORE_TODAY,
	STORE_WEEK, /* these three only as store_set_contests() says */
	STORE_MONTH,
	STORE_CONTEST,
	STORE_TABLES,
};

enum audit_span {
	AUDIT_LIFETIME,
	AUDIT_PERIOD, /* since the cash box was last emptied */
};

enum audit_counter {
	AUDIT_COINS, /* pulses, on every slot */
	AUDIT_COIN1,
	AUDIT_COIN2,
	AUDIT_COIN3,
	AUDIT_COIN4,
	AUDIT_PLAYS, /* one for each seat that starts or joins */
	AUDIT_CONTINUES,
	AUDIT_SECONDS, /* of play */
	AUDIT_UNITS_PAID,
	AUDIT_UNITS_SPENT, /* before refunds */
	AUDIT_UNITS_REFUNDED,
	AUDIT_UNITS_CLEARED,
	AUDIT_REFUNDS,
	AUDIT_BONUS_CREDITS,
	AUDIT_SERVICE_CREDITS,
	AUDIT_COUNTERS,
};

/* Small numbers that the cabinet remembers. All start as 0. */
enum store_mark {
	MARK_SETUP_OFFERED,
	MARK_WRONG_PINS,
	MARK_PERIOD_START, /* Unix seconds at which the last period was closed */
	MARK_LAST_SCORE_ID,
	MARK_SETTINGS_LOST, /* store_settings_lost() was true, and no mode has been set since */
	MARK_METER_OWED,    /* in units */
	MARK_COUNT,
};

/* Money is held as units, so that it keeps its worth when the price changes. */
struct purse {
	int64_t units, bonus_credits, service_credits;
};

struct payment {
	char game[STORE_NAME_SIZE];
	struct purse paid;
};

struct ledger {
	struct purse held;
	int64_t units_towards_bonus;
	struct purse refunded;            /* the part of `held` that a refund gave */
	int64_t unvalued_pulses[4];       /* on each slot, kept while their value is unknown */
	struct payment open[STORE_SEATS]; /* each seat's last, until its turn ends */
};

struct score {
	int64_t id, points, level, rules_version, unix_seconds;
	char initials[STORE_INITIALS_SIZE]; /* empty until named */
};

/* The top of a week's, a month's or a contest's table. */
struct winner {
	char game[STORE_NAME_SIZE];
	int64_t table;
	char period[16]; /* 2031-W52, 2031-12, or a contest's first day */
	char contest[64];
	struct score score;
};

/* An empty name is no contest, and an empty game is all of them. Days are as 2031-12-24. */
struct contests {
	bool weekly, monthly;
	char name[64], game[STORE_NAME_SIZE], first_day[16], last_day[16];
};

/* A table that store_retire_scores() has set aside. */
struct old_table {
	const char *game;
	enum store_table table;
	const struct score *scores;
	int32_t count;
};

/* The inputs of the best run on a course. */
struct stored_ghost {
	char game[STORE_NAME_SIZE];
	int64_t course; /* 48 bits that stand for the seed, rules, options and levels */
	int64_t score_id, points, length;
	uint8_t tape[STORE_GHOST_SIZE];
};

struct audit {
	char name[STORE_NAME_SIZE]; /* a game, a program, or a day as 2031-12-24 */
	int64_t counts[AUDIT_COUNTERS];
};

/* A period that was closed by emptying the cash box. */
struct collection {
	int64_t number;       /* from 1 */
	int64_t began, ended; /* Unix seconds; the first began at 0 */
	char unit_value[32];  /* as it was then, or empty */
	struct audit totals;
};

/* Games or days, in order of name. */
struct audit_list {
	int32_t count;
	const struct audit *rows[STORE_MAX_DAYS];
};

struct menu_setting {
	char key[STORE_KEY_SIZE], value[STORE_VALUE_SIZE];
	int64_t file_mark; /* 32 bits that stand for what the config file said when this was set */
};

struct store;

/*
 * The data folder: `given` if not nullptr; the service's under systemd; else the XDG state folder.
 * For reading, the service's folder comes first wherever it exists.
 */
void store_folder(char folder[STORE_PATH_SIZE], const char *given, enum store_access wanted);

/*
 * A nullptr folder gives a throwaway store. Returns nullptr with the cause in `error` when another
 * writer has the folder, or a reader cannot read it. A failing disk is no error for a writer.
 * A writer saves once at the start, and waits for the outcome if there are credits at stake.
 */
struct store *store_open(const char *folder, enum store_access wanted, char *error, size_t size);
/* Saves what is left. */
void store_close(struct store *store);

/* The date and time for what follows. Call it before each cabinet tick. */
void store_set_time(struct store *store, int64_t unix_seconds);
/* Sends off what has changed. Call it after each cabinet tick. */
void store_tick(struct store *store);
/* Sends off what has changed, and waits until it is saved or has failed: for a virtual clock. */
void store_drain(struct store *store);

/* A number that stands for every change so far, to give to store_reached(). */
uint32_t store_ticket(const struct store *store);
/* True once those changes are on disk, or have failed, or the disk has stalled for five seconds. */
bool store_reached(const struct store *store, uint32_t ticket);
enum store_status store_status(const struct store *store);
/* False while a change, such as spending a credit, might not be recorded. */
bool store_can_record(const struct store *store);
/* True if the folder held data, but no copy of the settings and marks could be read at the start.
 */
bool store_settings_lost(const struct store *store);
/* True if the cabinet has ever been played, paid or set from the menu, or may have been. */
bool store_has_history(const struct store *store);
/* A line for the screen, or nullptr when all is well. */
const char *store_notice(const struct store *store);
/* What damage found at the start cost, or nullptr. Unlike the notice, it never expires. */
const char *store_loss_notice(const struct store *store);

const struct ledger *store_ledger(const struct store *store);
void store_set_ledger(struct store *store, const struct ledger *ledger);

/* Points `scores` at the table, best first, and returns its length. */
int32_t store_scores(const struct store *store, const char *game, enum store_table table,
		     const struct score **scores);
/* Saves a score with no initials. Returns its id, or 0 if it made no table. */
int64_t store_add_score(struct store *store, const char *game, uint32_t points, int32_t level,
			uint32_t rules_version);
void store_name_score(struct store *store, int64_t id, const char *initials);
/* From 0, or -1 if that score is not in the table. */
int32_t store_score_place(const struct store *store, const char *game, enum store_table table,
			  int64_t id);
/* The games that have scores, built in or not, by index; nullptr after the last. */
const char *store_scored_game(const struct store *store, int32_t index);
/*
 * While this is on, a game's scores go to and come from the tables of NAME-assisted. Those are all
 * time's and today's alone, so assisted play wins no contest.
 */
void store_use_assisted_tables(struct store *store, bool assisted);
bool store_uses_assisted_tables(const struct store *store);
/* Sets aside the game's tables that were made under rules before this version. */
void store_retire_scores(struct store *store, const char *game, uint32_t scoring_version);
/* Those of all time and of today, by index. Returns false after the last. */
bool store_old_table(const struct store *store, int32_t index, struct old_table *table);
/* From every table. */
void store_remove_score(struct store *store, int64_t id);
/* Its old tables and its ghost go too, but not its past winners. */
void store_reset_game_scores(struct store *store, const char *game);

/* It is not saved. */
void store_set_contests(struct store *store, const struct contests *contests);
/* Whether a score made now would count in that table. */
bool store_keeps_table(const struct store *store, const char *game, enum store_table table);
/* Of the periods that are over, the latest first; nullptr after the last. */
const struct winner *store_past_winner(const struct store *store, int32_t index);
/* As 2031-12-24. */
const char *store_today(const struct store *store);
/* Old tables, ghosts and winners go too. */
void store_reset_scores(struct store *store);

/* Each game keeps one ghost. Returns nullptr if it has none, or one of another course. */
const struct stored_ghost *store_ghost(const struct store *store, const char *game, int64_t course);
/* Keeps the run, unless the course's ghost has as many points. */
void store_offer_ghost(struct store *store, const char *game, int64_t course,
		       const struct score *score, const uint8_t *tape, size_t length);

/* Counts in both spans and for today, and for `game` unless it is nullptr. */
void store_count(struct store *store, const char *game, enum audit_counter counter, int64_t amount);
const struct audit *store_audit(const struct store *store, enum audit_span span);
/* Each returns nullptr after the last. Days come with the one last used first. */
const struct audit *store_game_audit(const struct store *store, enum audit_span span,
				     int32_t index);
const struct audit *store_day_audit(const struct store *store, int32_t index);
void store_list_games(const struct store *store, enum audit_span span, struct audit_list *list);
void store_list_days(const struct store *store, struct audit_list *list);
/* Keeps the period as a collection, and starts a new one. */
void store_close_period(struct store *store, const char *unit_value);
/* The latest first; nullptr after the last. */
const struct collection *store_collection(const struct store *store, int32_t index);
/* Its own, or `today` for one that was made before units had a value. */
const char *collection_unit_value(const struct collection *collection, const char *today);
/* In units: what went into the box, or for a game what was spent on it and not given back. */
int64_t audit_takings(const struct audit *audit, bool of_game);
/* "lifetime" or "period". */
const char *audit_span_name(enum audit_span span);
/* Such as "units_paid". */
const char *audit_counter_name(enum audit_counter counter);

int64_t store_mark(const struct store *store, enum store_mark mark);
void store_set_mark(struct store *store, enum store_mark mark, int64_t value);

/* The menu's settings are reached through config/config.h. nullptr after the last. */
const struct menu_setting *store_setting(const struct store *store, int32_t index);
/* Returns false when there is no room. */
bool store_put_setting(struct store *store, const struct menu_setting *setting);
void store_drop_setting(struct store *store, int32_t index);
/* Changes whenever a setting does. */
uint32_t store_settings_revision(const struct store *store);

/* Values that must outlive the config file, such as prices. nullptr if there is none. */
const char *store_recall(const struct store *store, const char *key);
/* A nullptr value forgets the key. Returns false when there is no room. */
bool store_remember(struct store *store, const char *key, const char *value);
