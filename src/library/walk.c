#include "library/walk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"

struct walker {
	const struct walk *walk;
	char path[WALK_PATH_SIZE];
	size_t root_length; /* with its slash */
	int32_t entries;
	bool stopped;
	const char *fault;
};

static void read_folder(struct walker *walker, int32_t depth, bool linked);

FILE *
walk_open_file(const char *path, int64_t max_bytes)
{
	const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
	struct stat status = {};

	if (fd < 0)
		return nullptr;
	if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= max_bytes)
		return fdopen(fd, "r");
	close(fd);
	errno = S_ISREG(status.st_mode) ? EFBIG : S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
	return nullptr;
}

/* FAT makes up its inode numbers afresh, so they are left out. */
uint64_t
walk_stamp(const char *path)
{
	struct stat status;

	if (stat(path, &status) != 0)
		return 0;

	const uint64_t facts[] = { status.st_dev,         status.st_size,
				   status.st_ctim.tv_sec, status.st_ctim.tv_nsec,
				   status.st_mtim.tv_sec, status.st_mtim.tv_nsec };
	uint64_t stamp = 1;

	for (int32_t i = 0; i < COUNT_OF(facts); i++)
		stamp = (stamp ^ stamp >> 32 ^ facts[i]) * UINT64_C(0x9e3779b97f4a7c15);
	return stamp;
}

static void
leave_out(const struct walker *walker, const char *why)
{
	if (walker->walk->left_out)
		walker->walk->left_out(walker->walk->context, walker->path + walker->root_length,
				       why);
}

/* Whether the linked folder is inside the root, or holds it. */
static bool
leads_back(const struct walker *walker)
{
	char target[PATH_MAX + 1];

	if (!realpath(walker->path, target))
		return true;

	const size_t length = target[1] ? (size_t)(stpcpy(strchr(target, '\0'), "/") - target) : 1;

	return strncmp(target, walker->path,
		       length < walker->root_length ? length : walker->root_length) == 0;
}

static void
take_folder(struct walker *walker, int32_t depth, bool is_link, bool linked)
{
	if (is_link && (linked || leads_back(walker)))
		leave_out(walker, "a link that may lead round in a circle");
	else if (depth == WALK_MAX_DEPTH)
		leave_out(walker, "more than 8 folders deep");
	else if (walker->walk->folder(walker->walk->context, walker->path + walker->root_length))
		read_folder(walker, depth + 1, linked || is_link);
}

static void
take_entry(struct walker *walker, unsigned char type, int32_t depth, bool linked)
{
	const struct walk *walk = walker->walk;
	struct stat status;

	if (type == DT_UNKNOWN && lstat(walker->path, &status) == 0)
		type = (unsigned char)IFTODT(status.st_mode);

	const bool is_link = type == DT_LNK;

	if (is_link && walk->follows_links && stat(walker->path, &status) == 0)
		type = (unsigned char)IFTODT(status.st_mode);
	if (type == DT_DIR)
		take_folder(walker, depth, is_link, linked);
	else if (type == DT_REG)
		walker->stopped = !walk->file(walk->context, walker->path + walker->root_length);
	else
		leave_out(walker, is_link ? "a link that is not followed" : "not an ordinary file");
}

static void
read_folder(struct walker *walker, int32_t depth, bool linked)
{
	DIR *folder = opendir(walker->path);
	const size_t length = strlen(walker->path);

	if (!folder && depth == 0)
		walker->fault = strerror(errno);
	else if (!folder)
		leave_out(walker, strerror(errno));
	if (!folder)
		return;
	for (const struct dirent *entry;
	     !walker->stopped && !walker->fault && (entry = readdir(folder));) {
		walker->path[length] = '\0';
		if (++walker->entries > WALK_MAX_ENTRIES)
			walker->fault = "it holds more than 1,000,000 files and folders";
		else if (walker->walk->cancelled && *walker->walk->cancelled)
			walker->fault = strerror(ECANCELED);
		else if (length + strlen(entry->d_name) + 2 > sizeof(walker->path))
			leave_out(walker, "it holds a path of more than 1,023 bytes");
		else if (entry->d_name[0] != '.') {
			stpcpy(stpcpy(walker->path + length, "/"), entry->d_name);
			take_entry(walker, entry->d_type, depth, linked);
		}
	}
	closedir(folder);
}

const char *
walk_run(const struct walk *walk)
{
	struct walker walker = { walk, .root_length = strlen(walk->root) + 1 };

	/* What is left of the path must hold any one name. */
	if (walker.root_length + NAME_MAX + 1 > sizeof(walker.path))
		return strerror(ENAMETOOLONG);
	memcpy(walker.path, walk->root, walker.root_length);
	read_folder(&walker, 0, false);
	return walker.fault;
}
