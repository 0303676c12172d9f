#include "launch/unit.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fault.h"
#include "launch/child.h"

#define START_PATIENCE_US 15000000
#define END_PATIENCE_US (LAUNCH_SAVE_SECONDS * 1000000 + 600000)

struct launch_report
unit_start(struct unit *unit, const struct command_line *line, bool raw)
{
	struct sockaddr_un address = { .sun_family = AF_UNIX };

	snprintf(address.sun_path, sizeof(address.sun_path), "/run/flipcade-program-%s.socket",
		 raw ? "input" : "games");
	*unit = (struct unit){
		.socket = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0),
		.give_up_us = clock_now_us() + START_PATIENCE_US,
	};
	if (unit->socket >= 0 &&
	    connect(unit->socket, (const struct sockaddr *)&address, sizeof(address)) == 0 &&
	    send(unit->socket, line, sizeof(*line), MSG_NOSIGNAL) >= 0)
		return (struct launch_report){ .state = LAUNCH_STARTING };

	const struct launch_report report =
		launch_failure("cannot reach %s: %s", address.sun_path, strerror(errno));

	if (unit->socket >= 0)
		close(unit->socket);
	return report;
}

void
unit_end(struct unit *unit)
{
	if (unit->ending)
		return;
	unit->ending = true;
	unit->give_up_us = clock_now_us() + END_PATIENCE_US;
	shutdown(unit->socket, SHUT_WR);
}

static struct launch_report
judge_silence(const struct unit *unit)
{
	if (unit->state == LAUNCH_STARTING)
		return launch_failure("flipcade-program@.service did not start");
	if (unit->ending)
		return (struct launch_report){ .state = LAUNCH_FINISHED };
	return (struct launch_report){ .state = LAUNCH_CRASHED,
				       .cause = FAULT("its unit was stopped") };
}

struct launch_report
unit_poll(struct unit *unit)
{
	struct launch_report report;
	const bool patient = !unit->give_up_us || clock_now_us() < unit->give_up_us;
	const ssize_t size = recv(unit->socket, &report, sizeof(report), 0);

	if (size < 0 && errno == EAGAIN && patient)
		return (struct launch_report){ .state = unit->state };
	if (size != sizeof(report) || report.state < LAUNCH_RUNNING || report.state > LAUNCH_FAILED)
		report = judge_silence(unit);
	report.cause[sizeof(report.cause) - 1] = '\0';
	unit->state = report.state;
	if (!unit->ending)
		unit->give_up_us = 0;
	if (launch_is_over(report.state))
		close(unit->socket);
	return report;
}

static bool
has_hung_up(int cabinet, int timeout_ms)
{
	return poll(&(struct pollfd){ .fd = cabinet, .events = POLLRDHUP }, 1, timeout_ms) > 0;
}

static struct launch_report
supervise(int cabinet, struct command_line *line)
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

bool
unit_serve(int listener)
{
	static struct command_line line;
	struct launch_report report =
		launch_failure("the cabinet must be restarted after an upgrade");
	const int cabinet = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);

	if (cabinet < 0)
		return false;
	if (recv(cabinet, &line, sizeof(line), MSG_TRUNC) == sizeof(line) &&
	    command_line_is_whole(&line))
		report = has_hung_up(cabinet, 0) ? launch_failure("it was ended before it started")
						 : supervise(cabinet, &line);
	send(cabinet, &report, sizeof(report), MSG_NOSIGNAL);
	close(cabinet);
	return true;
}
