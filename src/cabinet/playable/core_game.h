/* A game in a libretro core. It is paid for once it has loaded, so one that cannot costs nothing.
 */
#pragma once

#include "cabinet/playable/core_order.h"

/* Opens a sitting for the card and shows it. Returns false if there is clearly too little credit.
 */
bool core_game_open(struct context *context, const struct catalogue_entry *card, int32_t player);
/* For a screen that holds the game still. Returns false if its core has stopped meanwhile. */
bool core_game_hold(struct context *context);
/* The time that a payment buys in the selected card's program, core or not; 0 if it has no limit.
 */
int32_t core_game_seconds_sold(const struct context *context,
			       const struct program_settings *program);
