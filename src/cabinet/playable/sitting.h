/*
 * One go at a game, from the first payment to the score table: who sits where, the match, and the
 * scores that wait for initials. A player is a place on the panel; a seat is a place in the game.
 * They have the same number unless the game has no such seat, or it is taken.
 */
#pragma once

#include "cabinet/ui/touch_controls.h"
#include "play/match.h"

#define SITTING_NOBODY (-1)
#define SITTING_MAX_SCORES 20 /* as many as both tables hold */

struct cabinet;

struct sitting_seat {
	int32_t player;  /* or SITTING_NOBODY */
	int32_t payment; /* the seat that it was paid for as, which linking may change */
	uint16_t flags;  /* paid for, and not yet given to the game */
	bool in_play;    /* its score is still to be saved */
	uint32_t best;   /* of its credits */
	int64_t score_ids[SITTING_MAX_SCORES];
	int32_t score_count;
};

struct sitting {
	bool active, started;
	uint32_t linked_seats; /* ours, in a linked match; otherwise 0 */
	bool unattended;       /* nobody is there to enter initials */
	const struct game *game;
	struct sitting_seat seats[GAME_SEATS];
	int32_t touch_seat;
	struct touch_controls touch;
	int32_t played_ticks;
	uint32_t scores_ticket;
	struct match match;        /* if linked, as far as it is confirmed */
	const struct match *shown; /* while a linked match runs, the copy that is run ahead */
};

/* Takes the first payment. Returns false if there is not enough credit. */
bool sitting_open(struct cabinet *cabinet, const struct game *game, int32_t player);
/* The player's seat, or SITTING_NOBODY. */
int32_t sitting_seat_of(const struct sitting *sitting, int32_t player);
/* Whether the seat could be joined or continued now, credit aside. */
bool sitting_seat_is_open(const struct cabinet *cabinet, int32_t seat);
/* False where joining would take a coin, and no slot would count it. */
bool sitting_may_invite(const struct cabinet *cabinet);
/* The player pays to join or to continue, if the game allows it. Sounds the answer. */
bool sitting_buy_in(struct cabinet *cabinet, int32_t player);
void sitting_start(struct cabinet *cabinet);

/* What the players here are doing on this tick, by seat. */
void sitting_inputs(struct cabinet *cabinet, struct game_input inputs[GAME_SEATS]);
/* Saves the score and settles the payment of each seat here whose turn has ended in `match`. */
void sitting_account(struct cabinet *cabinet, const struct match *match);
/* Ticks the match with the players' inputs, and sounds and accounts for it. */
void sitting_tick(struct cabinet *cabinet);

/* Brings the audit of time played up to date. */
void sitting_count_time(struct cabinet *cabinet);
/* Ends every turn now, keeping the scores. */
void sitting_end_turns(struct cabinet *cabinet);
/* Gives back whatever was paid and not played, and shows the selector. */
void sitting_close(struct cabinet *cabinet);

/* The game with its HUD. */
void sitting_draw(const struct cabinet *cabinet, const struct canvas *canvas);
