#include "base/worker.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct worker {
	pthread_t thread;
	int wake_fd;
	atomic_bool stopping;
	worker_fn *run;
	void *context;
};

static void *
enter(void *argument)
{
	struct worker *worker = argument;

	worker->run(worker, worker->context);
	return nullptr;
}

static int
spawn_without_signals(struct worker *worker)
{
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);

	const int error = pthread_create(&worker->thread, nullptr, enter, worker);

	pthread_sigmask(SIG_SETMASK, &before, nullptr);
	return error;
}

struct worker *
worker_start(const char *name, worker_fn *run, void *context)
{
	struct worker *worker = calloc(1, sizeof(*worker));

	if (!worker)
		return nullptr;
	worker->run = run;
	worker->context = context;
	worker->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);

	const int error = worker->wake_fd < 0 ? errno : spawn_without_signals(worker);

	if (error) {
		close(worker->wake_fd);
		free(worker);
		errno = error;
		return nullptr;
	}
	pthread_setname_np(worker->thread, name);
	return worker;
}

void
worker_wake(struct worker *worker)
{
	eventfd_write(worker->wake_fd, 1);
}

void
worker_stop(struct worker *worker)
{
	if (!worker)
		return;
	worker->stopping = true;
	worker_wake(worker);
	pthread_join(worker->thread, nullptr);
	close(worker->wake_fd);
	free(worker);
}

bool
worker_sleep(struct worker *worker, const int *fds, int fd_count, int timeout_ms)
{
	struct pollfd polled[1 + WORKER_MAX_FDS] = { { .fd = worker->wake_fd, .events = POLLIN } };
	eventfd_t wakes;

	for (int i = 0; i < fd_count; i++)
		polled[1 + i] = (struct pollfd){ .fd = fds[i], .events = POLLIN };
	if (poll(polled, 1 + (nfds_t)fd_count, timeout_ms) > 0 && polled[0].revents)
		eventfd_read(worker->wake_fd, &wakes);
	return !worker->stopping;
}
