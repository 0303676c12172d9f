/*
 * Sticks, and the card's FAT and exFAT partitions, are mounted read-only. Only the unit's own view
 * of one becomes writable: every other mount of it keeps its read-only flag.
 */
#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/mount.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "helper/tasks.h"

bool
writable_begin(struct writable *writable, const struct helper_places *places, const char *path,
	       bool is_stick)
{
	struct statfs status;

	*writable = (struct writable){ .folder = -1 };
	if (statfs(path, &status) != 0)
		return false;
	/* Any other may be the system's own, which must never be left read-only. */
	if (places->privileged && (status.f_flags & ST_RDONLY) &&
	    (is_stick || status.f_type == MSDOS_SUPER_MAGIC ||
	     status.f_type == EXFAT_SUPER_MAGIC)) {
		writable->flags = MS_REMOUNT | MS_NOSUID | MS_NODEV | MS_NOEXEC;
		if (mount(nullptr, path, nullptr, writable->flags, nullptr) != 0) {
			errno = EROFS;
			return false;
		}
		writable->remounted = path;
	}
	writable->folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	return writable->folder >= 0;
}

struct helper_reply
writable_end(struct writable *writable, struct helper_reply reply)
{
	if (writable->folder >= 0) {
		if (syncfs(writable->folder) != 0 && reply.result == HELPER_DONE)
			reply = helper_reply_errno("writing out");
		close(writable->folder);
	}
	if (writable->remounted &&
	    mount(nullptr, writable->remounted, nullptr, writable->flags | MS_RDONLY, nullptr) !=
		    0 &&
	    reply.result == HELPER_DONE)
		reply = helper_reply_errno(writable->remounted);
	return reply;
}
