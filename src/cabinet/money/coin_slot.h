/*
 * One coin switch. Pulses are judged by their edges' timestamps alone, so it does not matter how
 * late or how many at once the edges arrive. A pulse counts when it ends: a jammed switch, or a
 * coin on a string, earns nothing.
 */
#pragma once

#include "cabinet/money/credits.h"

/* A 20 ms pulse or gap may arrive as 10 ms, and a spike as one 8 ms USB poll. */
#define COIN_MIN_US 9000
#define COIN_STUCK_US 2000000

struct coin_slot {
	struct coin_report report;
	bool known, down, inverted;
	bool spent; /* what is left of this closure, bounces included, is no new pulse */
	uint64_t since_us;
};

/* Returns true when the edge completes a pulse. */
bool coin_slot_edge(struct coin_slot *slot, bool down, uint64_t time_us);
void coin_slot_level(struct coin_slot *slot, bool down, uint64_t time_us);
void coin_slot_tick(struct coin_slot *slot, bool inverted, uint64_t now_us);
