/*
 * Money: coin pulses become units, units buy credits, and credits pay for a seat's turn. Nothing is
 * shown, or can be spent, until it is on disk.
 *
 * The refund rule is here, for every kind of game. A turn that never starts is always refunded. One
 * that a crash or a power cut ends is refunded only within CREDITS_REFUND_SECONDS of its payment,
 * and not if a refund bought it. A payment is open in the ledger for as long as it may be refunded.
 *
 * While a price is unknown, coins are counted and kept, and nothing is sold. While the store cannot
 * save, the credits that it holds are held back, since a restart would hand them out again.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CREDITS_REFUND_SECONDS 60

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

/* What the schedule makes of the price at this hour. All zeros changes nothing. */
struct tariff {
	bool closed; /* nothing is sold, or even given away */
	bool free;
	int32_t units_per_credit;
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

void credits_set_tariff(struct credits *credits, struct tariff tariff);
/* The mode, which also allows pausing and the like. A free hour is not free play. */
bool credits_free_play(const struct credits *credits);
/* In free play, and in a free hour. */
bool credits_cost_nothing(const struct credits *credits);
int32_t credits_units_per_credit(const struct credits *credits);
/* The price for the screen, which may be written in `text`; or "". */
const char *credits_price_text(const struct credits *credits, char *text, size_t size);
bool credits_price_unknown(const struct credits *credits);
/* Whole credits, up to the limit. */
int32_t credits_shown(const struct credits *credits);
/* Units towards the next credit, of credits_units_per_credit(). */
int32_t credits_part_paid(const struct credits *credits);
/* Credits beyond the limit, which come on show as others are spent. */
int32_t credits_in_reserve(const struct credits *credits);

/* In credits, for a game or a [program.NAME]; 0 while credits cost nothing. */
int32_t credits_price(const struct credits *credits, const char *name);
bool credits_can_pay(const struct credits *credits, const char *name, int32_t seats);
/* Takes the price, settles the seat's last payment and counts the play or continue. */
bool credits_pay(struct credits *credits, int32_t seat, const char *name, enum payment_kind kind);
/* The seat is playing what it last paid for. It may be called on every tick of the turn. */
void credits_turn_started(struct credits *credits, int32_t seat);
/* The seat has had what it paid for. */
void credits_settle(struct credits *credits, int32_t seat);
/* The turn never started, or a fault ended it. Returns whether the rule gave its price back. */
bool credits_refund(struct credits *credits, int32_t seat);

void credits_add_service(struct credits *credits);
void credits_clear(struct credits *credits);

struct coin_report credits_slot(const struct credits *credits, int32_t slot);
/* The first slot whose switch is stuck, from 0, or -1. */
int32_t credits_stuck_slot(const struct credits *credits);
/* Words for the screen on what is wrong with the money, written in `text`; or nullptr. */
const char *credits_notice(const struct credits *credits, char *text, size_t size);
