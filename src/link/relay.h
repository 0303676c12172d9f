/*
 * The relay: lets in the cabinets that hold the key, and puts those that want the same game in a
 * room together. It has no socket or clock of its own.
 */
#pragma once

#include "link/seal.h"

#define RELAY_MAX_MATCHES 128

struct relay;

/* It takes four cabinets for each match. Returns nullptr if there is no memory. */
struct relay *relay_create(const struct link_key *key, int32_t max_matches, packet_fn *send,
			   void *context);
void relay_destroy(struct relay *relay);

void relay_receive(struct relay *relay, uint32_t address, const struct packet *packet,
		   int64_t now_us);
/* Call it after receiving. Returns when to call it next. */
int64_t relay_step(struct relay *relay, int64_t now_us);

int32_t relay_matches_in_play(const struct relay *relay);
