/* Whether a user could open a path, worked out from its permissions, and the cure if not. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#define REACH_MAX_GROUPS 64

struct reach_user {
	const char *name;
	uid_t id;
	gid_t groups[REACH_MAX_GROUPS];
	int group_count;
	bool runs_programs; /* so its unit hides the cabinet's files */
};

/* False if this machine has no such user. */
bool reach_find_user(struct reach_user *user, const char *name);
/*
 * `wanted` is R_OK, X_OK or both. A NULL user stands for the caller, outside any unit. Returns
 * false with the cause in `text`.
 */
bool reach_path(const struct reach_user *user, const char *path, int wanted, char *text,
		size_t size);
/* Finds a command's file as a launch would. False if it is on no search path. */
bool reach_find_command(const struct reach_user *user, const char *command, const char *directory,
			char *path, size_t size);
