/*
 * Takes a game's own frames of lag away: after each real frame, it saves the core's state, runs on,
 * shows the last picture and goes back. It also checks that what it foresaw comes true, and stops
 * for a core whose states leave something out.
 */
#pragma once

#include <stdint.h>

void run_ahead_open(int32_t frames);
/* Runs one real frame, with frontend.input. */
void run_ahead_frame(void);
/* Call it when the game has been put somewhere else, as by a reset. */
void run_ahead_forget(void);
bool run_ahead_is_on(void);
