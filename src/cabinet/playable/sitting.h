/*
 * One go at a playable, from the first payment to the score table: who sits where, what they have
 * paid for, and when it must end. A player is a place on the panel; a seat is a place in the game.
 * They have the same number unless the game has no such seat, or it is taken.
 */
#pragma once

#include "cabinet/access/assist.h"
#include "cabinet/access/cocktail_ports.h"
#include "cabinet/access/switch_pad.h"
#include "cabinet/playable/coin_keys.h"
#include "cabinet/playable/playable.h"
#include "cabinet/playable/way_out.h"
#include "cabinet/selector/catalogue.h"
#include "cabinet/ui/touch_controls.h"
#include "play/match.h"
#include "store/store.h"

#define SITTING_NOBODY (-1)
#define SITTING_MAX_SCORES (STORE_TABLES * STORE_PLACES)

struct sitting_seat {
	int32_t player;  /* or SITTING_NOBODY */
	int32_t payment; /* the seat that it was paid for as, which linking may change */
	uint16_t flags;  /* paid for, and not yet given to the game */
	bool in_play;    /* its turn is still to be settled, and its score saved */
	uint32_t best;   /* of its credits */
	int64_t score_ids[SITTING_MAX_SCORES];
	int32_t score_count;
};

/* How it is sold. */
struct sitting_terms {
	int32_t seats;
	int32_t idle_seconds, seconds_per_credit; /* 0 for no limit */
	int32_t start_ticks;                      /* until then, a turn has not started */
	bool one_payment;                         /* for all the seats */
	bool sells_coin_keys;                     /* and starting it costs nothing */
	bool rations_coin_keys; /* while it has a price, which includes one coin key */
};

/* Why it went wrong. It stays on screen after the sitting has closed. */
struct sitting_trouble {
	char cause[LAUNCH_TEXT_SIZE];
	bool refunded;
	int32_t ticks_left;
};

struct sitting {
	bool active;
	char name[SETTINGS_NAME_SIZE], title[LAUNCH_TEXT_SIZE];
	int64_t library_id; /* of a file from the library; otherwise 0 */
	enum ramp ramp;
	struct sitting_terms terms;
	struct sitting_seat seats[GAME_SEATS];

	const struct playable *playable; /* nullptr until it starts */
	enum play_state state;
	bool ending;
	bool unattended; /* nobody is there to enter initials */
	int32_t ticks_run, ticks_bought, ticks_to_audit;
	int64_t uncounted_ns; /* those count the cabinet's ticks, whatever the playable's rate */
	int32_t credits_seen, fresh_credits; /* the latter came in since it started */
	uint32_t payers;                     /* a bit for each player who has spent money on it */
	struct way_out way_out;
	struct coin_keys coin_keys;
	struct cocktail_ports cocktail_ports;
	struct switch_pad switch_pad;
	struct sitting_trouble trouble;

	/* For a built-in game alone. */
	const struct game *game;
	int32_t touch_seat;
	struct touch_controls touch;
	struct assist assist;
	uint32_t scores_ticket;
	struct match match;        /* if linked, as far as it is confirmed */
	const struct match *shown; /* while a linked match runs, the copy that is run ahead */
	uint32_t linked_seats;     /* ours, in a linked match; otherwise 0 */
	uint32_t lost_seats;       /* of other cabinets, once that has been announced */
};

/* Takes the first payment, but for a core. Returns false if there is not enough credit. */
bool sitting_open(struct context *context, const struct catalogue_entry *entry, int32_t player);
/* Takes the first payment, by the terms as they now stand. */
bool sitting_pay_to_start(struct context *context);
int32_t sitting_player_count(const struct sitting *sitting);
/* The player's seat, or SITTING_NOBODY. */
int32_t sitting_seat_of(const struct sitting *sitting, int32_t player);
/* Whether the seat could be joined or continued now, credit aside. */
bool sitting_seat_is_open(const struct context *context, int32_t seat);
/* False where joining would take a coin, and no slot would count it. */
bool sitting_may_invite(const struct context *context);
/* Whether the player has a seat that is open, credit aside. */
bool sitting_may_buy_in(const struct context *context, int32_t player);
/* The player pays to join or to continue, if the game allows it. Sounds the answer. */
bool sitting_buy_in(struct context *context, int32_t player);
/* The same for each player who has just pressed start. */
void sitting_take_starts(struct context *context);
/* Not if it has cost nothing all along, or its time limit would mean nothing. */
bool sitting_may_buy_time(const struct context *context);
/* Pays for a coin key or for more time. Returns false if there is not enough credit. */
bool sitting_buy_more(struct context *context);
/* By the price as it is now, which may not be what it was at the start. */
bool sitting_rations_coin_keys(const struct context *context);
/* From now on the player may end it, and those who have not paid may not. */
void sitting_count_as_payer(struct context *context, int32_t player);

void sitting_start(struct context *context, const struct playable *playable);
/* Ticks the playable, and keeps the books for it. */
enum play_state sitting_tick(struct context *context);
/* The same while it is on show, where players join, pause and leave, and time runs out. */
enum play_state sitting_play(struct context *context);
void sitting_draw(const struct context *context, const struct canvas *canvas);

/* Saves the seat's score and settles its payment. */
void sitting_end_turn(struct context *context, int32_t seat);
/* Brings the audit of time played up to date. */
void sitting_audit_time(struct context *context);
/* Asks the playable to stop. Scores are kept. */
void sitting_end(struct context *context);
/* Gives back whatever was paid and not played, and shows the selector. */
void sitting_close(struct context *context);
