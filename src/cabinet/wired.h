/* What the cabinet makes of its wired outputs each tick: the meter, the lockout, lamps and rumble.
 */
#pragma once

#include "cabinet/money/meter.h"
#include "games/game.h"

struct context;

struct wired {
	struct meter meter;
	uint32_t meter_sent; /* from the host */
	/* The test page sets these on each of its ticks, in place of the usual. */
	bool testing;
	uint32_t test_lines;
	uint8_t test_rumble;
	/* As of the last tick. */
	uint32_t lives[GAME_SEATS];
	uint8_t shake;
};

/* Fills in the output's lines, meter and rumble, once the screens have ticked. */
void wired_tick(struct context *context);
