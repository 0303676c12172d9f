/* What another process can learn of a cabinet that may be running on this machine. */
#pragma once

#include "host/notifier.h"

struct service_state {
	char active[32];  /* systemd's word, such as "active" or "failed"; empty with no systemd */
	char enabled[32]; /* "enabled" or "disabled"; empty if it is not installed */
	char status[NOTIFIER_STATUS_SIZE];
	bool running; /* as the service or by hand */
};

struct service_state service_state_read(void);
