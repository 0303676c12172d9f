/*
 * How cabinets find one relay on the LAN. A seeker broadcasts a sealed question each second, every
 * relay with the key answers that very question, and all seekers choose the lowest rank: a relay
 * that runs alone, or else the cabinet that started first.
 */
#pragma once

#include "link/wire.h"

struct seeker {
	int fd;
	struct link_key key;
	uint16_t port;
	uint64_t question;
	int64_t started_us, asked_us;
	uint64_t rank; /* of the best relay; 0 if none answers */
	struct wire_address relay;
	int64_t heard_us;
};

struct answerer {
	int fd;
	struct link_key key;
	uint64_t rank;
	uint16_t relay_port;
};

/* Questions go to the port after `link_port`. Both return false with errno set, and `fd` -1. */
bool seeker_open(struct seeker *seeker, const struct link_key *key, uint16_t link_port,
		 int64_t now_us);
bool answerer_open(struct answerer *answerer, const struct link_key *key, uint16_t link_port,
		   uint16_t relay_port, bool runs_alone);

/* Returns whether `relay` holds a choice. */
bool seeker_step(struct seeker *seeker, int64_t now_us);
void answerer_step(struct answerer *answerer);
