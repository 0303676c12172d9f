/*
 * Sticks, backups, the clock and the time zone, as the cabinet knows them. A page asks for one
 * thing at a time, and the machine has it done on another thread. Nothing here waits.
 */
#pragma once

#include <stddef.h>

#include "base/sticks.h"
#include "helper/request.h"

constexpr int32_t HELPER_MAX_BACKUPS = 64;
constexpr size_t HELPER_MAX_EXPORT = 256 * 1024;

struct found_backup {
	int32_t stick; /* its index */
	enum backup_scope scope;
	char name[HELPER_NAME_SIZE];
};

struct stick_survey {
	int32_t stick_count, backup_count;
	struct stick sticks[STICKS_MAX];
	struct found_backup backups[HELPER_MAX_BACKUPS]; /* each stick's, newest first */
};

struct helper_port {
	/* From the cabinet, which leaves the request and the export alone while it is busy. */
	bool wants_survey; /* set it on each tick that shows the sticks */
	struct helper_request request;
	char export[HELPER_MAX_EXPORT];
	size_t export_size;
	bool busy; /* the cabinet sets it, and the machine clears it */

	/* From the machine. */
	enum helper_result result; /* of the last request, once it is no longer busy */
	struct stick_survey survey;
	bool restored; /* a restore is ready, and the next start takes it up */
};

/*
 * Returns false, and does nothing, while the port is busy. HELPER_BACK_UP and HELPER_RESTORE stand
 * for the whole of each, and HELPER_ADD_GAMES and HELPER_FINISH are only the machine's.
 */
static inline bool
helper_port_ask(struct helper_port *port, const struct helper_request *request)
{
	if (port->busy)
		return false;
	port->request = *request;
	port->busy = true;
	return true;
}
