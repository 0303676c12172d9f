#include "launch/permissions.h"

#include <errno.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/maths.h"
#include "launch/unit.h"

/* These follow systemd/flipcade-program@.service. */
#define UNIT_HOME "/var/lib/" UNIT_USER
#define UNIT_PATH "/usr/local/bin:/usr/bin:/usr/local/games:/usr/games"

static const struct hidden_folder {
	const char *path;
	bool from_cabinet_too;
} hidden_folders[] = {
	{ "/tmp", true },
	{ "/var/tmp", true },
	{ "/boot", false },
	{ "/var/lib/flipcade", false },
};

bool
permissions_find_user(struct system_user *user, const char *name)
{
	const struct passwd *entry = getpwnam(name);

	if (!entry)
		return false;
	*user = (struct system_user){ .name = name,
				      .id = entry->pw_uid,
				      .group_count = PERMISSIONS_MAX_GROUPS,
				      .runs_programs = strcmp(name, UNIT_USER) == 0 };
	if (getgrouplist(name, entry->pw_gid, user->groups, &user->group_count) < 0)
		user->group_count = PERMISSIONS_MAX_GROUPS;
	return true;
}

static bool
is_hidden(const struct system_user *user, const char *path)
{
	for (int32_t i = 0; i < COUNT_OF(hidden_folders); i++) {
		if (strcmp(path, hidden_folders[i].path) == 0)
			return user->runs_programs || hidden_folders[i].from_cabinet_too;
	}
	return false;
}

/* A file with an access control list passes, since the operator has set its rights by hand. */
static bool
permits(const struct system_user *user, const char *path, int wanted)
{
	struct stat status;

	if (stat(path, &status) < 0 || getxattr(path, "system.posix_acl_access", nullptr, 0) > 0)
		return true;

	mode_t granted = status.st_mode;

	for (int i = 0; i < user->group_count; i++) {
		if (user->groups[i] == status.st_gid)
			granted = status.st_mode >> 3;
	}
	if (user->id == status.st_uid)
		granted = status.st_mode >> 6;
	return (granted & (mode_t)wanted) == (mode_t)wanted;
}

static bool
check_one_step(const struct system_user *user, const char *path, int wanted, char *text,
	       size_t size)
{
	if (is_hidden(user, path))
		snprintf(text, size, "%s is hidden from the user %s; move it to /srv", path,
			 user->name);
	else if (!permits(user, path, wanted))
		snprintf(
			text, size,
			"the user %s has no access to %s; move it to /srv, or run: sudo chmod a+%s%s '%s'",
			user->name, path, wanted & R_OK ? "r" : "", wanted & X_OK ? "x" : "", path);
	else
		return true;
	return false;
}

/* Tries each folder on the way, then the path itself. */
static bool
check_whole_path(const struct system_user *user, const char *path, int wanted, char *text,
		 size_t size)
{
	char step[PATH_MAX];

	for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
		snprintf(step, sizeof(step), "%.*s", (int)(slash - path), path);
		if (!check_one_step(user, step, X_OK, text, size))
			return false;
	}
	return check_one_step(user, path, wanted, text, size);
}

bool
permissions_allow(const struct system_user *user, const char *path, int wanted, char *text,
		  size_t size)
{
	char real[PATH_MAX];

	if (user && path[0] != '/') {
		snprintf(text, size, "the service needs the whole path to %s, from /", path);
		return false;
	}
	if (user && !check_whole_path(user, path, wanted, text, size))
		return false;
	if (!realpath(path, real) || (!user && access(real, wanted) < 0)) {
		snprintf(text, size, "%s: %s", path, strerror(errno));
		return false;
	}
	return !user || check_whole_path(user, real, wanted, text, size);
}

bool
permissions_find_command(const struct system_user *user, const char *command, const char *directory,
			 char *path, size_t size)
{
	const char *own = getenv("PATH"), *folders = user || !own ? UNIT_PATH : own;

	if (strchr(command, '/')) {
		const char *base = directory[0] ? directory : user ? UNIT_HOME : ".";

		snprintf(path, size, "%s%s%s", command[0] == '/' ? "" : base,
			 command[0] == '/' ? "" : "/", command);
		return true;
	}
	while (*folders) {
		const size_t length = strcspn(folders, ":");

		snprintf(path, size, "%.*s/%s", (int)length, folders, command);
		if (access(path, F_OK) == 0)
			return true;
		folders += length + (folders[length] == ':');
	}
	return false;
}
