/*
 * What the self-test measures while each game's busiest scene is on the real display, and its
 * report. The service menu's page plays the scenes; the host adds the time of every frame.
 */
#pragma once

#include <stdio.h>

#include "cabinet/health.h"
#include "games/registry.h"

enum self_test_phase : int32_t {
	SELF_TEST_IDLE,
	SELF_TEST_WANTED, /* by `flipcade self-test` */
	SELF_TEST_RUNNING,
	SELF_TEST_DONE,
	SELF_TEST_STOPPED,
	SELF_TEST_REFUSED, /* somebody was using the cabinet */
};

/* On the monotonic clock. */
struct drawn_frame {
	int64_t start_ns; /* when its input was read */
	int64_t written_ns;
	int64_t last_flip_ns; /* when the display began to show the frame before it */
};

struct self_test_scene {
	int64_t frames, work_ns, worst_work_ns;
	int64_t lags, lag_ns;
	uint64_t missed_flips, underruns;
};

struct self_test {
	enum self_test_phase phase;
	uint32_t requests; /* counts those from outside the menu */
	int32_t game;
	bool measuring;
	int64_t earlier_starts_ns[2]; /* of the last frame, and of the one before */
	struct self_test_scene scenes[REGISTRY_MAX_GAMES];

	/* As they were at the end. */
	struct cabinet_health health;
	int32_t canvas_width, canvas_height;
};

/* In milliseconds; each is 0 if nothing was measured. */
struct self_test_times {
	double frame, worst_frame, lag;
};

static inline bool
self_test_is_over(const struct self_test *test)
{
	return test->phase >= SELF_TEST_DONE;
}

/* From outside the menu. A test that is under way goes on. */
void self_test_request(struct self_test *test);
/* Starts and ends the measuring of `test->game`. */
void self_test_begin_scene(struct self_test *test, const struct cabinet_health *health);
void self_test_end_scene(struct self_test *test, const struct cabinet_health *health);
void self_test_add_frame(struct self_test *test, const struct drawn_frame *frame);

struct self_test_times self_test_times(const struct self_test_scene *scene);
/* In English, for a bug report. It holds nothing that names the cabinet or its owner. */
void self_test_print(const struct self_test *test, FILE *out);
