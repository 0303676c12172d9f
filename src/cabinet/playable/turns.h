/*
 * Several players at a game for one. Each has a match of their own on the same course, in its first
 * seat. The sitting holds the match of the player whose turn it is, and the others wait here.
 */
#pragma once

#include "play/match.h"

struct context;

struct turns {
	struct match waiting[GAME_SEATS];
	int32_t current;
	bool has_controls[GAME_SEATS]; /* its player has used more than start */
	uint32_t ended;                /* the game's count of turns when this one began */
	int32_t ready_ticks;           /* left for the next player to step up */
	int32_t over_ticks;            /* since this player's game ended */
};

/* How many can play in one sitting, together or in turns. */
int32_t turns_most_players(const struct game *game);

/* Call it when the sitting's match has started. */
void turns_start(struct context *context);
/* Passes the turn on if it is over. Returns whether the match may tick now. */
bool turns_tick(struct context *context);
/* Whether anybody has a turn to come. */
bool turns_remain(const struct context *context);
/* The player whose controls work the game now. */
int32_t turns_controls(const struct context *context);
/* The card that calls the next player. */
void turns_draw(const struct context *context, const struct canvas *canvas);

/* Whose turn it is, or SITTING_NOBODY unless players are taking turns. */
int32_t turns_facing_player(const struct context *context);

/* The rest serve every built-in game. The seat whose turn it is, which is 0 without turns. */
int32_t turns_current(const struct context *context);
/* The game that a seat is in, and its place there. */
const struct game_core *turns_core(const struct context *context, int32_t seat);
const struct game_seat *turns_seat(const struct context *context, int32_t seat);
