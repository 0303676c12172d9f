#include "host/priority.h"

#include <glob.h>
#include <link.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>

#include "base/clock.h"

/* Below the sound's, which cannot wait for a whole frame. */
#define PRIORITY 10
/* Linux stops a real-time thread for 50 ms once it has had 95% of a second. */
#define MOST_PERCENT 88
/* The controls and the store need the same core. */
#define MOST_PERCENT_OF_ONLY_CORE 50

/* The first object is the program's own file, where each game's code and art lie unread. */
static int
lock_program(struct dl_phdr_info *object, [[maybe_unused]] size_t size,
	     [[maybe_unused]] void *context)
{
	for (const ElfW(Phdr) *part = object->dlpi_phdr;
	     part < object->dlpi_phdr + object->dlpi_phnum; part++) {
		if (part->p_type == PT_LOAD)
			mlock((const void *)(object->dlpi_addr + part->p_vaddr), part->p_filesz);
	}
	return 1;
}

/* Threads and programs that start later get an ordinary priority. */
static void
schedule(struct priority *priority, bool real_time)
{
	if (real_time == priority->real_time)
		return;
	priority->real_time = real_time;
	sched_setscheduler(0, (real_time ? SCHED_FIFO : SCHED_OTHER) | SCHED_RESET_ON_FORK,
			   &(struct sched_param){ .sched_priority = real_time ? PRIORITY : 0 });
}

void
priority_claim(struct priority *priority, int64_t now_ns)
{
	/* A page that was never read, or that an emulator pushed out, would be read in a frame. */
	dl_iterate_phdr(lock_program, nullptr);
	mlockall(MCL_CURRENT | MCL_ONFAULT);
	*priority = (struct priority){
		.most_percent = get_nprocs() > 1 ? MOST_PERCENT : MOST_PERCENT_OF_ONLY_CORE,
		.reviewed_ns = now_ns,
		.used_ns = clock_thread_ns(),
	};
	schedule(priority, true);
}

void
priority_review(struct priority *priority, int64_t now_ns)
{
	const int64_t used_ns = clock_thread_ns();

	schedule(priority, (used_ns - priority->used_ns) * 100 <=
				   (now_ns - priority->reviewed_ns) * priority->most_percent);
	priority->reviewed_ns = now_ns;
	priority->used_ns = used_ns;
}

/* Any thread will do, since the frame thread gives its priority up while it is overloaded. */
bool
priority_has_real_time(pid_t cabinet)
{
	char pattern[32];
	glob_t threads;
	bool found = false;

	snprintf(pattern, sizeof(pattern), "/proc/%d/task/*", cabinet);
	if (glob(pattern, GLOB_NOSORT, nullptr, &threads) != 0)
		return false;
	for (size_t i = 0; i < threads.gl_pathc; i++) {
		const pid_t thread = (pid_t)strtol(basename(threads.gl_pathv[i]), nullptr, 10);

		found |= (sched_getscheduler(thread) & ~SCHED_RESET_ON_FORK) == SCHED_FIFO;
	}
	globfree(&threads);
	return found;
}

static long
status_kilobytes(pid_t process, const char *label)
{
	char path[32], line[128];
	long kilobytes = 0;

	snprintf(path, sizeof(path), "/proc/%d/status", process);

	FILE *file = fopen(path, "re");

	if (!file)
		return 0;
	while (fgets(line, sizeof(line), file)) {
		if (strncmp(line, label, strlen(label)) == 0)
			kilobytes = strtol(line + strlen(label), nullptr, 10);
	}
	fclose(file);
	return kilobytes;
}

/* The usual limit of 8 MB lets the program's own file be locked, but not its libraries too. */
bool
priority_has_locked_memory(pid_t cabinet)
{
	return status_kilobytes(cabinet, "VmLck:") > status_kilobytes(cabinet, "VmLib:");
}
