#include "helper/tree.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "helper/request.h"

#define DRAFT ".copying"

constexpr size_t CHUNK_BYTES = 1 << 24;
constexpr int OPEN_SAFELY = O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;

/* The folders that one level of a walk works on. */
struct level {
	int from, to, kept;
	int32_t depth;
	struct tree_copy *copy;
};

typedef bool visit_fn(const struct level *level, const char *name, mode_t mode);

void
tree_close(const int *fd)
{
	const int error = errno;

	if (*fd >= 0)
		close(*fd);
	errno = error;
}

/* FAT has no owners, and refuses. */
static int
adopt(int parent, int fd)
{
	struct stat status;

	if (fd >= 0 && fstat(parent, &status) == 0) {
		[[maybe_unused]] const int refused = fchown(fd, status.st_uid, status.st_gid);
	}
	return fd;
}

/* 0 if there is nothing of that name. */
static mode_t
mode_of(int parent, const char *name)
{
	struct stat status;

	return fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? status.st_mode : 0;
}

bool
tree_has(int parent, const char *name)
{
	return mode_of(parent, name) != 0;
}

int
tree_open_folder(int parent, const char *name)
{
	return openat(parent, name, O_RDONLY | O_DIRECTORY | OPEN_SAFELY);
}

int
tree_make_folder(int parent, const char *name)
{
	if (mkdirat(parent, name, 0755) == 0)
		return adopt(parent, tree_open_folder(parent, name));
	return errno == EEXIST ? tree_open_folder(parent, name) : -1;
}

int
tree_open_file(int parent, const char *name)
{
	TREE_CLOSES const int place = openat(parent, name, O_PATH | OPEN_SAFELY);
	struct stat status;
	char path[32];

	if (place < 0 || fstat(place, &status) != 0)
		return -1;
	if (!S_ISREG(status.st_mode)) {
		errno = EINVAL;
		return -1;
	}
	/* This opens the very file that was looked at, even if its name has gone to another. */
	snprintf(path, sizeof(path), "/proc/self/fd/%d", place);
	return open(path, O_RDONLY | O_CLOEXEC);
}

int
tree_make_file(int parent, const char *name, mode_t mode)
{
	return adopt(parent, openat(parent, name, O_WRONLY | O_CREAT | O_EXCL | OPEN_SAFELY, mode));
}

static bool
copy_file(int from, const char *name, int to, const char *new_name, mode_t mode, bool synced)
{
	TREE_CLOSES const int source = tree_open_file(from, name);
	TREE_CLOSES const int target = source < 0 ? -1 : tree_make_file(to, new_name, mode);
	ssize_t sent = target < 0 ? -1 : 1;

	while (sent > 0)
		sent = sendfile(target, source, nullptr, CHUNK_BYTES);
	return sent == 0 && (!synced || fsync(target) == 0);
}

bool
tree_copy_file(int from, const char *name, int to, const char *new_name, mode_t mode)
{
	return copy_file(from, name, to, new_name, mode, true);
}

static bool
walk(const struct level *level, visit_fn *visit)
{
	if (level->from < 0)
		return false;
	if (level->depth > TREE_MAX_DEPTH) {
		errno = ELOOP;
		return false;
	}

	struct dirent **entries = nullptr;
	const int count = scandirat(level->from, ".", &entries, nullptr, nullptr);
	bool good = count >= 0;

	for (int i = 0; i < count; i++) {
		const char *name = entries[i]->d_name;

		if (good && strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
			const mode_t mode = mode_of(level->from, name);

			good = mode != 0 && visit(level, name, mode);
		}
		free(entries[i]);
	}
	free(entries);
	return good;
}

static bool
escape(char escaped[NAME_MAX + 1], const char *name)
{
	const bool is_utf8 = text_is_utf8(name);
	size_t used = 0;

	for (const char *at = name; *at; at++) {
		const bool plain = helper_is_portable(*at) && *at != '%' &&
				   (is_utf8 || isascii(*at)) && (at[1] || !strchr(". ", *at));

		used += (size_t)snprintf(escaped + used, NAME_MAX + 1 - used,
					 plain ? "%c" : "%%%02X", (uint8_t)*at);
		if (used > NAME_MAX) {
			errno = ENAMETOOLONG;
			return false;
		}
	}
	return true;
}

static bool
unescape(char name[NAME_MAX + 1], const char *escaped)
{
	size_t used = 0;

	for (const char *at = escaped; *at && used < NAME_MAX; at++) {
		name[used] = *at;
		if (*at == '%' && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2])) {
			name[used] = (char)strtol((char[]){ at[1], at[2], '\0' }, nullptr, 16);
			at += 2;
		}
		used++;
	}
	name[used] = '\0';
	errno = EINVAL;
	return strlen(name) == used && !strchr(name, '/') && strcmp(name, ".") != 0 &&
	       strcmp(name, "..") != 0;
}

static bool
is_left_out(const char *name)
{
	return strcmp(name, TREE_STAGED) == 0 || strcmp(name, DRAFT) == 0 ||
	       strncmp(name, TREE_KEPT, strlen(TREE_KEPT)) == 0 || strcmp(name, ".cache") == 0 ||
	       strcmp(name, "lost+found") == 0 || strcmp(name, "System Volume Information") == 0;
}

static bool
add_file(const struct level *level, const char *name, const char *new_name)
{
	if (tree_has(level->to, new_name))
		return true;
	if (tree_remove(level->to, DRAFT) &&
	    tree_copy_file(level->from, name, level->to, DRAFT, 0644))
		return renameat(level->to, DRAFT, level->to, new_name) == 0;

	const int error = errno;

	unlinkat(level->to, DRAFT, 0);
	errno = error;
	return false;
}

static bool
copy_entry(const struct level *level, const char *name, mode_t mode)
{
	struct tree_copy *copy = level->copy;
	char new_name[NAME_MAX + 1];

	text_copy(copy->failed, sizeof(copy->failed), name);
	if (!S_ISREG(mode) && !S_ISDIR(mode))
		return true;
	if (!(copy->to_stick ? escape : unescape)(new_name, name))
		return false;
	if (is_left_out(new_name))
		return true;
	if (S_ISREG(mode))
		return copy->only_missing
			       ? add_file(level, name, new_name)
			       : copy_file(level->from, name, level->to, new_name, 0644, false);

	TREE_CLOSES const int to = tree_make_folder(level->to, new_name);
	TREE_CLOSES const int from = to < 0 ? -1 : tree_open_folder(level->from, name);

	return walk(&(struct level){ from, to, -1, level->depth + 1, copy }, copy_entry);
}

bool
tree_copy(int from, int to, struct tree_copy *copy)
{
	return walk(&(struct level){ from, to, -1, 0, copy }, copy_entry);
}

static bool
swap_entry(const struct level *level, const char *name, mode_t mode)
{
	const mode_t live = mode_of(level->to, name);

	if (!S_ISDIR(mode) || !S_ISDIR(live))
		return (!live || renameat(level->to, name, level->kept, name) == 0) &&
		       renameat(level->from, name, level->to, name) == 0;

	TREE_CLOSES const int kept = tree_make_folder(level->kept, name);
	TREE_CLOSES const int to = kept < 0 ? -1 : tree_open_folder(level->to, name);
	TREE_CLOSES const int from = to < 0 ? -1 : tree_open_folder(level->from, name);

	return walk(&(struct level){ from, to, kept, level->depth + 1, nullptr }, swap_entry);
}

bool
tree_swap_in(int staged, int live, int kept)
{
	return walk(&(struct level){ staged, live, kept, 0, nullptr }, swap_entry);
}

static bool
remove_entry(const struct level *level, const char *name, mode_t mode)
{
	if (!S_ISDIR(mode))
		return unlinkat(level->from, name, 0) == 0;

	TREE_CLOSES const int inner = tree_open_folder(level->from, name);

	return walk(&(struct level){ .from = inner, .depth = level->depth + 1 }, remove_entry) &&
	       unlinkat(level->from, name, AT_REMOVEDIR) == 0;
}

bool
tree_remove(int parent, const char *name)
{
	const mode_t mode = mode_of(parent, name);

	/* A copy that was refused for its depth lies a few levels deeper still. */
	return !mode || remove_entry(&(struct level){ .from = parent, .depth = -TREE_MAX_DEPTH },
				     name, mode);
}
