/*
 * Runs a command as a child in a session of its own, and sees that nothing of it is left
 * afterwards. The programs' unit uses it, and so does a cabinet that is run by hand.
 */
#pragma once

#include <sys/types.h>

#include "launch/environment.h"

#define CHILD_POLL_MS 20

struct child {
	pid_t pid;  /* also its group and session */
	pid_t game; /* the same, until a wrapper exits and leaves the game running */
	uint64_t started_us;
	uint64_t ending_us; /* when it was asked to end, or 0 */
	uint64_t birth;     /* its start time, as /proc counts */
	struct environment environment;
	bool reaped;
	struct launch_report outcome;
};

/* It reads nothing, and all that it prints goes to our standard error. Returns how it stands. */
struct launch_report child_start(struct child *child, struct command_line *line);
/* Asks it to end; child_poll() kills it after LAUNCH_SAVE_SECONDS. */
void child_end(struct child *child);
/* Call it every CHILD_POLL_MS until the launch is over: by then its descendants have gone too. */
struct launch_report child_poll(struct child *child);

[[gnu::format(printf, 1, 2)]] struct launch_report launch_failure(const char *format, ...);
