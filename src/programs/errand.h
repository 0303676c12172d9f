/*
 * A job that the frame thread hands to a thread of its own, again and again. The job's data is the
 * errand's from errand_begin() until errand_collect() returns true, and otherwise the caller's.
 */
#pragma once

#include <stdatomic.h>

#include "base/worker.h"

enum errand_state {
	ERRAND_IDLE,
	ERRAND_BUSY,
	ERRAND_DONE,
};

struct errand {
	struct worker *worker;
	_Atomic enum errand_state state;
	worker_fn *job;
	void *context;
};

/* Returns false with errno set. */
bool errand_open(struct errand *errand, const char *name, worker_fn *job, void *context);
/* Waits for the job. Also takes an errand that is all zeros. */
void errand_close(struct errand *errand);

bool errand_is_idle(const struct errand *errand);
void errand_begin(struct errand *errand);
/* True once for each job that has finished. */
bool errand_collect(struct errand *errand);
/* For a virtual clock: returns when the job is not running. */
void errand_wait(const struct errand *errand);
