/*
 * A restore, in two halves. The first copies each file to the disk where it will live, and changes
 * nothing in use. The second only renames, needs no stick, and can be repeated after a power cut.
 */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "config/transplant.h"
#include "helper/tasks.h"
#include "helper/tree.h"

struct config_file {
	struct writable writable;
	char folder[PATH_MAX];
	char name[NAME_MAX + 1], staged[NAME_MAX + 32];
};

static int
open_backup(const struct task *task)
{
	TREE_CLOSES const int backups = tree_open_folder(task->stick, BACKUPS_FOLDER);

	return backups < 0 ? -1 : tree_open_folder(backups, task->request->name);
}

static bool
open_config(struct config_file *file, const struct task *task, const char *path)
{
	char copy[PATH_MAX];

	snprintf(copy, sizeof(copy), "%s", path);
	snprintf(file->name, sizeof(file->name), "%s", basename(copy));
	snprintf(file->folder, sizeof(file->folder), "%s", dirname(copy));
	snprintf(file->staged, sizeof(file->staged), "%s" TREE_STAGED, file->name);
	return writable_begin(&file->writable, task->places, file->folder, false);
}

/* The file that wins takes the backup's settings: the last that exists, or else the first. */
static int32_t
winning_config(const struct helper_places *places)
{
	int32_t index = CONFIG_LAYERS - 1;

	while (index > 0 && !(places->configs[index] && access(places->configs[index], F_OK) == 0))
		index--;
	return index;
}

static struct helper_reply
stage_config(const struct task *task, const char *path, const struct transplant *settings)
{
	struct config_file file;
	bool good =
		open_config(&file, task, path) && tree_remove(file.writable.folder, file.staged);

	if (good) {
		TREE_CLOSES const int fd = tree_make_file(file.writable.folder, file.staged, 0600);

		good = fd >= 0 && transplant_write(fd, settings, path,
						   task->request->scope != BACKUP_SETTINGS);
	}
	return writable_end(&file.writable,
			    good ? (struct helper_reply){} : helper_reply_errno(path));
}

static struct helper_reply
stage_configs(const struct task *task, int backup)
{
	TREE_CLOSES const int source = tree_open_file(backup, BACKUP_SETTINGS_FILE);
	struct helper_reply reply = { .result = HELPER_DAMAGED };
	const int32_t winner = winning_config(task->places);

	if (source < 0)
		return helper_reply(HELPER_DAMAGED, BACKUP_SETTINGS_FILE " is missing");

	struct transplant *settings = transplant_read(source, reply.cause, sizeof(reply.cause));

	if (!settings)
		return reply;
	reply = (struct helper_reply){};
	for (int32_t i = 0; i <= winner && reply.result == HELPER_DONE; i++) {
		const char *path = task->places->configs[i];

		if (path && (i == winner || access(path, F_OK) == 0))
			reply = stage_config(task, path, i == winner ? settings : nullptr);
	}
	transplant_free(settings);
	return reply;
}

/* `live` is -1 if it could not be opened. */
static struct helper_reply
stage_folder(const struct task *task, int backup, const char *name, int live)
{
	if (live < 0 || !tree_remove(live, TREE_STAGED))
		return helper_reply_errno(name);
	if (task->request->scope == BACKUP_SETTINGS || !tree_has(backup, name))
		return (struct helper_reply){};

	TREE_CLOSES const int to = tree_make_folder(live, TREE_STAGED);
	TREE_CLOSES const int from = to < 0 ? -1 : tree_open_folder(backup, name);
	struct tree_copy copy = {};

	if (tree_copy(from, to, &copy) && syncfs(to) == 0)
		return (struct helper_reply){};

	const struct helper_reply reply = helper_reply_errno(copy.failed[0] ? copy.failed : name);

	tree_remove(live, TREE_STAGED);
	return reply;
}

/* On a new card it is not there yet. systemd gives it to its user when that user's unit starts. */
static int
open_home(const struct helper_home *home)
{
	mkdir(home->path, 0755);
	return open(home->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static struct helper_reply
stage_database(const struct task *task, int backup)
{
	const char *name =
		task->request->scope == BACKUP_SETTINGS && tree_has(backup, BACKUP_MENU_FILE)
			? BACKUP_MENU_FILE
			: BACKUP_BOOKS_FILE;

	if (tree_remove(task->data, INCOMING_FILE) &&
	    tree_copy_file(backup, name, task->data, INCOMING_FILE, 0600))
		return (struct helper_reply){};
	if (errno == ENOENT || errno == EINVAL)
		return helper_reply(HELPER_DAMAGED, "%s is missing", name);
	return helper_reply_errno(name);
}

struct helper_reply
task_restore(const struct task *task)
{
	TREE_CLOSES const int backup = open_backup(task);

	if (backup < 0)
		return helper_reply_errno(task->request->name);

	struct helper_reply reply = stage_database(task, backup);

	if (reply.result == HELPER_DONE)
		reply = stage_configs(task, backup);
	if (reply.result == HELPER_DONE) {
		TREE_CLOSES const int saves = tree_make_folder(task->data, SAVES_FOLDER);

		reply = stage_folder(task, backup, SAVES_FOLDER, saves);
	}
	for (int32_t i = 0; i < HELPER_HOMES && reply.result == HELPER_DONE; i++) {
		const struct helper_home *home = &task->places->homes[i];
		TREE_CLOSES const int live = home->path ? open_home(home) : -1;

		if (home->path)
			reply = stage_folder(task, backup, home->name, live);
	}
	return reply;
}

struct helper_reply
task_add_games(const struct task *task)
{
	const char *games = task->places->games;
	TREE_CLOSES const int backup = open_backup(task);
	TREE_CLOSES const int from =
		backup < 0 ? -1 : tree_open_folder(backup, BACKUP_GAMES_FOLDER);
	struct tree_copy copy = { .only_missing = true };
	struct writable writable;

	if (from < 0)
		return helper_reply_errno(BACKUP_GAMES_FOLDER);
	if (!games)
		return helper_reply(HELPER_REFUSED, "only the service restores games");
	mkdir(games, 0755);

	const bool good = writable_begin(&writable, task->places, games, false) &&
			  tree_copy(from, writable.folder, &copy);

	return writable_end(&writable,
			    good ? (struct helper_reply){}
				 : helper_reply_errno(copy.failed[0] ? copy.failed : games));
}

/* The old file holds the PIN, and launched programs are kept only from its usual name. */
static bool
swap_config(const struct config_file *file, const char *kept_ending)
{
	const int folder = file->writable.folder;
	TREE_CLOSES const int staged = tree_open_file(folder, file->staged);
	struct stat old = { .st_mode = 0644 };
	char kept[NAME_MAX + 64];

	if (staged < 0)
		return errno == ENOENT;
	snprintf(kept, sizeof(kept), "%s%s", file->name, kept_ending);
	if (fstatat(folder, file->name, &old, 0) == 0 || !tree_has(folder, kept)) {
		/* FAT refuses both. */
		[[maybe_unused]] const int refused =
			fchown(staged, old.st_uid, old.st_gid) | fchmod(staged, old.st_mode & 0666);

		if (renameat(folder, file->name, folder, kept) != 0 && errno != ENOENT)
			return false;
	}

	[[maybe_unused]] const int refused_by_fat =
		fchmodat(folder, kept, 0600, AT_SYMLINK_NOFOLLOW);

	return renameat(folder, file->staged, folder, file->name) == 0;
}

static struct helper_reply
finish_config(const struct task *task, const char *path, const char *kept_ending)
{
	struct config_file file;
	char staged[PATH_MAX];

	snprintf(staged, sizeof(staged), "%s" TREE_STAGED, path);
	if (access(staged, F_OK) != 0)
		return (struct helper_reply){};

	const bool good = open_config(&file, task, path) && swap_config(&file, kept_ending);

	return writable_end(&file.writable,
			    good ? (struct helper_reply){} : helper_reply_errno(path));
}

static bool
finish_folder(int live, const char *kept_name)
{
	if (live < 0)
		return false;
	if (!tree_has(live, TREE_STAGED))
		return true;

	TREE_CLOSES const int kept = tree_make_folder(live, kept_name);
	TREE_CLOSES const int staged = kept < 0 ? -1 : tree_open_folder(live, TREE_STAGED);

	return tree_swap_in(staged, live, kept) && tree_remove(live, TREE_STAGED) &&
	       syncfs(live) == 0;
}

struct helper_reply
task_finish(const struct task *task)
{
	const struct helper_places *places = task->places;
	struct helper_reply reply = {};
	char kept[48];

	snprintf(kept, sizeof(kept), TREE_KEPT "%d", (int)task->request->number);

	TREE_CLOSES const int saves = tree_make_folder(task->data, SAVES_FOLDER);

	if (!finish_folder(saves, kept))
		return helper_reply_errno(SAVES_FOLDER);
	for (int32_t i = 0; i < HELPER_HOMES; i++) {
		const struct helper_home *home = &places->homes[i];
		TREE_CLOSES const int live = home->path ? open_home(home) : -1;

		if (home->path && !finish_folder(live, kept))
			return helper_reply_errno(home->path);
	}
	/* The one that wins goes first, so that no price is missing from both. */
	for (int32_t i = CONFIG_LAYERS - 1; i >= 0 && reply.result == HELPER_DONE; i--) {
		if (places->configs[i])
			reply = finish_config(task, places->configs[i], kept);
	}
	return reply;
}
