#include "base/job.h"

#include <unistd.h>

#define WAIT_POLL_US 200

static void
run_jobs(struct worker *worker, void *context)
{
	struct job *job = context;

	while (worker_sleep(worker, nullptr, 0, WORKER_FOREVER)) {
		if (job->state != JOB_BUSY)
			continue;
		job->run(worker, job->context);
		job->state = JOB_DONE;
		/* A job that sleeps may have taken the wake that stops the worker. */
		worker_wake(worker);
	}
}

bool
job_open(struct job *job, const char *name, worker_fn *run, void *context)
{
	job->run = run;
	job->context = context;
	job->worker = worker_start(name, run_jobs, job);
	return job->worker != nullptr;
}

void
job_close(struct job *job)
{
	worker_stop(job->worker);
	job->worker = nullptr;
}

bool
job_is_idle(const struct job *job)
{
	return job->state == JOB_IDLE;
}

void
job_begin(struct job *job)
{
	job->state = JOB_BUSY;
	worker_wake(job->worker);
}

bool
job_collect(struct job *job)
{
	if (job->state != JOB_DONE)
		return false;
	job->state = JOB_IDLE;
	return true;
}

void
job_wait(const struct job *job)
{
	while (job->state == JOB_BUSY)
		usleep(WAIT_POLL_US);
}
