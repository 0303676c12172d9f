/* Keeps the best time for each level of a timed game, and tells the game what to show. */
#pragma once

struct context;

/* Call it after each tick of the sitting's match. */
void level_times_tick(struct context *context);
