/*
 * Money: coin pulses become units, units buy credits, and credits pay for a seat. A payment stays
 * open until the seat's turn ends, so that one cut short by a crash or a power cut is given back
 * at the next start. Nothing is shown, or can be spent, until it is on disk.
 */
#pragma once

#include <stdint.h>

struct settings;
struct store;

enum payment_kind {
	PAY_START,
	PAY_JOIN,
	PAY_CONTINUE, /* also more time, or a forwarded coin, in a program */
};

struct coin_report {
	bool closed, stuck;
	uint32_t pulses, rejected; /* since the start; the rejected were too short or too long */
	uint32_t last_width_us;
};

struct credits;

/* Gives back the payments left open. `settings` is read as it changes, and must stay in place. */
struct credits *credits_create(struct store *store, const struct settings *settings);
void credits_destroy(struct credits *credits);

/* `slot` counts from 0. Every edge must come here, whatever is on screen. */
void credits_coin_edge(struct credits *credits, int32_t slot, bool down, uint64_t time_us);
/* For a synthetic event: the switch is like this, but nobody moved it. */
void credits_coin_level(struct credits *credits, int32_t slot, bool down, uint64_t time_us);
/* Returns true when more money has just come on show: the moment for the coin sound. */
bool credits_tick(struct credits *credits, uint64_t now_us);

bool credits_free_play(const struct credits *credits);
/* Whole credits, up to the limit. */
int32_t credits_shown(const struct credits *credits);
/* Units towards the next credit, of settings->coins.units_per_credit. */
int32_t credits_part_paid(const struct credits *credits);
/* Credits beyond the limit, which come on show as others are spent. */
int32_t credits_in_reserve(const struct credits *credits);

/* In credits, for a game or a [program.NAME]; 0 in free play. */
int32_t credits_price(const struct credits *credits, const char *name);
bool credits_can_pay(const struct credits *credits, const char *name, int32_t seats);
/* Takes the price, settles the seat's last payment and counts the play or continue. */
bool credits_pay(struct credits *credits, int32_t seat, const char *name, enum payment_kind kind);
/* The seat has had what it paid for. Both do nothing if the seat has no open payment. */
void credits_settle(struct credits *credits, int32_t seat);
void credits_refund(struct credits *credits, int32_t seat);

void credits_add_service(struct credits *credits);
void credits_clear(struct credits *credits);

struct coin_report credits_slot(const struct credits *credits, int32_t slot);
/* The first slot whose switch is stuck, from 0, or -1. */
int32_t credits_stuck_slot(const struct credits *credits);
