#include "link/server.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"

#define SPARE_PEERS 32 /* so that a cabinet past the limit can be told so */

struct server *
server_open(const struct link_key *key, const struct server_options *options)
{
	struct server *server = calloc(1, sizeof(*server));

	if (!server)
		return nullptr;
	server->answerer.fd = -1;
	server->wire =
		wire_listen(key, options->address, options->max_matches * GAME_SEATS + SPARE_PEERS);
	if (server->wire)
		server->relay = relay_create(key, options->max_matches, wire_send, server->wire);
	if (!server->relay || (options->address.host == 0 &&
			       !answerer_open(&server->answerer, key, options->link_port,
					      wire_port(server->wire), options->runs_alone))) {
		server_close(server);
		return nullptr;
	}
	server->fds[0] = wire_fd(server->wire);
	server->fds[1] = server->answerer.fd;
	return server;
}

void
server_close(struct server *server)
{
	if (!server)
		return;
	if (server->answerer.fd >= 0)
		close(server->answerer.fd);
	relay_destroy(server->relay);
	wire_close(server->wire);
	free(server);
}

static void
take_packet(void *context, uint32_t address, const struct packet *packet)
{
	relay_receive(context, address, packet, (int64_t)clock_now_us());
}

int
server_step(struct server *server)
{
	if (server->answerer.fd >= 0)
		answerer_step(&server->answerer);
	wire_receive(server->wire, take_packet, server->relay);

	const int64_t now_us = (int64_t)clock_now_us();
	const int64_t next_us = relay_step(server->relay, now_us);

	wire_flush(server->wire);
	return (int)((next_us - now_us + 999) / 1000);
}
