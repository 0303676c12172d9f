/*
 * What a running cabinet tells `flipcade status`, through a socket that is named after its data
 * folder. Only root and the cabinet's own user are answered, and nothing is read from them.
 */
#pragma once

#include <sys/types.h>

#include "cabinet/cabinet.h"

struct live_status {
	char screen[16], game[64], title[256], notice[256];
	int32_t credits;
	struct cabinet_health health;
	struct self_test self_test;
	pid_t process;
	int64_t made_ns; /* on the monotonic clock */
};

struct status_server;

/* Returns nullptr with errno set. */
struct status_server *status_server_start(const char *folder);
/* Takes nullptr. */
void status_server_stop(struct status_server *server);
/* Never waits. While `publishes` is true, a file asks systemd to run flipcade-publish.service. */
void status_server_set(struct status_server *server, const struct cabinet_status *status,
		       const struct cabinet_health *health, const struct self_test *self_test,
		       bool publishes);

/* Returns false if no cabinet runs with that folder, or its frames have stopped. */
bool live_status_ask(const char *folder, struct live_status *status);
