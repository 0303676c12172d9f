#include "link/wire.h"

#include <enet/enet.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"

#define SILENCE_US LINK_MS(3000)
#define RESEND_MS 100
#define NEVER_MS UINT32_MAX
#define MAX_PACKETS_AT_ONCE 4096
#define LOOPBACK_NET 127

struct wire {
	ENetHost *host;
	struct link_key key;
	bool dials;
	ENetAddress far_end;
	int64_t heard_us[]; /* for each peer; 0 while its slot is free */
};

/* ENet's checksum callback takes no context. */
static thread_local const struct wire *wire_in_use;

/*
 * The checksum covers the direction too. Otherwise ENet would accept a datagram that was bounced
 * back to its sender, and then drop the other end's real one of that number as a duplicate.
 */
static enet_uint32
keyed_checksum(const ENetBuffer *buffers, size_t count)
{
	uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU + 16], hash[crypto_shorthash_BYTES];
	enet_uint32 checksum;
	const bool sending = buffers == wire_in_use->host->buffers;
	size_t size = 1;

	datagram[0] = sending == wire_in_use->dials ? SEAL_CABINET : SEAL_RELAY;
	for (size_t i = 0; i < count && buffers[i].dataLength <= sizeof(datagram) - size; i++) {
		memcpy(datagram + size, buffers[i].data, buffers[i].dataLength);
		size += buffers[i].dataLength;
	}
	crypto_shorthash(hash, datagram, size, wire_in_use->key.checksum);
	memcpy(&checksum, hash, sizeof(checksum));
	return checksum;
}

const char *
wire_resolve(struct wire_address *address, const char *text, uint16_t usual_port)
{
	const char *colon = strchrnul(text, ':');
	ENetAddress found = { .host = ENET_HOST_ANY };
	int64_t port = usual_port;
	char host[256];

	snprintf(host, sizeof(host), "%.*s", (int)(colon - text), text);
	if (*colon && !text_to_integer(colon + 1, 0, UINT16_MAX, &port))
		return "it must be HOST:PORT, with an IPv4 host and a port up to 65535";
	if (host[0] && enet_address_set_host(&found, host) < 0)
		return "no host has that name";
	*address = (struct wire_address){ found.host, (uint16_t)port };
	return nullptr;
}

bool
wire_is_loopback(struct wire_address address)
{
	return ENET_NET_TO_HOST_32(address.host) >> 24 == LOOPBACK_NET;
}

static struct wire *
create(const struct link_key *key, const ENetAddress *address, int32_t peers)
{
	struct wire *wire = calloc(1, sizeof(*wire) + (size_t)peers * sizeof(*wire->heard_us));

	if (!wire)
		return nullptr;
	enet_initialize();
	wire->key = *key;
	wire->host = enet_host_create(address, (size_t)peers, 1, 0, 0);
	if (!wire->host) {
		free(wire);
		return nullptr;
	}
	fcntl(wire->host->socket, F_SETFD, FD_CLOEXEC);
	wire->host->checksum = keyed_checksum;
	wire->host->maximumPacketSize = PACKET_MAX_SIZE;
	wire->host->maximumWaitingData = 64 * PACKET_MAX_SIZE;
	return wire;
}

struct wire *
wire_listen(const struct link_key *key, struct wire_address address, int32_t peers)
{
	return create(key, &(ENetAddress){ address.host, address.port }, peers);
}

struct wire *
wire_dial(const struct link_key *key, struct wire_address address)
{
	const ENetAddress near_end = {
		wire_is_loopback(address) ? ENET_HOST_TO_NET_32(INADDR_LOOPBACK) : ENET_HOST_ANY, 0
	};
	struct wire *wire = create(key, &near_end, 1);

	if (wire) {
		wire->dials = true;
		wire->far_end = (ENetAddress){ address.host, address.port };
	}
	return wire;
}

void
wire_close(struct wire *wire)
{
	if (!wire)
		return;
	wire_flush(wire);
	if (wire->dials)
		enet_peer_disconnect_now(wire->host->peers, 0);
	enet_host_destroy(wire->host);
	free(wire);
}

int
wire_fd(const struct wire *wire)
{
	return wire->host->socket;
}

uint16_t
wire_port(const struct wire *wire)
{
	return wire->host->address.port;
}

void
wire_send(void *context, uint32_t address, const struct packet *packet)
{
	const struct wire *wire = context;
	ENetPacket *sent =
		enet_packet_create(packet->bytes, packet->size, ENET_PACKET_FLAG_UNSEQUENCED);

	if (sent && enet_peer_send(&wire->host->peers[address], 0, sent) < 0)
		enet_packet_destroy(sent);
}

void
wire_flush(struct wire *wire)
{
	wire_in_use = wire;
	enet_host_flush(wire->host);
}

/*
 * ENet judges a peer by its pings alone, so a few lost ones would end a connection that is full of
 * packets; watch_peer() judges it instead. ENet would also discard packets when the round trip
 * grew.
 */
static void
tune(ENetPeer *peer)
{
	enet_peer_timeout(peer, 0, NEVER_MS, NEVER_MS);
	enet_peer_ping_interval(peer, NEVER_MS);
	peer->packetThrottleDeceleration = 0;
}

/* ENet waits half a second, then twice as long each time: seconds in all on a lossy network. */
static void
repeat_handshake_soon(ENetPeer *peer)
{
	if (peer->state == ENET_PEER_STATE_CONNECTED ||
	    enet_list_empty(&peer->sentReliableCommands))
		return;

	ENetOutgoingCommand *unanswered = enet_list_front(&peer->sentReliableCommands);

	unanswered->roundTripTimeout = RESEND_MS;
	peer->nextTimeout = unanswered->sentTime + RESEND_MS;
}

/* Drops a silent peer. A live one is heard several times a second. */
static void
watch_peer(ENetPeer *peer, int64_t *heard_us, int64_t now_us)
{
	if (*heard_us == 0)
		*heard_us = now_us;
	if (now_us - *heard_us > SILENCE_US)
		enet_peer_disconnect_now(peer, 0);
	if (peer->state == ENET_PEER_STATE_DISCONNECTED)
		*heard_us = 0;
	else
		repeat_handshake_soon(peer);
}

static void
deliver(const ENetEvent *event, packet_fn *take, void *context)
{
	struct packet packet;

	packet.size = event->packet->dataLength;
	if (packet.size > 0 && packet.size <= PACKET_MAX_SIZE) {
		memcpy(packet.bytes, event->packet->data, packet.size);
		take(context, event->peer->incomingPeerID, &packet);
	}
	enet_packet_destroy(event->packet);
}

/* The relay is not told of ENet's disconnections, since a session carries on after one. */
void
wire_receive(struct wire *wire, packet_fn *take, void *context)
{
	const int64_t now_us = (int64_t)clock_now_us();
	ENetEvent event;

	wire_in_use = wire;
	if (wire->dials && wire->host->peers->state == ENET_PEER_STATE_DISCONNECTED)
		enet_host_connect(wire->host, &wire->far_end, 1, 0);
	for (int32_t i = 0; i < MAX_PACKETS_AT_ONCE && enet_host_service(wire->host, &event, 0) > 0;
	     i++) {
		wire->heard_us[event.peer->incomingPeerID] = now_us;
		if (event.type == ENET_EVENT_TYPE_CONNECT)
			tune(event.peer);
		else if (event.type == ENET_EVENT_TYPE_RECEIVE)
			deliver(&event, take, context);
	}
	for (size_t i = 0; i < wire->host->peerCount; i++)
		watch_peer(&wire->host->peers[i], &wire->heard_us[i], now_us);
}
