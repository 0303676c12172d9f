/*
 * Two copies of a match. The confirmed one has had only the relay's turns. The shown one is run
 * ahead of it on our own inputs and a guess at the others', and is made again from the confirmed
 * one when a turn proves a guess wrong.
 */
#pragma once

#include "play/match.h"

#define ROLLBACK_MAX_AHEAD 64

struct rollback_guess {
	struct game_input inputs[GAME_SEATS];
	struct sound_events sounds;
};

/* How often a sound was played in ticks since undone. That many repeats of it are kept silent. */
struct rollback_played {
	int32_t count, until_tick;
};

struct rollback {
	struct match confirmed, shown;
	int32_t confirmed_ticks, shown_ticks;
	uint32_t own_seats;
	bool wrong;
	struct game_input latest[GAME_SEATS]; /* from the last turn */
	struct rollback_guess guesses[ROLLBACK_MAX_AHEAD];
	struct rollback_played played[UINT8_MAX + 1];
	struct sound_events sounds; /* to be played; the caller empties it */
};

void rollback_start(struct rollback *rollback, const struct game *game,
		    const struct game_setup *setup, uint32_t own_seats);

/* Ticks the confirmed match. Afterwards `inputs` holds the bots' moves, and `sounds` the tick's. */
void rollback_confirm(struct rollback *rollback, struct game_input inputs[GAME_SEATS],
		      struct sound_events *sounds);
/* Brings the shown match into line with the turns so far. */
void rollback_repair(struct rollback *rollback);
/* Ticks the shown match, which must be less than ROLLBACK_MAX_AHEAD ahead. */
void rollback_advance(struct rollback *rollback, const struct game_input own[GAME_SEATS]);
/* Gives up the ticks that are not confirmed. */
void rollback_drop_guesses(struct rollback *rollback);

/* The inputs of a tick that is shown but not yet confirmed. */
static inline const struct game_input *
rollback_inputs(const struct rollback *rollback, int32_t tick)
{
	return rollback->guesses[tick % ROLLBACK_MAX_AHEAD].inputs;
}

static inline int32_t
rollback_ahead(const struct rollback *rollback)
{
	return rollback->shown_ticks - rollback->confirmed_ticks;
}
