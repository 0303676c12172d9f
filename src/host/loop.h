/*
 * The real cabinet's frame loop: sleep until just before the display's deadline, take the input,
 * tick, draw and flip. Everything slow is on another thread.
 */
#pragma once

struct self_test;

struct loop_options {
	const char *config, *data, *timing; /* each is a path from the command line, or nullptr */
	struct self_test *self_test; /* if given, the loop runs that test, fills this in and ends */
};

/* Beside 0 and 1. systemd/after-exit acts on these. */
enum loop_exit {
	LOOP_EXIT_RESTART = 10,
	LOOP_EXIT_REBOOT = 11,
	LOOP_EXIT_POWER_OFF = 12,
};

/* Runs until it is told to stop, and returns the exit status. */
int loop_run(const struct loop_options *options);
