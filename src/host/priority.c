#include "host/priority.h"

#include <link.h>
#include <sched.h>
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
