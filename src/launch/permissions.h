/* Whether a user could open a path, worked out from its permissions, and the cure if not. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

#define PERMISSIONS_MAX_GROUPS 64

struct system_user {
	const char *name;
	uid_t id;
	gid_t groups[PERMISSIONS_MAX_GROUPS];
	int group_count;
	bool runs_programs; /* so its unit hides the cabinet's files */
};

/* False if this machine has no such user. */
bool permissions_find_user(struct system_user *user, const char *name);
/*
 * `wanted` is R_OK, X_OK or both. A nullptr user stands for the caller, outside any unit. Returns
 * false with the cause in `text`.
 */
bool permissions_allow(const struct system_user *user, const char *path, int wanted, char *text,
		       size_t size);
/* Finds a command's file as a launch would. False if it is on no search path. */
bool permissions_find_command(const struct system_user *user, const char *command,
			      const char *directory, char *path, size_t size);
