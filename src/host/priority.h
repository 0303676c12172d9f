/*
 * Keeps the scheduler and the disk from holding up the frame thread, which makes both calls. What
 * the system does not allow is left as it was.
 */
#pragma once

#include <stdint.h>

struct priority {
	bool real_time;
	int32_t most_percent;
	int64_t reviewed_ns, used_ns;
};

void priority_claim(struct priority *priority, int64_t now_ns);
/* Call a few times a second. A thread that cannot keep up loses its priority until it can. */
void priority_review(struct priority *priority, int64_t now_ns);
