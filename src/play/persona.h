/*
 * Scripts that play as people do, made from any game's own bot. A game is balanced against all of
 * them, since a bot that plays properly hides what a stranger meets.
 */
#pragma once

#include "play/match.h"

enum persona_kind {
	PERSONA_NOVICE,
	PERSONA_EXPERT,
	PERSONA_IDLE,
	PERSONA_MASHER,
	PERSONA_LATE,    /* goes for what the expert does, 250 ms late */
	PERSONA_LAG_50,  /* the novice, on a TV that adds 50 ms */
	PERSONA_LAG_100, /* and 100 ms */
	PERSONA_TRICK,   /* the first of the game's tricks; the others follow */
	PERSONA_KINDS = PERSONA_TRICK + GAME_MAX_TRICKS,
};

#define PERSONA_MAX_DELAY 15

struct persona {
	enum persona_kind kind;
	uint32_t random;
	struct game_input held;
	struct game_input on_the_way[PERSONA_MAX_DELAY];
	int32_t next;
};

/* As `autoplay --skill` takes it, or nullptr for a trick that the game does not have. */
const char *persona_name(const struct game *game, enum persona_kind kind);

/* Call it after match_start(). It sets the skill of the seat's bot. */
void persona_sit(struct persona *persona, struct match *match, int32_t seat,
		 enum persona_kind kind);
/* Call it once before each tick. */
struct game_input persona_input(struct persona *persona, struct match *match, int32_t seat);
/* Players of one kind take every playing seat, until the game ends or `ticks` have passed. */
void persona_play(struct match *match, enum persona_kind kind, int32_t ticks);
