/*
 * Runs a command in flipcade-program@.service. The cabinet sends one command line over the unit's
 * socket and gets reports back. It ends the program by shutting its side of the connection, so a
 * cabinet that has died ends it too.
 */
#pragma once

#include "launch/command_line.h"

#define UNIT_USER "flipcade-program"

struct unit {
	int socket;
	enum launch_state state;
	uint64_t give_up_us; /* or 0 */
	bool ending;
};

/* The cabinet's side, which mirrors child.h. Only a `raw` program may open the real controls. */
struct launch_report unit_start(struct unit *unit, const struct command_line *line, bool raw);
void unit_end(struct unit *unit);
struct launch_report unit_poll(struct unit *unit);

/* The unit's side: runs one program to its end. False, with errno, if no connection could be had.
 */
bool unit_serve(int listener);
