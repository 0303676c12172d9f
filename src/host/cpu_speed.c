#include "host/cpu_speed.h"

#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/worker.h"
#include "host/sensors.h"

/* The cabinet can start before the driver has loaded, or udev has given it the right. */
#define RETRY_MS 5000

struct cpu_speed {
	struct worker *worker;
	const char *folder;
	atomic_bool held;
};

static bool
set_minimum(const char *policy, bool held)
{
	char path[PATH_MAX], kilohertz[32];

	snprintf(path, sizeof(path), "%s/cpuinfo_%s_freq", policy, held ? "max" : "min");
	if (!sensors_read_line(path, kilohertz, sizeof(kilohertz)))
		return false;
	snprintf(path, sizeof(path), "%s/scaling_min_freq", policy);

	const int fd = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC);

	if (fd < 0)
		return false;

	const bool written = dprintf(fd, "%s\n", kilohertz) > 0;

	close(fd);
	return written;
}

static bool
set_minimums(const char *folder, bool held)
{
	char pattern[PATH_MAX];
	glob_t policies = {};

	snprintf(pattern, sizeof(pattern), "%s/policy*", folder);

	bool done = glob(pattern, 0, nullptr, &policies) == 0;

	for (size_t i = 0; i < policies.gl_pathc; i++)
		done &= set_minimum(policies.gl_pathv[i], held);
	globfree(&policies);
	return done;
}

static void
apply_changes(struct worker *worker, void *context)
{
	const struct cpu_speed *speed = context;
	bool done = true;

	while (worker_sleep(worker, nullptr, 0, done ? WORKER_FOREVER : RETRY_MS))
		done = set_minimums(speed->folder, speed->held);
	set_minimums(speed->folder, false);
}

struct cpu_speed *
cpu_speed_start(const char *folder)
{
	struct cpu_speed *speed = calloc(1, sizeof(*speed));

	if (!speed)
		return nullptr;
	speed->folder = folder;
	speed->worker = worker_start("cpu-speed", apply_changes, speed);
	if (speed->worker)
		return speed;
	free(speed);
	return nullptr;
}

void
cpu_speed_stop(struct cpu_speed *speed)
{
	if (speed)
		worker_stop(speed->worker);
	free(speed);
}

void
cpu_speed_hold(struct cpu_speed *speed, bool held)
{
	if (speed->held == held)
		return;
	speed->held = held;
	worker_wake(speed->worker);
}
