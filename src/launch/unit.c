#include "launch/unit.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/clock.h"
#include "launch/child.h"

#define START_PATIENCE_US 15000000
#define END_PATIENCE_US 1600000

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
	return (struct launch_report){ LAUNCH_CRASHED, "its unit was stopped" };
}

struct launch_report
unit_poll(struct unit *unit)
{
	struct launch_report report;
	const ssize_t size = recv(unit->socket, &report, sizeof(report), 0);
	const bool patient = !unit->give_up_us || clock_now_us() < unit->give_up_us;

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
