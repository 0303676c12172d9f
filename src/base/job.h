/*
 * Slow work that the frame thread hands to a thread of its own, again and again. From job_begin()
 * until job_collect() returns true, only that thread may touch the work's data.
 */
#pragma once

#include <stdatomic.h>

#include "base/worker.h"

enum job_state {
	JOB_IDLE,
	JOB_BUSY,
	JOB_DONE,
};

struct job {
	struct worker *worker;
	_Atomic enum job_state state;
	worker_fn *run;
	void *context;
};

/* Returns false with errno set. */
bool job_open(struct job *job, const char *name, worker_fn *run, void *context);
/* Waits for the job. Also takes a job that is all zeros. */
void job_close(struct job *job);

bool job_is_idle(const struct job *job);
void job_begin(struct job *job);
/* True once for each job that has finished. */
bool job_collect(struct job *job);
/* For a virtual clock: returns when the job is not running. */
void job_wait(const struct job *job);
