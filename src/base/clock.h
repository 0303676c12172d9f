/* The clock that input events, flips and deadlines share. */
#pragma once

#include <stdint.h>
#include <time.h>

#define NS_PER_US INT64_C(1000)
#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

static inline uint64_t
clock_now_us(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static inline int64_t
clock_now_ns(void)
{
	return (int64_t)clock_now_us() * NS_PER_US;
}

/* The processor time that the calling thread has used. */
static inline int64_t
clock_thread_ns(void)
{
	struct timespec used;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
	return used.tv_sec * NS_PER_SECOND + used.tv_nsec;
}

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
