#include "host/priority.h"

#include <link.h>
#include <sched.h>
#include <sys/mman.h>

/* Below the sound's, which cannot wait for a whole frame. */
#define PRIORITY 10

/* The program's own file comes first, and is the only one that a frame runs for the first time. */
static int
lock_program(struct dl_phdr_info *object, __attribute__((unused)) size_t size,
	     __attribute__((unused)) void *context)
{
	for (const ElfW(Phdr) *part = object->dlpi_phdr;
	     part < object->dlpi_phdr + object->dlpi_phnum; part++) {
		if (part->p_type == PT_LOAD)
			mlock((const void *)(object->dlpi_addr + part->p_vaddr),
			      part->p_filesz); // NOLINT(performance-no-int-to-ptr)
	}
	return 1;
}

void
priority_claim(void)
{
	/* A page that was never read, or that an emulator pushed out, would be read in a frame. */
	dl_iterate_phdr(lock_program, NULL);
	mlockall(MCL_CURRENT | MCL_ONFAULT);
	/* Threads and programs that start later get an ordinary priority. */
	sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK,
			   &(struct sched_param){ .sched_priority = PRIORITY });
}
