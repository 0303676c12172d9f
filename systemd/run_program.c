/*
 * The main process of flipcade-program@.service, with the unit's socket as its standard input. It
 * takes one command line from the cabinet, runs it and reports back. The cabinet ends the program
 * by shutting its side of the connection, so a cabinet that has died ends it too.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "launch/child.h"

static bool
is_whole(const struct command_line *line)
{
	int32_t ends = 0;

	for (size_t i = 0; i < sizeof(line->words); i++)
		ends += line->words[i] == '\0';
	return line->count > 0 && line->count <= COMMAND_LINE_MAX_WORDS && line->count <= ends &&
	       line->directory[sizeof(line->directory) - 1] == '\0';
}

static bool
has_hung_up(int cabinet, int timeout_ms)
{
	return poll(&(struct pollfd){ .fd = cabinet, .events = POLLRDHUP }, 1, timeout_ms) > 0;
}

static struct launch_report
run(int cabinet, struct command_line *line)
{
	struct child child;
	struct launch_report report = child_start(&child, line);

	if (!launch_is_over(report.state))
		send(cabinet, &report, sizeof(report), MSG_NOSIGNAL);
	while (!launch_is_over(report.state)) {
		if (child.ending_us)
			usleep(CHILD_POLL_MS * 1000);
		else if (has_hung_up(cabinet, CHILD_POLL_MS))
			child_end(&child);
		report = child_poll(&child);
	}
	return report;
}

int
main(void)
{
	static struct command_line line;
	struct launch_report report =
		launch_failure("the cabinet must be restarted after an upgrade");
	const int cabinet = accept4(STDIN_FILENO, nullptr, nullptr, SOCK_CLOEXEC);

	if (cabinet < 0) {
		perror("run-program: only flipcade-program@.socket can start this");
		return EXIT_FAILURE;
	}
	if (recv(cabinet, &line, sizeof(line), MSG_TRUNC) == sizeof(line) && is_whole(&line))
		report = has_hung_up(cabinet, 0) ? launch_failure("it was ended before it started")
						 : run(cabinet, &line);
	send(cabinet, &report, sizeof(report), MSG_NOSIGNAL);
	return EXIT_SUCCESS;
}
