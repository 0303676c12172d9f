/*
 * A core's pad for a player with one switch. A row of its controls lights up one at a time, and the
 * switch works the one that is lit. The last two hold the game still between presses, and leave it.
 */
#pragma once

#include "gfx/canvas.h"

#define SWITCH_PAD_HEIGHT 15

struct context;

struct switch_pad {
	int32_t cursor, lit_ticks;
	bool used;           /* the lit control has been pressed */
	bool pressing;       /* and still is */
	int32_t press_ticks; /* since that press began, or since it ended */
	bool game_waits;
	bool asks_to_leave;   /* on this tick */
	int32_t helped_ticks; /* left until the row returns, after somebody used another control */
};

/* Call it after the panel's tick and before the screen's. It rewrites the player's controls. */
void switch_pad_tick(struct context *context);
bool switch_pad_is_shown(const struct context *context);
/* Whether the core should run no frame on this tick. */
bool switch_pad_holds_game(const struct context *context);
/* Along the top of `strip`. */
void switch_pad_draw(const struct context *context, const struct canvas *strip);
