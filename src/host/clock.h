/* What the loops need of the clock besides the time. */
#pragma once

#include "base/clock.h"

/* How long it is until `deadline_ns`, or zero if that has passed. */
static inline struct timespec
clock_until(int64_t deadline_ns)
{
	const int64_t left = deadline_ns - clock_now_ns();

	if (left <= 0)
		return (struct timespec){};
	return (struct timespec){ (time_t)(left / NS_PER_SECOND), (long)(left % NS_PER_SECOND) };
}

/* A seed that differs from one start to the next, even on a board with no battery clock. */
static inline uint32_t
clock_seed(void)
{
	return (uint32_t)clock_now_ns() ^ (uint32_t)time(nullptr);
}
