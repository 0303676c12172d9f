/*
 * One game in progress, with the bots that may play its seats. All input passes through
 * match_tick(), whether it comes from a player, a recording or the network. A match is a plain
 * value: copy it to save it.
 */
#pragma once

#include "games/game.h"

struct match {
	const struct game *game;
	struct game_setup setup;
	union {
		struct game_core core;
		alignas(8) uint8_t bytes[GAME_MAX_STATE];
	} state;
	union {
		struct bot_core core;
		alignas(8) uint8_t bytes[GAME_MAX_BOT_MEMORY];
	} bots[GAME_SEATS];
};

void match_start(struct match *match, const struct game *game, const struct game_setup *setup,
		 enum bot_skill skill);
/* Copies only the bytes that the game uses. */
void match_copy(struct match *to, const struct match *from);

/* Replaces each input flagged INPUT_BOT by the bot's, keeping its flags. */
void match_ask_bots(struct match *match, struct game_input inputs[GAME_SEATS]);
/* `sounds` may be nullptr. */
void match_tick(struct match *match, const struct game_input inputs[GAME_SEATS],
		struct sound_events *sounds);
/* Bots play every seat for a tick. */
void match_tick_bots(struct match *match, struct sound_events *sounds);

/* Where the field lies in `bounds`: centred. */
struct rect match_field(struct rect bounds);
/* Draws the game and its effects over all of the canvas, without the HUD. */
void match_draw(const struct match *match, const struct canvas *canvas);

/* A demo starts unseen, and is rehearsed for this long. */
#define MATCH_REHEARSAL_TICKS 16

static inline bool
match_is_rehearsed(const struct match *demo)
{
	return demo->state.core.ticks > MATCH_REHEARSAL_TICKS;
}

/* Spends a frame on painting its pictures, and leaves anything at all on the canvas. */
void match_rehearse(const struct match *match, const struct canvas *canvas);
/* The same with a ghost: a match of the same setup, which may be nullptr. */
void match_draw_with_ghost(const struct match *match, const struct match *ghost,
			   const struct canvas *canvas);

uint64_t match_hash(const struct match *match);
uint64_t match_hash_bytes(uint64_t hash, const void *bytes, size_t size);
