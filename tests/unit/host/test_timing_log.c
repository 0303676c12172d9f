#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "games/kit/plain.h"
#include "base/clock.h"
#include "host/timing_log.h"
#include "tests/unit/testing.h"

#define MS NS_PER_MS

struct written {
	char rows[1024], summary[256];
};

static struct written
log_frames(const struct frame_times *frames, int32_t count)
{
	struct written written = {};
	char path[] = "/tmp/flipcade-timing-XXXXXX";
	FILE *file = fdopen(mkstemp(path), "r");
	FILE *summary = fmemopen(written.summary, sizeof(written.summary), "w");
	struct timing_log *log = timing_log_open(path);

	unlink(path);
	for (int32_t i = 0; i < count; i++)
		timing_log_add(log, &frames[i]);
	assert_true(timing_log_close(log, summary));
	assert_non_null(fgets(written.rows, sizeof(written.rows), file));
	written.rows[fread(written.rows, 1, sizeof(written.rows) - 1, file)] = '\0';
	fclose(file);
	fclose(summary);
	return written;
}

static struct frame_times
shown_frame(int64_t start_ns, int64_t input_ns, int64_t last_flip_ns)
{
	return (struct frame_times){
		.start_ns = start_ns,
		.last_flip_ns = last_flip_ns,
		.ticks = 1,
		.input_ns = input_ns,
		.ticked_ns = start_ns + MS,
		.drawn_ns = start_ns + 2 * MS,
		.committed_ns = start_ns + 3 * MS,
		.written_ns = start_ns + 7 * MS,
	};
}

TEST(lag_runs_from_the_input_to_the_flip_that_shows_it)
{
	const struct frame_times frames[] = {
		shown_frame(100 * MS, 96 * MS, 88 * MS),
		shown_frame(116 * MS, 0, 105 * MS),
	};
	const struct written written = log_frames(frames, COUNT_OF(frames));

	assert_string_equal(written.rows,
			    "0,1,100000,101000,102000,103000,105000,96000,3000,9000,0,107000\n"
			    "1,1,116000,117000,118000,119000,,,3000,,0,123000\n");
	assert_non_null(strstr(written.summary, "frame time: mean 7.00 ms"));
	assert_non_null(strstr(written.summary, "input to flip: mean 9.00 ms"));
}

TEST(input_taken_during_a_late_flip_counts_against_the_next)
{
	const struct frame_times frames[] = {
		shown_frame(100 * MS, 0, 88 * MS),
		{ .start_ns = 116 * MS, .flipping = true, .ticks = 1, .input_ns = 110 * MS },
		shown_frame(133 * MS, 130 * MS, 121 * MS),
		shown_frame(150 * MS, 0, 138 * MS),
	};
	const struct written written = log_frames(frames, COUNT_OF(frames));

	assert_non_null(strstr(written.rows, "0,1,100000,101000,102000,103000,121000,,"));
	assert_non_null(strstr(written.rows, "1,2,133000,134000,135000,136000,138000,110000,"));
}

TEST(a_full_disk_is_an_error)
{
	struct timing_log *log = timing_log_open("/dev/full");

	assert_false(timing_log_close(log, stdout));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(lag_runs_from_the_input_to_the_flip_that_shows_it),
		cmocka_unit_test(input_taken_during_a_late_flip_counts_against_the_next),
		cmocka_unit_test(a_full_disk_is_an_error),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
