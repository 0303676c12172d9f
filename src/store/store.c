#include "store/store.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "store/database.h"
#include "store/disk.h"
#include "store/writer.h"

#define STALL_TICKS (5 * 60)
#define RESTORED_NOTICE_TICKS (60 * 60 * 60)
#define LAST_SECOND INT64_C(253370764800) /* of a year with four digits */

static bool
open_for_reading(struct store *store, const char *folder, char *error, size_t size)
{
	struct database database;

	database_init(&database, folder, DATABASE_FILE);

	const enum database_result result = database_read(&database, &store->state);

	if (result == DATABASE_OK || result == DATABASE_MISSING)
		return true;
	snprintf(error, size, "cannot read %s: %s%s", database.path, database.cause,
		 result == DATABASE_DAMAGED ? "; the cabinet restores its backup when it starts"
		 : access(database.path, R_OK) != 0 && errno == EACCES
			 ? "; use sudo, or --data for another folder"
			 : "");
	return false;
}

/* One that cannot be used is kept, or the next backup would replace it. */
static bool
read_backup(struct store *store, const char *folder)
{
	struct database backup;

	database_init(&backup, folder, DATABASE_BACKUP_FILE);
	backup.alone = true;

	const enum database_result result = database_read(&backup, &store->state);

	if (result != DATABASE_OK && result != DATABASE_MISSING) {
		fprintf(stderr, "flipcade: %s: %s; setting it aside\n", backup.path, backup.cause);
		database_set_aside(&backup);
	}
	return result == DATABASE_OK;
}

/* The backup's credits may have been spent since, so they are written off. */
static void
restore_backup(struct store *store, const char *folder, const struct database *lost, bool damaged)
{
	const bool restored = read_backup(store, folder);

	if (!restored && !damaged)
		return;
	fprintf(stderr, "flipcade: %s: %s; %s%s\n", lost->path, lost->cause,
		damaged ? "setting it aside and " : "",
		restored ? "going on from the backup, with no credits" : "starting afresh");
	store_count(store, nullptr, AUDIT_UNITS_CLEARED, store->state.ledger.held.units);
	store->state.ledger = (struct ledger){};
	store->opened_as = STORE_RESTORED;
	store->restored_notice_ticks = RESTORED_NOTICE_TICKS;
}

static bool
open_for_writing(struct store *store, const char *folder, char *error, size_t size)
{
	struct database database;
	const int folder_fd = disk_claim_folder(folder);

	if (folder_fd < 0 && errno == EWOULDBLOCK) {
		snprintf(
			error, size,
			"%s is in use by another flipcade; stop that one, or give another folder with --data",
			folder);
		return false;
	}
	database_init(&database, folder, DATABASE_FILE);
	database.alone = folder_fd >= 0;

	const enum database_result result = database_read(&database, &store->state);

	if (result == DATABASE_TOO_NEW || result == DATABASE_FAILED) {
		fprintf(stderr, "flipcade: %s: %s; leaving it untouched and saving nothing\n",
			database.path, database.cause);
		store->opened_as = result == DATABASE_TOO_NEW ? STORE_TOO_NEW : STORE_UNREADABLE;
		store->folder_fd = folder_fd;
		return true;
	}
	if (result != DATABASE_OK)
		restore_backup(store, folder, &database, result == DATABASE_DAMAGED);
	store->changed = result != DATABASE_OK;
	store->writer =
		writer_start(folder, folder_fd, result == DATABASE_OK ? &store->state : nullptr);
	if (!store->writer)
		snprintf(error, size, "cannot start the store's thread");
	return store->writer != nullptr;
}

struct store *
store_open(const char *folder, enum store_access wanted, char *error, size_t size)
{
	if (folder && strlen(folder) >= STORE_PATH_SIZE - 1) {
		snprintf(error, size, "the data folder's name is too long");
		return nullptr;
	}

	struct store *store = calloc(1, sizeof(*store));

	if (!store) {
		snprintf(error, size, "out of memory");
		return nullptr;
	}
	store->folder_fd = -1;
	tzset();
	store_set_time(store, time(nullptr));
	if (!folder || (wanted == STORE_READ ? open_for_reading(store, folder, error, size)
					     : open_for_writing(store, folder, error, size)))
		return store;
	free(store);
	return nullptr;
}

static void
send_changes(struct store *store)
{
	if (!store->changed)
		return;
	store->changed = false;
	store->sent++;
	if (store->writer)
		writer_send(store->writer, &store->state, store->sent);
}

void
store_close(struct store *store)
{
	if (!store)
		return;
	send_changes(store);
	if (store->writer)
		writer_stop(store->writer);
	if (store->folder_fd >= 0)
		close(store->folder_fd);
	free(store);
}

void
store_set_time(struct store *store, int64_t unix_seconds)
{
	const int64_t now = unix_seconds < 0 || unix_seconds > LAST_SECOND ? 0 : unix_seconds;
	const time_t moment = (time_t)now;
	struct tm local;

	if ((now / 60 != store->now / 60 || !store->today[0]) && localtime_r(&moment, &local))
		strftime(store->today, sizeof(store->today), "%Y-%m-%d", &local);
	store->now = now;
}

static uint32_t
answered(const struct store *store)
{
	return store->writer ? writer_answered(store->writer) : store->sent;
}

static void
watch_for_stall(struct store *store)
{
	const uint32_t revision = answered(store);

	if (revision == store->sent || revision != store->last_answered)
		store->ticks_unanswered = 0;
	else if (store->ticks_unanswered < STALL_TICKS)
		store->ticks_unanswered++;
	store->last_answered = revision;
}

void
store_tick(struct store *store)
{
	watch_for_stall(store);
	send_changes(store);
	if (store->restored_notice_ticks > 0)
		store->restored_notice_ticks--;
}

void
store_drain(struct store *store)
{
	send_changes(store);
	if (store->writer)
		writer_wait(store->writer, store->sent);
	watch_for_stall(store);
}

uint32_t
store_ticket(const struct store *store)
{
	return store->sent + store->changed;
}

bool
store_reached(const struct store *store, uint32_t ticket)
{
	return (int32_t)(answered(store) - ticket) >= 0 || store->ticks_unanswered == STALL_TICKS;
}

enum store_status
store_status(const struct store *store)
{
	if (store->writer &&
	    (writer_failing(store->writer) || store->ticks_unanswered == STALL_TICKS))
		return STORE_FAILING;
	return store->opened_as;
}

const char *
store_notice(const struct store *store)
{
	switch (store_status(store)) {
	case STORE_OK:
		break;
	case STORE_RESTORED:
		return store->restored_notice_ticks > 0 ? "Damaged data set aside" : nullptr;
	case STORE_FAILING:
		return "Not saving: disk full or read-only";
	case STORE_TOO_NEW:
		return "Not saving: data from newer release";
	case STORE_UNREADABLE:
		return "Not saving: data cannot be read";
	}
	return nullptr;
}

const struct ledger *
store_ledger(const struct store *store)
{
	return &store->state.ledger;
}

void
store_set_ledger(struct store *store, const struct ledger *ledger)
{
	store->changed |= memcmp(&store->state.ledger, ledger, sizeof(*ledger)) != 0;
	store->state.ledger = *ledger;
}

int64_t
store_mark(const struct store *store, enum store_mark mark)
{
	return store->state.marks[mark];
}

void
store_set_mark(struct store *store, enum store_mark mark, int64_t value)
{
	store->changed |= store->state.marks[mark] != value;
	store->state.marks[mark] = value;
}
