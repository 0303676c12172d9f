#include "cabinet/self_test.h"

#include <string.h>

#include "tests/unit/testing.h"

constexpr int64_t MS = 1000000;

/* Input is read every 16 ms, and each frame is on the screen 5 ms after its reading. */
static void
add_frames(struct self_test *test, int64_t first, int64_t count, int64_t work_ms)
{
	for (int64_t frame = first; frame < first + count; frame++)
		self_test_add_frame(
			test, &(struct drawn_frame){ .start_ns = frame * 16 * MS,
						     .written_ns = (frame * 16 + work_ms) * MS,
						     .last_flip_ns = ((frame - 1) * 16 + 5) * MS });
}

TEST(a_scene_counts_only_its_own_frames_and_faults)
{
	struct self_test test = {};
	char report[1024] = "";
	FILE *out = fmemopen(report, sizeof(report), "w");

	add_frames(&test, 1, 10, 9);
	self_test_begin_scene(&test, &(struct cabinet_health){ .missed_flips = 7, .underruns = 1 });
	add_frames(&test, 11, 99, 2);
	add_frames(&test, 110, 1, 4);
	self_test_end_scene(&test, &(struct cabinet_health){ .missed_flips = 10,
							     .underruns = 3,
							     .board = "Raspberry Pi 4" });
	add_frames(&test, 111, 10, 9);
	self_test_print(&test, out);
	fclose(out);
	assert_non_null(strstr(report, "Board: Raspberry Pi 4\n"));
	assert_non_null(strstr(report, "\nbricks     100   2.0   4.0  13.0      3         2\n"));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_scene_counts_only_its_own_frames_and_faults),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
