/* Writes an export or a backup. It gets its name only when all of it is on the stick. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "helper/tasks.h"
#include "helper/tree.h"

#define UNFINISHED ".unfinished"

/* Nothing is overwritten: the second of a name has " (2)" before its `ending`. */
static struct helper_reply
publish(int folder, const char *name, const char *ending, struct helper_reply written)
{
	const int stem = (int)(strlen(name) - strlen(ending));
	char unique[NAME_MAX + 1];

	snprintf(unique, sizeof(unique), "%s", name);
	for (int32_t number = 2; tree_has(folder, unique); number++)
		snprintf(unique, sizeof(unique), "%.*s (%d)%s", stem, name, number, ending);
	if (written.result == HELPER_DONE &&
	    (syncfs(folder) != 0 || renameat(folder, UNFINISHED, folder, unique) != 0))
		written = helper_reply_errno(unique);
	tree_remove(folder, UNFINISHED);
	return written;
}

struct helper_reply
task_export(const struct task *task)
{
	const char *name = task->request->name;
	TREE_CLOSES const int outgoing = tree_open_folder(task->data, OUTGOING_FOLDER);
	TREE_CLOSES const int exports = tree_make_folder(task->stick, EXPORTS_FOLDER);

	if (exports < 0 || !tree_remove(exports, UNFINISHED))
		return helper_reply_errno(EXPORTS_FOLDER);
	return publish(exports, name, strrchr(name, '.'),
		       tree_copy_file(outgoing, OUTGOING_EXPORT_FILE, exports, UNFINISHED, 0644)
			       ? (struct helper_reply){}
			       : helper_reply_errno(name));
}

/* Takes over `source`, which is -1 with errno set if it could not be opened. */
static struct helper_reply
copy_folder(int source, int backup, const char *name)
{
	TREE_CLOSES const int from = source;

	if (from < 0)
		return errno == ENOENT ? (struct helper_reply){} : helper_reply_errno(name);

	TREE_CLOSES const int to = tree_make_folder(backup, name);
	struct tree_copy copy = { .to_stick = true };

	if (to < 0)
		return helper_reply_errno(name);
	return tree_copy(from, to, &copy) ? (struct helper_reply){}
					  : helper_reply_errno(copy.failed);
}

static struct helper_reply
copy_place(const char *path, int backup, const char *name)
{
	return path ? copy_folder(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), backup, name)
		    : (struct helper_reply){};
}

static struct helper_reply
fill_backup(const struct task *task, int backups)
{
	const enum backup_scope scope = task->request->scope;
	const char *database = scope == BACKUP_SETTINGS ? BACKUP_MENU_FILE : BACKUP_BOOKS_FILE;
	TREE_CLOSES const int outgoing = tree_open_folder(task->data, OUTGOING_FOLDER);
	TREE_CLOSES const int backup = tree_make_folder(backups, UNFINISHED);

	/* These two hold the PIN. */
	if (backup < 0 || !tree_copy_file(outgoing, database, backup, database, 0600) ||
	    !tree_copy_file(outgoing, BACKUP_SETTINGS_FILE, backup, BACKUP_SETTINGS_FILE, 0600))
		return helper_reply_errno(task->request->name);
	if (scope == BACKUP_SETTINGS)
		return (struct helper_reply){};

	struct helper_reply reply =
		copy_folder(tree_open_folder(task->data, SAVES_FOLDER), backup, SAVES_FOLDER);

	for (int32_t i = 0; i < HELPER_HOMES && reply.result == HELPER_DONE; i++)
		reply = copy_place(task->places->homes[i].path, backup,
				   task->places->homes[i].name);
	if (reply.result == HELPER_DONE && scope == BACKUP_WITH_GAMES)
		reply = copy_place(task->places->games, backup, BACKUP_GAMES_FOLDER);
	return reply;
}

struct helper_reply
task_prepare(const struct task *task)
{
	TREE_CLOSES const int backups = tree_make_folder(task->stick, BACKUPS_FOLDER);

	return backups < 0 ? helper_reply_errno(BACKUPS_FOLDER) : (struct helper_reply){};
}

struct helper_reply
task_back_up(const struct task *task)
{
	TREE_CLOSES const int backups = tree_open_folder(task->stick, BACKUPS_FOLDER);

	if (backups < 0 || !tree_remove(backups, UNFINISHED))
		return helper_reply_errno(BACKUPS_FOLDER);
	return publish(backups, task->request->name, "", fill_backup(task, backups));
}
