#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "host/live_status.h"
#include "host/loop.h"
#include "store/store.h"

constexpr useconds_t POLL_US = 500000;

static enum cli_status
conclude(const struct self_test *test)
{
	if (test->phase == SELF_TEST_REFUSED)
		return cli_error(CLI_FAILED, "somebody is using the cabinet; try again later");
	if (test->phase != SELF_TEST_DONE)
		return cli_error(CLI_FAILED, "the self-test was stopped before its end");
	self_test_print(test, stdout);
	if (test->health.no_picture)
		return cli_error(CLI_FAILED, "there was no picture; `flipcade doctor` says why");
	return CLI_OK;
}

static enum cli_status
test_running_cabinet(const char *folder, struct live_status *live)
{
	const struct self_test *test = &live->self_test;
	const uint32_t requests = test->requests;
	const pid_t cabinet = live->process;

	if (kill(cabinet, SIGUSR1) != 0)
		return cli_error(CLI_FAILED, "cannot signal the cabinet: %s", strerror(errno));
	while (test->requests == requests || !self_test_is_over(test)) {
		usleep(POLL_US);
		if (!live_status_ask(folder, live) || live->process != cabinet)
			return cli_error(CLI_FAILED, "the cabinet stopped during the self-test");
	}
	return conclude(test);
}

static enum cli_status
self_test(const struct cli_arguments *arguments)
{
	static struct live_status live;
	static struct self_test test;
	char folder[STORE_PATH_SIZE];

	fputs("flipcade: the self-test takes a minute\n", stderr);
	store_folder(folder, arguments->data, STORE_READ);
	if (live_status_ask(folder, &live))
		return test_running_cabinet(folder, &live);
	if (loop_run(&(struct loop_options){ .config = arguments->config,
					     .data = arguments->data,
					     .self_test = &test }) != 0)
		return CLI_FAILED;
	return conclude(&test);
}

const struct command self_test_command = {
	.name = "self-test",
	.summary = "Play each game's busiest scene on the screen, and report times and lag",
	.details =
		"A cabinet that is running does the test itself, if nobody is using it. The report holds\n"
		"nothing private, and can go in a bug report.",
	.run = self_test,
};
