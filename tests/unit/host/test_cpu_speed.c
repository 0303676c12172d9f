#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "host/cpu_speed.h"
#include "host/sensors.h"
#include "tests/unit/testing.h"

#define PATIENCE_MS 60000

static const char *const files[][2] = {
	{ "policy0/cpuinfo_min_freq", "600000" },
	{ "policy0/cpuinfo_max_freq", "1500000" },
	{ "policy0/scaling_min_freq", "600000" },
};

static void
expect_minimum(const char *wanted)
{
	char line[32] = "";

	for (int32_t i = 0; i < PATIENCE_MS && strcmp(line, wanted) != 0; i++) {
		usleep(1000);
		sensors_read_line("policy0/scaling_min_freq", line, sizeof(line));
	}
	assert_string_equal(line, wanted);
}

TEST(the_speed_is_held_while_awake_and_let_go_in_sleep_and_at_the_end)
{
	char folder[] = "/tmp/flipcade-cpufreq-XXXXXX";

	assert_non_null(mkdtemp(folder));
	assert_int_equal(chdir(folder), 0);
	assert_int_equal(mkdir("policy0", 0700), 0);
	for (int32_t i = 0; i < COUNT_OF(files); i++) {
		FILE *file = fopen(files[i][0], "we");

		assert_non_null(file);
		fprintf(file, "%s\n", files[i][1]);
		fclose(file);
	}

	struct cpu_speed *speed = cpu_speed_start(folder);

	cpu_speed_hold(speed, true);
	expect_minimum("1500000");
	cpu_speed_hold(speed, false);
	expect_minimum("600000");
	cpu_speed_hold(speed, true);
	expect_minimum("1500000");
	cpu_speed_stop(speed);
	expect_minimum("600000");

	for (int32_t i = 0; i < COUNT_OF(files); i++)
		unlink(files[i][0]);
	rmdir("policy0");
	rmdir(folder);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_speed_is_held_while_awake_and_let_go_in_sleep_and_at_the_end),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
