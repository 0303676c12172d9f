#include "programs/errand.h"

#include <unistd.h>

#define WAIT_POLL_US 200

static void
run_jobs(struct worker *worker, void *context)
{
	struct errand *errand = context;

	while (worker_sleep(worker, NULL, 0, WORKER_FOREVER)) {
		if (errand->state != ERRAND_BUSY)
			continue;
		errand->job(worker, errand->context);
		errand->state = ERRAND_DONE;
		/* A job that sleeps may have taken the wake that stops the worker. */
		worker_wake(worker);
	}
}

bool
errand_open(struct errand *errand, const char *name, worker_fn *job, void *context)
{
	errand->job = job;
	errand->context = context;
	errand->worker = worker_start(name, run_jobs, errand);
	return errand->worker != NULL;
}

void
errand_close(struct errand *errand)
{
	worker_stop(errand->worker);
	errand->worker = NULL;
}

bool
errand_is_idle(const struct errand *errand)
{
	return errand->state == ERRAND_IDLE;
}

void
errand_begin(struct errand *errand)
{
	errand->state = ERRAND_BUSY;
	worker_wake(errand->worker);
}

bool
errand_collect(struct errand *errand)
{
	if (errand->state != ERRAND_DONE)
		return false;
	errand->state = ERRAND_IDLE;
	return true;
}

void
errand_wait(const struct errand *errand)
{
	while (errand->state == ERRAND_BUSY)
		usleep(WAIT_POLL_US);
}
