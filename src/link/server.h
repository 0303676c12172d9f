/* A relay on the network, inside a cabinet or as `flipcade relay`. */
#pragma once

#include "link/discovery.h"
#include "link/relay.h"

#define SERVER_FDS 2

struct server_options {
	struct wire_address address; /* on every address, it also answers seekers */
	uint16_t link_port;
	int32_t max_matches;
	bool runs_alone;
};

struct server {
	struct wire *wire;
	struct relay *relay;
	struct answerer answerer;
	int fds[SERVER_FDS]; /* to wait on; -1 for one not in use */
};

/* Returns nullptr with errno set. */
struct server *server_open(const struct link_key *key, const struct server_options *options);
void server_close(struct server *server);
/* Does what is due, without waiting. Returns the milliseconds until more is. */
int server_step(struct server *server);
