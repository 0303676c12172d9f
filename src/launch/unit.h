/* Runs a command in flipcade-program@.service, by way of its socket. The calls mirror child.h. */
#pragma once

#include "launch/command_line.h"

#define UNIT_USER "flipcade-program"

struct unit {
	int socket;
	enum launch_state state;
	uint64_t give_up_us; /* or 0 */
	bool ending;
};

/* Only a `raw` program may open the real controls. */
struct launch_report unit_start(struct unit *unit, const struct command_line *line, bool raw);
void unit_end(struct unit *unit);
struct launch_report unit_poll(struct unit *unit);
