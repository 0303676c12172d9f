#include "store/store.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/words.h"
#include "store/disk.h"
#include "store/recovery.h"
#include "store/writer.h"

#define STALL_TICKS (5 * 60)
#define LOSS_NOTICE_TICKS (60 * 60 * 60)
#define NOTICE_TURN_TICKS (4 * 60)        /* when a loss and a failure to save are both on show */
#define LAST_SECOND INT64_C(253370764800) /* of a year with four digits */

static const char *const loss_notices[] = {
	[LOSS_REPAIRED] = WORDS("Damaged data restored in full"),
	[LOSS_RECENT_SCORES] = WORDS("Data lost: recent scores, audits"),
	[LOSS_ALL_SCORES] = WORDS("Data lost: scores, daily audits"),
	[LOSS_CREDITS] = WORDS("Data lost: credits, recent scores"),
	[LOSS_EVERYTHING] = WORDS("Data lost: credits, scores, set-up"),
};

static void
report_loss(struct store *store, const struct recovery *recovery)
{
	if (recovery->loss == LOSS_NO_DAMAGE)
		return;
	fprintf(stderr, "flipcade: %s: %s. %s\n", recovery->database.path,
		recovery->database_result == DATABASE_OK ? "it lacks the latest saves"
							 : recovery->database.cause,
		loss_notices[recovery->loss]);
	store->opened_as = STORE_RESTORED;
	store->loss = recovery->loss;
	store->loss_notice_ticks = LOSS_NOTICE_TICKS;
}

static bool
open_for_reading(struct store *store, const char *folder, char *error, size_t size)
{
	struct recovery recovery;

	recovery_read(&recovery, folder, false, &store->state);

	const enum database_result result = recovery.database_result;

	if (result == DATABASE_OK || result == DATABASE_MISSING) {
		report_loss(store, &recovery);
		return true;
	}
	snprintf(error, size, "cannot read %s: %s%s", recovery.database.path,
		 recovery.database.cause,
		 result == DATABASE_DAMAGED ? "; the cabinet restores its backup when it starts"
		 : access(recovery.database.path, R_OK) != 0 && errno == EACCES
			 ? "; use sudo, or --data for another folder"
			 : "");
	return false;
}

/* The first save shows whether the disk can record spending. */
static bool
start_saving(struct store *store, const char *folder, int folder_fd, struct recovery *recovery)
{
	const enum writer_file file = recovery->database_result != DATABASE_OK ? FILE_TO_REPLACE
				      : recovery->loss != LOSS_NO_DAMAGE       ? FILE_TO_REWRITE
									       : FILE_AS_SAVED;

	/* A backup that cannot be read may still be the newest, so the next must not replace it. */
	if (recovery->backup_result != DATABASE_OK && recovery->backup_result != DATABASE_MISSING) {
		fprintf(stderr, "flipcade: %s: %s; setting it aside\n", recovery->backup.path,
			recovery->backup.cause);
		database_set_aside(&recovery->backup);
	}
	store->writer = writer_start(folder, folder_fd, &store->state, file);
	store->changed = true;
	if (memcmp(&store->state.ledger, &(struct ledger){}, sizeof(struct ledger)) != 0)
		store_drain(store);
	return store->writer != nullptr;
}

static bool
open_for_writing(struct store *store, const char *folder, char *error, size_t size)
{
	struct recovery recovery;
	const int folder_fd = disk_claim_folder(folder);

	if (folder_fd < 0 && errno == EWOULDBLOCK) {
		snprintf(
			error, size,
			"%s is in use by another flipcade; stop that one, or give another folder with --data",
			folder);
		return false;
	}
	recovery_read(&recovery, folder, folder_fd >= 0, &store->state);

	const enum database_result result = recovery.database_result;

	if (result == DATABASE_TOO_NEW || result == DATABASE_FAILED) {
		fprintf(stderr, "flipcade: %s: %s; leaving it untouched and saving nothing\n",
			recovery.database.path, recovery.database.cause);
		store->opened_as = result == DATABASE_TOO_NEW ? STORE_TOO_NEW : STORE_UNREADABLE;
		store->loss = recovery.loss;
		store->folder_fd = folder_fd;
		return true;
	}
	report_loss(store, &recovery);
	if (start_saving(store, folder, folder_fd, &recovery))
		return true;
	snprintf(error, size, "cannot start the store's thread");
	return false;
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

	if ((now / 60 != store->now / 60 || !store->today[0]) && localtime_r(&moment, &local)) {
		strftime(store->today, sizeof(store->today), "%Y-%m-%d", &local);
		strftime(store->week, sizeof(store->week), "%G-W%V", &local);
		strftime(store->month, sizeof(store->month), "%Y-%m", &local);
	}
	store->now = now;
}

const char *
store_today(const struct store *store)
{
	return store->today;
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
	if (store->loss_notice_ticks > 0)
		store->loss_notice_ticks--;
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

bool
store_can_record(const struct store *store)
{
	const enum store_status status = store_status(store);

	return status == STORE_OK || status == STORE_RESTORED;
}

bool
store_settings_lost(const struct store *store)
{
	return store->loss == LOSS_EVERYTHING;
}

bool
store_has_history(const struct store *store)
{
	const int64_t *counts = store_audit(store, AUDIT_LIFETIME)->counts;

	return store->opened_as != STORE_OK || store_setting(store, 0) || counts[AUDIT_COINS] > 0 ||
	       counts[AUDIT_PLAYS] > 0 || counts[AUDIT_SERVICE_CREDITS] > 0;
}

const char *
store_loss_notice(const struct store *store)
{
	return store->opened_as == STORE_RESTORED ? loss_notices[store->loss] : nullptr;
}

const char *
store_notice(const struct store *store)
{
	static const char *const failures[] = {
		[STORE_FAILING] = WORDS("Not saving: disk full or read-only"),
		[STORE_TOO_NEW] = WORDS("Not saving: data from newer release"),
		[STORE_UNREADABLE] = WORDS("Not saving: data cannot be read"),
	};
	const char *failure = failures[store_status(store)];
	const int32_t turn = (LOSS_NOTICE_TICKS - store->loss_notice_ticks) / NOTICE_TURN_TICKS;

	if (store->loss_notice_ticks > 0 && (!failure || turn % 2 == 0))
		return store_loss_notice(store);
	return failure;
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
