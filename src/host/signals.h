/*
 * SIGHUP reloads, SIGUSR1 asks for the self-test, and SIGTERM and SIGINT quit. They are blocked in
 * every thread and read by the frame thread as it sleeps, so a launched program must be given an
 * empty signal mask.
 */
#pragma once

#include <stdint.h>

enum signal_wish {
	SIGNAL_NONE,
	SIGNAL_RELOAD,
	SIGNAL_SELF_TEST,
	SIGNAL_QUIT,
};

/* Call it before any thread starts. Returns a descriptor, or -1 with errno set. */
int signals_open(void);
/* Sleeps until `wake_ns` on the monotonic clock, or until a signal comes. */
enum signal_wish signals_sleep(int signals, int64_t wake_ns);
