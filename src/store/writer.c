#include "store/writer.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/mailbox.h"
#include "base/worker.h"
#include "store/database.h"
#include "store/disk.h"
#include "store/essentials.h"
#include "store/rows.h"

constexpr int RETRY_MS = 5000;
constexpr int64_t BACKUP_NS = 300 * NS_PER_SECOND;
constexpr useconds_t WAIT_POLL_US = 100;

struct snapshot {
	struct store_state state;
	uint32_t revision;
};

struct writer {
	struct worker *worker;
	struct mailbox *snapshots;
	_Atomic uint32_t answered;
	atomic_bool failing;

	/* The rest is the worker's alone. */
	char folder[STORE_PATH_SIZE];
	int folder_fd;
	struct database database, backup;
	struct essentials essentials;
	enum writer_file file;
	struct store_state saved;
	int64_t save_number, backup_due_ns;
	bool essentials_behind, backup_behind;
};

/* A database that turns up in a folder claimed late was never read, and must not be replaced. */
static bool
claim_folder(struct writer *writer)
{
	if (writer->folder_fd < 0 && access(writer->database.path, F_OK) == 0)
		errno = EEXIST;
	else if (writer->folder_fd < 0)
		writer->folder_fd = disk_claim_folder(writer->folder);
	return writer->folder_fd >= 0;
}

static bool
save_database(struct writer *writer, const struct store_state *state)
{
	struct database *database = &writer->database;

	if (writer->file != FILE_TO_REPLACE) {
		const enum database_result result = database_write(
			database, state, writer->file == FILE_AS_SAVED ? &writer->saved : nullptr);

		if (result == DATABASE_OK || result == DATABASE_FAILED) {
			writer->file = result == DATABASE_OK ? FILE_AS_SAVED : FILE_TO_REWRITE;
			return result == DATABASE_OK;
		}
		fprintf(stderr, "flipcade: %s: %s; writing it anew\n", database->path,
			database->cause);
		writer->file = FILE_TO_REPLACE;
	}
	if (database_set_aside(database) != DATABASE_OK ||
	    database_create(database, state) != DATABASE_OK)
		return false;
	writer->file = FILE_AS_SAVED;
	return true;
}

/*
 * Returns why it failed, or nullptr. The essentials are written even if the database was not, but
 * are not created then: without a database beside them, they would look like the remains of one.
 */
static const char *
save(struct writer *writer, const struct store_state *state)
{
	if (!claim_folder(writer))
		return strerror(errno);

	const bool in_database = save_database(writer, state);

	if (in_database) {
		writer->saved = *state;
		writer->backup_behind = true;
	}
	if (writer->essentials_behind)
		writer->essentials_behind =
			!essentials_write(&writer->essentials, writer->folder, state, in_database);
	if (!in_database)
		return writer->database.cause;
	return writer->essentials_behind ? strerror(errno) : nullptr;
}

static void
save_and_answer(struct writer *writer, const struct snapshot *snapshot)
{
	const char *failure = save(writer, &snapshot->state);

	if (!failure && writer->failing)
		fprintf(stderr, "flipcade: %s: saving again\n", writer->folder);
	if (failure && !writer->failing)
		fprintf(stderr, "flipcade: %s: cannot save: %s; playing on from memory\n",
			writer->folder, failure);
	writer->failing = failure != nullptr;
	writer->answered = snapshot->revision;
}

static void
back_up(struct writer *writer)
{
	writer->backup_behind = database_create(&writer->backup, &writer->saved) != DATABASE_OK;
	writer->backup_due_ns = clock_now_ns() + BACKUP_NS;
}

static int
sleep_ms(const struct writer *writer)
{
	const int64_t until_backup_ns = writer->backup_due_ns - clock_now_ns();

	if (writer->failing)
		return RETRY_MS;
	if (!writer->backup_behind)
		return WORKER_FOREVER;
	return until_backup_ns > 0 ? (int)(until_backup_ns / NS_PER_MS) + 1 : 0;
}

static void
run(struct worker *worker, void *context)
{
	struct writer *writer = context;

	for (bool last = false; !last;) {
		last = !worker_sleep(worker, nullptr, 0, sleep_ms(writer));

		const bool fresh = mailbox_collect(writer->snapshots);
		struct snapshot *snapshot = mailbox_value(writer->snapshots);

		if (fresh) {
			snapshot->state.stamp = (struct stamp){ ++writer->save_number,
								rows_checksum(&snapshot->state) };
			writer->essentials_behind = true;
		}
		if (fresh || writer->failing)
			save_and_answer(writer, snapshot);
		if (writer->backup_behind && !writer->failing &&
		    (last || clock_now_ns() >= writer->backup_due_ns))
			back_up(writer);
	}
}

struct writer *
writer_start(const char *folder, int folder_fd, const struct store_state *state,
	     enum writer_file file)
{
	struct writer *writer = calloc(1, sizeof(*writer));

	if (!writer)
		return nullptr;
	snprintf(writer->folder, sizeof(writer->folder), "%s", folder);
	writer->folder_fd = folder_fd;
	database_init(&writer->database, folder, DATABASE_FILE);
	database_init(&writer->backup, folder, DATABASE_BACKUP_FILE);
	writer->file = file;
	writer->saved = *state;
	writer->save_number = state->stamp.save_number;
	writer->snapshots = mailbox_create(sizeof(struct snapshot));
	writer->worker = writer->snapshots ? worker_start("store", run, writer) : nullptr;
	if (writer->worker)
		return writer;
	writer_stop(writer);
	return nullptr;
}

void
writer_stop(struct writer *writer)
{
	worker_stop(writer->worker);
	mailbox_destroy(writer->snapshots);
	database_close(&writer->database);
	essentials_close(&writer->essentials);
	if (writer->folder_fd >= 0)
		close(writer->folder_fd);
	free(writer);
}

void
writer_send(struct writer *writer, const struct store_state *state, uint32_t revision)
{
	struct snapshot *snapshot = mailbox_draft(writer->snapshots);

	snapshot->state = *state;
	snapshot->revision = revision;
	mailbox_post(writer->snapshots);
	worker_wake(writer->worker);
}

uint32_t
writer_answered(const struct writer *writer)
{
	return writer->answered;
}

void
writer_wait(const struct writer *writer, uint32_t revision)
{
	while (writer->answered != revision)
		usleep(WAIT_POLL_US);
}

bool
writer_failing(const struct writer *writer)
{
	return writer->failing;
}
