#include "store/writer.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/sparse.h"
#include "store/database.h"
#include "store/disk.h"

#define RETRY_SECONDS 5
#define BACKUP_SECONDS 300
#define FRESH 4u /* beside a buffer's index: the writer has not seen it */

enum file_state {
	FILE_TO_REPLACE, /* missing or damaged */
	FILE_UNSURE,     /* a write failed, and may or may not have taken */
	FILE_AS_SAVED,
};

struct snapshot {
	struct store_state state;
	uint32_t revision;
};

struct writer {
	struct snapshot buffers[3];
	uint32_t filling, writing;
	_Atomic uint32_t between, answered;
	atomic_bool failing, stopping;
	sem_t work;
	pthread_mutex_t lock; /* only for writer_wait() */
	pthread_cond_t progress;
	pthread_t thread;

	char folder[STORE_PATH_SIZE];
	int folder_fd;
	struct database database, backup;
	enum file_state file;
	struct store_state saved;
	bool backup_behind;
	time_t backup_due;
};

static time_t
monotonic_seconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec;
}

/* A database that turns up in a folder claimed late was never read, and must not be replaced. */
static bool
claim_folder(struct writer *writer)
{
	if (writer->folder_fd < 0 && access(writer->database.path, F_OK) == 0)
		errno = EEXIST;
	else if (writer->folder_fd < 0)
		writer->folder_fd = disk_claim_folder(writer->folder);
	if (writer->folder_fd < 0)
		snprintf(writer->database.cause, sizeof(writer->database.cause), "%s",
			 strerror(errno));
	return writer->folder_fd >= 0;
}

static bool
save(struct writer *writer, const struct store_state *state)
{
	struct database *database = &writer->database;

	if (!claim_folder(writer))
		return false;
	if (writer->file != FILE_TO_REPLACE) {
		const enum database_result result = database_write(
			database, state, writer->file == FILE_AS_SAVED ? &writer->saved : nullptr);

		if (result == DATABASE_OK || result == DATABASE_FAILED) {
			writer->file = result == DATABASE_OK ? FILE_AS_SAVED : FILE_UNSURE;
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

static void
save_and_answer(struct writer *writer)
{
	const struct snapshot *snapshot = &writer->buffers[writer->writing];
	const bool saved = save(writer, &snapshot->state);

	if (saved) {
		sparse_copy(&writer->saved, &snapshot->state, sizeof(writer->saved));
		writer->backup_behind = true;
	}
	if (saved && writer->failing)
		fprintf(stderr, "flipcade: %s: saving again\n", writer->database.path);
	if (!saved && !writer->failing)
		fprintf(stderr, "flipcade: %s: cannot save: %s; playing on from memory\n",
			writer->database.path, writer->database.cause);
	pthread_mutex_lock(&writer->lock);
	writer->failing = !saved;
	writer->answered = snapshot->revision;
	pthread_cond_broadcast(&writer->progress);
	pthread_mutex_unlock(&writer->lock);
}

static void
back_up(struct writer *writer)
{
	writer->backup_behind = database_create(&writer->backup, &writer->saved) != DATABASE_OK;
	writer->backup_due = monotonic_seconds() + BACKUP_SECONDS;
}

static void
wait_for_work(struct writer *writer)
{
	const struct timespec until = { .tv_sec = writer->failing
							  ? monotonic_seconds() + RETRY_SECONDS
							  : writer->backup_due };

	if (writer->failing || writer->backup_behind)
		sem_clockwait(&writer->work, CLOCK_MONOTONIC, &until);
	else
		sem_wait(&writer->work);
}

static void *
run(void *context)
{
	struct writer *writer = context;

	for (bool last = false; !last;) {
		wait_for_work(writer);
		last = writer->stopping;

		const bool fresh = writer->between & FRESH;

		if (fresh)
			writer->writing =
				atomic_exchange(&writer->between, writer->writing) & ~FRESH;
		if (fresh || writer->failing)
			save_and_answer(writer);
		if (writer->backup_behind && !writer->failing &&
		    (last || monotonic_seconds() >= writer->backup_due))
			back_up(writer);
	}
	return nullptr;
}

static void
release(struct writer *writer)
{
	database_close(&writer->database);
	if (writer->folder_fd >= 0)
		close(writer->folder_fd);
	sem_destroy(&writer->work);
	free(writer);
}

/* Signals are for the main thread, and a file size limit is then only a failed write. */
static bool
start_thread(struct writer *writer)
{
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);

	const bool started = pthread_create(&writer->thread, nullptr, run, writer) == 0;

	pthread_sigmask(SIG_SETMASK, &before, nullptr);
	return started;
}

struct writer *
writer_start(const char *folder, int folder_fd, const struct store_state *on_disk)
{
	struct writer *writer = calloc(1, sizeof(*writer));

	if (!writer)
		return nullptr;
	writer->between = 1;
	writer->writing = 2;
	sem_init(&writer->work, 0, 0);
	pthread_mutex_init(&writer->lock, nullptr);
	pthread_cond_init(&writer->progress, nullptr);
	snprintf(writer->folder, sizeof(writer->folder), "%s", folder);
	writer->folder_fd = folder_fd;
	database_init(&writer->database, folder, DATABASE_FILE);
	database_init(&writer->backup, folder, DATABASE_BACKUP_FILE);
	writer->file = on_disk ? FILE_AS_SAVED : FILE_TO_REPLACE;
	if (on_disk)
		sparse_copy(&writer->saved, on_disk, sizeof(writer->saved));
	if (start_thread(writer))
		return writer;
	release(writer);
	return nullptr;
}

void
writer_stop(struct writer *writer)
{
	writer->stopping = true;
	sem_post(&writer->work);
	pthread_join(writer->thread, nullptr);
	release(writer);
}

void
writer_send(struct writer *writer, const struct store_state *state, uint32_t revision)
{
	struct snapshot *snapshot = &writer->buffers[writer->filling];

	sparse_copy(&snapshot->state, state, sizeof(*state));
	snapshot->revision = revision;

	const uint32_t before = atomic_exchange(&writer->between, writer->filling | FRESH);

	writer->filling = before & ~FRESH;
	if (!(before & FRESH))
		sem_post(&writer->work);
}

uint32_t
writer_answered(const struct writer *writer)
{
	return writer->answered;
}

void
writer_wait(struct writer *writer, uint32_t revision)
{
	if (writer->answered == revision)
		return;
	pthread_mutex_lock(&writer->lock);
	while (writer->answered != revision)
		pthread_cond_wait(&writer->progress, &writer->lock);
	pthread_mutex_unlock(&writer->lock);
}

bool
writer_failing(const struct writer *writer)
{
	return writer->failing;
}
