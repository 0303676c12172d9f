#include "host/backups.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "config/transplant.h"
#include "helper/tree.h"
#include "host/snapshot.h"

/*
 * Renaming the incoming database to one of these decides a restore, and removing it ends one. What
 * the restore replaces is in the kept folder with the highest number.
 */
#define DECIDED_EVERYTHING "restore-everything.db"
#define DECIDED_SETTINGS "restore-settings.db"
#define KEPT_FOLDER "before-restore-%d"

struct helper_reply
backups_ask(const struct backup_site *site, const struct helper_request *request)
{
	const struct helper_places own = { .data = site->source.folder,
					   .configs = { site->source.file } };

	return site->has_unit ? helper_ask(request, site->worker) : helper_carry_out(&own, request);
}

static void
note_backup(struct stick_survey *survey, int32_t stick, int backups, const char *name)
{
	TREE_CLOSES const int backup = tree_open_folder(backups, name);
	struct found_backup found = { .stick = stick };

	helper_make_name(found.name, name);
	if (survey->backup_count == HELPER_MAX_BACKUPS || strcmp(found.name, name) != 0 ||
	    !tree_has(backup, BACKUP_SETTINGS_FILE))
		return;
	found.scope = !tree_has(backup, BACKUP_BOOKS_FILE)    ? BACKUP_SETTINGS
		      : tree_has(backup, BACKUP_GAMES_FOLDER) ? BACKUP_WITH_GAMES
							      : BACKUP_EVERYTHING;
	survey->backups[survey->backup_count++] = found;
}

void
backups_survey(struct stick_survey *survey)
{
	survey->stick_count = sticks_list(survey->sticks, STICKS_MAX);
	survey->backup_count = 0;
	for (int32_t i = 0; i < survey->stick_count; i++) {
		TREE_CLOSES const int stick = tree_open_folder(AT_FDCWD, survey->sticks[i].whole);
		TREE_CLOSES const int backups = tree_open_folder(stick, BACKUPS_FOLDER);
		struct dirent **entries = nullptr;

		for (int left = scandirat(backups, ".", &entries, nullptr, alphasort); left > 0;
		     left--) {
			note_backup(survey, i, backups, entries[left - 1]->d_name);
			free(entries[left - 1]);
		}
		free(entries);
	}
}

static int
open_data(const struct backup_site *site)
{
	errno = ENOENT;
	return site->source.folder ? open(site->source.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
				   : -1;
}

/* Starts the outgoing folder afresh, with this one file in it. */
static int
make_outgoing(int data, const char *name)
{
	TREE_CLOSES const int outgoing = data >= 0 && tree_remove(data, OUTGOING_FOLDER)
						 ? tree_make_folder(data, OUTGOING_FOLDER)
						 : -1;

	return outgoing < 0 ? -1 : tree_make_file(outgoing, name, 0600);
}

struct helper_reply
backups_export(const struct backup_site *site, const struct helper_request *request,
	       const char *text, size_t size)
{
	TREE_CLOSES const int data = open_data(site);
	TREE_CLOSES const int file = make_outgoing(data, OUTGOING_EXPORT_FILE);

	if (file < 0)
		return helper_reply_errno("the data folder");
	if (write(file, text, size) != (ssize_t)size)
		return helper_reply(HELPER_FULL, "the data folder cannot hold the export");
	return backups_ask(site, request);
}

static bool
write_settings(const struct backup_site *site, int file, bool with_name)
{
	struct config_source source = site->source;

	source.remember = false;

	struct config *config = config_load(&source, nullptr);
	struct transplant *settings = transplant_of(config);
	const bool written =
		transplant_write(file, settings, nullptr, with_name) && fsync(file) == 0;

	transplant_free(settings);
	config_free(config);
	return written;
}

static struct helper_reply
pack(const struct backup_site *site, int data, bool everything, struct store_state *state)
{
	TREE_CLOSES const int file = make_outgoing(data, BACKUP_SETTINGS_FILE);
	struct database database;

	if (file < 0 || !write_settings(site, file, everything))
		return helper_reply_errno("the data folder");
	if (!everything)
		snapshot_keep_settings(state);
	database_init(&database, site->source.folder,
		      everything ? OUTGOING_FOLDER "/" BACKUP_BOOKS_FILE
				 : OUTGOING_FOLDER "/" BACKUP_MENU_FILE);
	if (snapshot_write(&database, state) != DATABASE_OK)
		return helper_reply(HELPER_FAILED, "the data folder: %s", database.cause);
	return (struct helper_reply){};
}

struct helper_reply
backups_make(const struct backup_site *site, const struct helper_request *request,
	     struct store_state *state)
{
	TREE_CLOSES const int data = open_data(site);
	struct helper_reply reply = pack(site, data, request->scope != BACKUP_SETTINGS, state);
	struct helper_request preparation = *request;

	preparation.task = HELPER_PREPARE;
	if (reply.result == HELPER_DONE)
		reply = backups_ask(site, &preparation);
	return reply.result == HELPER_DONE ? backups_ask(site, request) : reply;
}

static struct helper_reply
read_database(const struct backup_site *site, const char *name, struct store_state *state)
{
	struct database database;

	database_init(&database, site->source.folder, name);
	database.exclusive = true;

	const enum database_result result = database_read(&database, state);

	return helper_reply(result == DATABASE_OK        ? HELPER_DONE
			    : result == DATABASE_TOO_NEW ? HELPER_TOO_NEW
							 : HELPER_DAMAGED,
			    "the backup's database: %s", database.cause);
}

/* 0 if there has been no restore. */
static int32_t
last_kept_number(int data)
{
	struct dirent **entries = nullptr;
	const size_t prefix = strcspn(KEPT_FOLDER, "%");
	int64_t last = 0, number;

	for (int left = scandirat(data, ".", &entries, nullptr, nullptr); left > 0; left--) {
		const char *name = entries[left - 1]->d_name;

		if (strncmp(name, KEPT_FOLDER, prefix) == 0 &&
		    text_to_integer(name + prefix, last, INT32_MAX - 1, &number))
			last = number;
		free(entries[left - 1]);
	}
	free(entries);
	return (int32_t)last;
}

static const char *
decided_restore(int data)
{
	return tree_has(data, DECIDED_EVERYTHING) ? DECIDED_EVERYTHING
	       : tree_has(data, DECIDED_SETTINGS) ? DECIDED_SETTINGS
						  : nullptr;
}

static struct helper_reply
decide(int data, enum backup_scope scope)
{
	char kept[48];

	snprintf(kept, sizeof(kept), KEPT_FOLDER, last_kept_number(data) + 1);
	if (renameat(data, OUTGOING_FOLDER, data, kept) != 0 || fsync(data) != 0 ||
	    renameat(data, INCOMING_FILE, data,
		     scope == BACKUP_SETTINGS ? DECIDED_SETTINGS : DECIDED_EVERYTHING) != 0 ||
	    fsync(data) != 0)
		return helper_reply_errno("the data folder");
	return (struct helper_reply){};
}

struct helper_reply
backups_begin_restore(const struct backup_site *site, const struct helper_request *request,
		      struct store_state *state)
{
	TREE_CLOSES const int data = open_data(site);
	struct helper_reply reply = pack(site, data, true, state);
	struct helper_request games = *request;

	/* An unfinished restore must not take up the files of this one. */
	if (reply.result == HELPER_DONE &&
	    !(tree_remove(data, DECIDED_EVERYTHING) && tree_remove(data, DECIDED_SETTINGS) &&
	      fsync(data) == 0))
		reply = helper_reply_errno("the data folder");
	if (reply.result == HELPER_DONE)
		reply = backups_ask(site, request);
	if (reply.result == HELPER_DONE)
		reply = read_database(site, INCOMING_FILE, state);
	games.task = HELPER_ADD_GAMES;
	if (reply.result == HELPER_DONE && request->scope == BACKUP_WITH_GAMES)
		reply = backups_ask(site, &games);
	return reply.result == HELPER_DONE ? decide(data, request->scope) : reply;
}

static struct helper_reply
take_up(const struct backup_site *site, int data, struct store *store, struct store_state *backup)
{
	const char *decided = decided_restore(data);
	struct helper_reply reply =
		store_can_record(store) ? read_database(site, decided, backup)
					: helper_reply(HELPER_FAILED, "the store is not saving");

	if (reply.result == HELPER_DONE)
		reply = backups_ask(site,
				    &(struct helper_request){ .task = HELPER_FINISH,
							      .number = last_kept_number(data) });
	if (reply.result != HELPER_DONE)
		return reply;
	config_drop_last_good(site->source.folder);
	if (strcmp(decided, DECIDED_SETTINGS) == 0)
		snapshot_restore_settings(store, backup);
	else
		snapshot_restore(store, backup);
	store_drain(store);
	if (!store_can_record(store))
		return helper_reply(HELPER_FAILED, "the store is not saving");
	return tree_remove(data, decided) && fsync(data) == 0 ? reply : helper_reply_errno(decided);
}

bool
backups_finish_restore(const struct backup_site *site, struct store *store)
{
	TREE_CLOSES const int data = open_data(site);

	if (data < 0 || !decided_restore(data))
		return true;

	struct store_state *backup = calloc(1, sizeof(*backup));

	if (!backup)
		abort();

	const struct helper_reply reply = take_up(site, data, store, backup);

	free(backup);
	if (reply.result == HELPER_DONE)
		fputs("flipcade: restored from a backup\n", stderr);
	else
		fprintf(stderr, "flipcade: the restore is unfinished: %s\n", reply.cause);
	return reply.result == HELPER_DONE;
}
