#include "link/seal.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* A change to the messages changes this, so that releases which differ never meet. */
static const uint8_t protocol[crypto_generichash_KEYBYTES_MIN] = "flipcade link 1";

static_assert(sizeof(struct seal_label) == crypto_aead_xchacha20poly1305_ietf_NPUBBYTES, "nonce");
static_assert(SEAL_TAG_SIZE == crypto_aead_xchacha20poly1305_ietf_ABYTES, "tag");

void
link_key_derive(struct link_key *key, const char *phrase)
{
	if (sodium_init() < 0)
		abort();
	crypto_generichash((uint8_t *)key, sizeof(*key), (const uint8_t *)phrase, strlen(phrase),
			   protocol, sizeof(protocol));
}

uint64_t
seal_random_id(void)
{
	uint64_t id;

	randombytes_buf(&id, sizeof(id));
	return id | (uint64_t)1 << 63;
}

void
seal(struct packet *packet, const struct link_key *key, const struct seal_label *label,
     const struct message *message)
{
	uint8_t *body = mempcpy(packet->bytes, label, sizeof(*label));
	const size_t size = message_encode(message, body);

	crypto_aead_xchacha20poly1305_ietf_encrypt(body, nullptr, body, size, nullptr, 0, nullptr,
						   packet->bytes, key->sealing);
	packet->size = sizeof(*label) + size + SEAL_TAG_SIZE;
}

bool
seal_open(const struct packet *packet, const struct link_key *key, enum seal_sender sender,
	  struct seal_label *label, struct message *message)
{
	uint8_t body[MESSAGE_MAX_SIZE];
	unsigned long long size;

	if (packet->size < sizeof(*label) + SEAL_TAG_SIZE || packet->size > PACKET_MAX_SIZE)
		return false;
	memcpy(label, packet->bytes, sizeof(*label));
	return label->sender == sender &&
	       crypto_aead_xchacha20poly1305_ietf_decrypt(body, &size, nullptr,
							  packet->bytes + sizeof(*label),
							  packet->size - sizeof(*label), nullptr, 0,
							  packet->bytes, key->sealing) == 0 &&
	       message_decode(message, body, (size_t)size);
}
