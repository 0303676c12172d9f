/*
 * The race against the best run on the day's course. The leader's inputs are played again in a
 * second match beside each player's, and each player's are taped in case they take the lead.
 * A run is the first credit of someone who plays alone in the game's first seat.
 */
#pragma once

#include "play/match.h"
#include "play/tape.h"

struct context;
struct score;

struct ghost_run {
	bool taping, haunted;
	struct tape tape;
	struct tape_reader reader;
	struct match ghost;
};

struct ghosts {
	struct tape leader; /* a copy, since the lead may change hands during a sitting */
	struct ghost_run runs[GAME_SEATS];
	struct match in_demo;
};

/* Call it when the sitting's match has started. */
void ghosts_start(struct context *context);
/* Call it after each tick of that match, with its first seat's input. */
void ghosts_tick(struct context *context, struct game_input input);
/* The seat's credit has ended with this score, whose id is 0 if it made no table. */
void ghosts_finish(struct context *context, int32_t seat, const struct score *score);
/* What to draw beside the sitting's match, or nullptr. */
const struct match *ghosts_on_show(const struct context *context);

/* A demo with one player shows the race too, against a bot with a head start. */
void ghosts_start_demo(struct context *context);
void ghosts_tick_demo(struct context *context);
void ghosts_draw_demo(const struct context *context, const struct canvas *canvas);
