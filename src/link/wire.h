/*
 * Packets over ENet, unreliable and unordered, since our messages repeat themselves. ENet's
 * checksum is keyed, so a datagram from someone without the key is dropped before ENet acts on it.
 * A connection lasts for as long as packets arrive on it, and ends after 3 seconds without one.
 */
#pragma once

#include "link/seal.h"

struct wire_address {
	uint32_t host; /* IPv4, in network order; 0 is every address of this machine */
	uint16_t port;
};

struct wire;

/* Reads HOST, HOST:PORT or :PORT; may wait for DNS. Returns the cause of a failure, or nullptr. */
const char *wire_resolve(struct wire_address *address, const char *text, uint16_t usual_port);
bool wire_is_loopback(struct wire_address address);

/* Both return nullptr with errno set. A dialled wire connects again by itself. */
struct wire *wire_listen(const struct link_key *key, struct wire_address address, int32_t peers);
struct wire *wire_dial(const struct link_key *key, struct wire_address address);
void wire_close(struct wire *wire);

int wire_fd(const struct wire *wire);
uint16_t wire_port(const struct wire *wire);

/* A packet_fn whose context is the wire. The packet leaves with the next flush. */
void wire_send(void *context, uint32_t address, const struct packet *packet);
void wire_flush(struct wire *wire);
/* Hands over what has arrived, without waiting. Call it at least ten times a second. */
void wire_receive(struct wire *wire, packet_fn *take, void *context);
