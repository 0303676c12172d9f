/*
 * Keeps the scheduler and the disk from holding up the frame thread, which claims and reviews its
 * priority. What the system does not allow is left as it was.
 */
#pragma once

#include <stdint.h>
#include <sys/types.h>

struct priority {
	bool real_time;
	int32_t most_percent;
	int64_t reviewed_ns, used_ns;
};

void priority_claim(struct priority *priority, int64_t now_ns);
/* Call a few times a second. A thread that cannot keep up loses its priority until it can. */
void priority_review(struct priority *priority, int64_t now_ns);

/* For another process to ask what the system granted to a running cabinet. */
bool priority_has_real_time(pid_t cabinet);
bool priority_has_locked_memory(pid_t cabinet);
