#include "library/mame.h"

#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/pidfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "library/list_file.h"
#include "library/scan.h"

#define PATIENCE_MS 60000
#define GLANCE_MS 100
#define STAMP_SIZE 32

bool
mame_find(char path[SETTINGS_PATH_SIZE])
{
	const char *search = getenv("PATH");
	char folders[4096], *rest = nullptr;

	snprintf(folders, sizeof(folders), "%s:/usr/games", search ? search : "");
	for (char *folder = strtok_r(folders, ":", &rest); folder;
	     folder = strtok_r(nullptr, ":", &rest)) {
		if (folder[0] == '/' &&
		    snprintf(path, SETTINGS_PATH_SIZE, "%s/mame", folder) < SETTINGS_PATH_SIZE &&
		    access(path, X_OK) == 0)
			return true;
	}
	memset(path, 0, SETTINGS_PATH_SIZE);
	return false;
}

void
mame_command(char command[SETTINGS_TEXT_SIZE], const char *path)
{
	snprintf(command, SETTINGS_TEXT_SIZE,
		 "\"%s\" {name} -rompath \"{folder};{folder}/..;{folder}/../bios\" "
		 "-video accel -skip_gameinfo -mouse {mame_rotate}",
		 path);
}

static bool
wait_for_success(pid_t child, const atomic_bool *cancelled)
{
	struct pollfd ending = { .fd = pidfd_open(child, 0), .events = POLLIN };
	int status = -1;

	for (int32_t waited = 0; ending.fd >= 0 && poll(&ending, 1, GLANCE_MS) == 0;
	     waited += GLANCE_MS) {
		if (waited >= PATIENCE_MS || (cancelled && *cancelled))
			kill(child, SIGKILL);
	}
	close(ending.fd);
	return waitpid(child, &status, 0) == child && status == 0;
}

/* It is given nothing of the collection, and reads no config. */
static bool
list_into(const char *path, FILE *file, const atomic_bool *cancelled)
{
	char name[] = "mame", no_config[] = "-noreadconfig", list[] = "-listfull";
	char *const words[] = { name, list, no_config, nullptr };
	posix_spawn_file_actions_t actions;
	pid_t child;

	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, fileno(file), STDOUT_FILENO);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
	posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

	const bool started = posix_spawn(&child, path, &actions, nullptr, words, environ) == 0;

	posix_spawn_file_actions_destroy(&actions);
	return started && wait_for_success(child, cancelled) &&
	       lseek(fileno(file), 0, SEEK_END) > 0;
}

/* The stamp is written last, so a list that was cut short has none. */
static bool
ends_with(FILE *file, const char *stamp)
{
	char last[STAMP_SIZE] = {};

	return fseek(file, -(long)strlen(stamp), SEEK_END) == 0 &&
	       fread(last, 1, strlen(stamp), file) > 0 && strcmp(last, stamp) == 0 &&
	       fseek(file, 0, SEEK_SET) == 0;
}

/* Closes the file if that fails. Takes nullptr. */
static FILE *
filled(FILE *file, const char *path, const char *stamp, const atomic_bool *cancelled)
{
	if (!file || (list_into(path, file, cancelled) && fputs(stamp, file) >= 0 &&
		      fflush(file) == 0 && fdatasync(fileno(file)) == 0 && ends_with(file, stamp)))
		return file;
	fclose(file);
	return nullptr;
}

FILE *
mame_open_titles(const char *path, const struct scan_options *options)
{
	char cache[WALK_PATH_SIZE], stamp[STAMP_SIZE];
	FILE *file = nullptr;

	snprintf(stamp, sizeof(stamp), "\n#%016" PRIx64 "\n", walk_stamp(path));
	if (options->cache_folder &&
	    scan_path(cache, "%s/mame-titles.txt", options->cache_folder)) {
		file = walk_open_file(cache, LIST_MAX_BYTES);
		if (file && ends_with(file, stamp))
			return file;
		if (file)
			fclose(file);
		file = fopen(cache, "w+e");
	}
	return filled(file ? file : tmpfile(), path, stamp, options->cancelled);
}
