/*
 * The controls that other people's games are sent. Where the sitting sells coin keys, each one is
 * paid for, and start buys one when the game has none. Where it rations them, each payment for
 * the launch or for time includes one, and only back buys more.
 */
#pragma once

#include "launch/launch.h"

struct context;

struct coin_key_seat {
	uint16_t stale;     /* held since before the game ran, so kept from it */
	uint16_t gathered;  /* start and back, from their press until both are let go */
	int32_t coin_ticks; /* left of sending the coin key, and perhaps start after it */
	bool then_start;
	int32_t start_rest_ticks; /* until start may spend another credit */
};

struct coin_keys {
	int32_t opener;        /* the player who chose the game */
	int32_t owed;          /* paid for, and not yet sent */
	int32_t waiting_coins; /* sent, and not yet started on */
	struct coin_key_seat seats[CONTROL_SEATS];
};

/* While the game starts or ends: nothing pressed now will reach it. */
void coin_keys_withhold(struct context *context, struct launch_controls *controls);
/* While it runs. The first does nothing where back is an ordinary button. */
void coin_keys_sell(struct context *context);
void coin_keys_pass(struct context *context, struct launch_controls *controls);
