/* What another process can learn of a cabinet that may be running on this machine. */
#pragma once

#include <sys/types.h>

#include "host/notifier.h"

struct service_state {
	char active[32];  /* systemd's word, such as "active" or "failed"; empty with no systemd */
	char enabled[32]; /* "enabled" or "disabled"; empty if it is not installed */
	char status[NOTIFIER_STATUS_SIZE];
	pid_t pid; /* of a cabinet that runs as the service or by hand; 0 if none does */
};

struct service_state service_state_read(void);
