#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/store.h"

#define SERVICE_FOLDER "/var/lib/flipcade"

/* An init script or a cron job may have no HOME, and must still find the same data. */
static const char *
home_folder(void)
{
	const char *home = getenv("HOME");
	const struct passwd *user = home ? nullptr : getpwuid(getuid());

	return home ? home : user ? user->pw_dir : ".";
}

void
store_folder(char folder[STORE_PATH_SIZE], const char *given, enum store_access wanted)
{
	const char *service = getenv("STATE_DIRECTORY");
	const char *state = getenv("XDG_STATE_HOME");

	if (given)
		snprintf(folder, STORE_PATH_SIZE, "%s", given);
	else if ((service && strcmp(service, SERVICE_FOLDER) == 0) ||
		 (wanted == STORE_READ && access(SERVICE_FOLDER, F_OK) == 0))
		snprintf(folder, STORE_PATH_SIZE, "%s", SERVICE_FOLDER);
	else if (state && state[0] == '/')
		snprintf(folder, STORE_PATH_SIZE, "%s/flipcade", state);
	else
		snprintf(folder, STORE_PATH_SIZE, "%s/.local/state/flipcade", home_folder());
}

static bool
sync_path(const char *path)
{
	const int fd = open(path, O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return false;

	const bool synced = fsync(fd) == 0;

	close(fd);
	return synced;
}

static bool
sync_parent(const char *path)
{
	char copy[PATH_MAX];

	snprintf(copy, sizeof(copy), "%s", path);
	return sync_path(dirname(copy));
}

/* Private, because the folder holds the PIN and the link key. */
static bool
make_folders(const char *folder)
{
	char path[STORE_PATH_SIZE];

	for (size_t end = 1; end <= strlen(folder); end++) {
		if (folder[end] != '/' && folder[end] != '\0')
			continue;
		snprintf(path, sizeof(path), "%.*s", (int)end, folder);
		if (mkdir(path, 0700) == 0)
			sync_parent(path);
		else if (errno != EEXIST)
			return false;
	}
	return true;
}

int
disk_claim_folder(const char *folder)
{
	const int fd = make_folders(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;

	if (fd < 0 || flock(fd, LOCK_EX | LOCK_NB) == 0)
		return fd;
	close(fd);
	return -1;
}

bool
disk_put_in_place(const char *draft, const char *path)
{
	return sync_path(draft) && rename(draft, path) == 0 && sync_parent(path);
}
