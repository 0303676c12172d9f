/*
 * A background thread that sleeps between jobs, and that another thread can wake without waiting
 * for it. It takes no signals.
 */
#pragma once

#define WORKER_MAX_FDS 4
#define WORKER_FOREVER (-1)

struct worker;

typedef void worker_fn(struct worker *worker, void *context);

/* Returns nullptr with errno set. */
struct worker *worker_start(const char *name, worker_fn *run, void *context);
void worker_wake(struct worker *worker);
/* Waits for `run` to return, and frees the worker. Takes nullptr. */
void worker_stop(struct worker *worker);

/*
 * For the worker itself: sleeps until it is woken, one of `fds` can be read or the time is up.
 * Returns false once it should stop.
 */
bool worker_sleep(struct worker *worker, const int *fds, int fd_count, int timeout_ms);
