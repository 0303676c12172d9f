/*
 * Packets that only a holder of the key can make or read: XChaCha20-Poly1305, with the packet's
 * label as the nonce. A session is named by a random number from each side and counts its
 * packets, so a copy of one is good neither later in that session nor in any other.
 */
#pragma once

#include "link/message.h"

#define SEAL_TAG_SIZE 16
#define PACKET_MAX_SIZE (sizeof(struct seal_label) + MESSAGE_MAX_SIZE + SEAL_TAG_SIZE)

enum seal_sender {
	SEAL_CABINET,
	SEAL_RELAY,
	SEAL_SEEKER, /* these two are for discovery */
	SEAL_FOUND,
};

struct link_key {
	uint8_t sealing[32], checksum[16];
};

PLAIN_DATA_BEGIN
struct seal_label {
	uint64_t cabinet_id, relay_id; /* the relay's is 0 until it has answered */
	uint32_t count;
	uint32_t sender;
};
PLAIN_DATA_END

struct packet {
	size_t size;
	uint8_t bytes[PACKET_MAX_SIZE];
};

/* `address` means something only to the transport. */
typedef void packet_fn(void *context, uint32_t address, const struct packet *packet);

void link_key_derive(struct link_key *key, const char *phrase);
/* Unguessable, and never 0. */
uint64_t seal_random_id(void);

void seal(struct packet *packet, const struct link_key *key, const struct seal_label *label,
	  const struct message *message);
/* Takes any packet. */
bool seal_open(const struct packet *packet, const struct link_key *key, enum seal_sender sender,
	       struct seal_label *label, struct message *message);
