#include "link/network.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/mailbox.h"
#include "base/maths.h"
#include "base/ring.h"
#include "base/worker.h"
#include "link/server.h"

#define QUEUED_PACKETS 64
#define OWN_RELAY_MATCHES 16
#define IDLE_MS 100
#define RETRY_US LINK_MS(5000)
#define LINGER_US LINK_MS(1000)

struct network {
	struct ring *outgoing, *incoming;
	struct mailbox *changes; /* of struct link_settings */
	struct worker *worker;
	atomic_bool held;

	/* Only the network thread uses the rest. */
	struct link_settings settings;
	struct link_key key;
	struct server *server;
	struct seeker seeker;
	struct wire *wire;
	struct wire_address relay;
	int64_t retry_us;
	bool complained;
};

static void
complain(struct network *network, const char *subject, const char *cause)
{
	if (!network->complained)
		fprintf(stderr, "flipcade: link: %s: %s\n", subject, cause);
	network->complained = true;
}

static void
close_sockets(struct network *network)
{
	wire_close(network->wire);
	if (network->server)
		close(network->seeker.fd);
	server_close(network->server);
	network->wire = nullptr;
	network->server = nullptr;
}

static void
dial(struct network *network, struct wire_address relay)
{
	if (network->wire && relay.host == network->relay.host && relay.port == network->relay.port)
		return;
	wire_close(network->wire);
	network->relay = relay;
	network->wire = wire_dial(&network->key, relay);
	if (network->wire)
		ring_push(network->incoming, &(struct packet){});
	else
		complain(network, "cannot open a socket", strerror(errno));
}

static void
dial_by_name(struct network *network)
{
	struct wire_address relay;
	const char *cause =
		wire_resolve(&relay, network->settings.relay, (uint16_t)network->settings.port);

	if (cause)
		complain(network, network->settings.relay, cause);
	else
		dial(network, relay);
}

/* If another relay on this machine has the port, ours takes any: seekers are told which. */
static void
join_the_lan(struct network *network, int64_t now_us)
{
	const uint16_t port = (uint16_t)network->settings.port;
	struct server_options options = { { 0, port }, port, OWN_RELAY_MATCHES, false };

	network->server = server_open(&network->key, &options);
	options.address.port = 0;
	if (!network->server)
		network->server = server_open(&network->key, &options);
	if (network->server && seeker_open(&network->seeker, &network->key, port, now_us))
		return;
	complain(network, "cannot look for cabinets", strerror(errno));
	server_close(network->server);
	network->server = nullptr;
}

/* A name is looked up again while its relay is silent, since it may have moved. */
static void
find_relay(struct network *network, int64_t now_us)
{
	if (network->settings.key[0] && !network->server && now_us >= network->retry_us) {
		network->retry_us = now_us + RETRY_US;
		if (network->settings.relay[0])
			dial_by_name(network);
		else
			join_the_lan(network, now_us);
	}
	if (network->server && seeker_step(&network->seeker, now_us) && !network->held)
		dial(network, network->seeker.relay);
}

static void
take_packet(void *context, [[maybe_unused]] uint32_t address, const struct packet *packet)
{
	struct network *network = context;

	network->retry_us = (int64_t)clock_now_us() + RETRY_US;
	ring_push(network->incoming, packet);
}

static void
carry_packets(struct network *network)
{
	struct packet packet;

	while (ring_pop(network->outgoing, &packet))
		if (network->wire)
			wire_send(network->wire, 0, &packet);
	if (network->wire)
		wire_receive(network->wire, take_packet, network);
}

static void
take_changes(struct network *network)
{
	if (!mailbox_collect(network->changes))
		return;
	close_sockets(network);
	network->settings = *(const struct link_settings *)mailbox_value(network->changes);
	link_key_derive(&network->key, network->settings.key);
	network->retry_us = 0;
	network->complained = false;
}

/* Returns false once the thread should stop. */
static bool
serve_and_sleep(struct network *network, struct worker *worker)
{
	const struct server *server = network->server;
	const int fds[] = { network->wire ? wire_fd(network->wire) : -1,
			    server ? network->seeker.fd : -1, server ? server->fds[0] : -1,
			    server ? server->fds[1] : -1 };
	const int idle_ms = network->settings.key[0] ? IDLE_MS : WORKER_FOREVER;

	return worker_sleep(worker, fds, COUNT_OF(fds),
			    server ? server_step(network->server) : idle_ms);
}

/* The other cabinets of a match that has just ended here may still lack its last turns. */
static void
linger(struct network *network, struct worker *worker)
{
	const uint64_t until_us = clock_now_us() + LINGER_US;

	carry_packets(network);
	while (network->server && relay_matches_in_play(network->server->relay) > 0 &&
	       clock_now_us() < until_us)
		worker_sleep(worker, network->server->fds, SERVER_FDS,
			     server_step(network->server));
}

static void
run(struct worker *worker, void *context)
{
	struct network *network = context;

	do {
		take_changes(network);
		find_relay(network, (int64_t)clock_now_us());
		carry_packets(network);
	} while (serve_and_sleep(network, worker));
	linger(network, worker);
	close_sockets(network);
}

struct network *
network_create(void)
{
	struct network *network = calloc(1, sizeof(*network));

	if (!network)
		return nullptr;
	network->outgoing = ring_create(QUEUED_PACKETS, sizeof(struct packet));
	network->incoming = ring_create(QUEUED_PACKETS, sizeof(struct packet));
	network->changes = mailbox_create(sizeof(struct link_settings));
	if (network->outgoing && network->incoming && network->changes)
		network->worker = worker_start("link", run, network);
	if (!network->worker) {
		network_destroy(network);
		return nullptr;
	}
	return network;
}

void
network_destroy(struct network *network)
{
	if (!network)
		return;
	worker_stop(network->worker);
	ring_destroy(network->outgoing);
	ring_destroy(network->incoming);
	mailbox_destroy(network->changes);
	free(network);
}

void
network_configure(struct network *network, const struct link_settings *settings)
{
	mailbox_put(network->changes, settings);
	worker_wake(network->worker);
}

void
network_hold(struct network *network, bool held)
{
	network->held = held;
}

void
network_send(void *context, [[maybe_unused]] uint32_t address, const struct packet *packet)
{
	struct network *network = context;

	ring_push(network->outgoing, packet);
	worker_wake(network->worker);
}

bool
network_receive(struct network *network, struct packet *packet)
{
	return ring_pop(network->incoming, packet);
}
