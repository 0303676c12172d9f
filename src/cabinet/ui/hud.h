/*
 * The plates round a game that show each seat's score, lives and bar, and the game's level and
 * gauges. They stand beside the field in landscape and above it in portrait; over a 3D game they
 * run along the top.
 */
#pragma once

#include "play/match.h"

/* The square in the top right corner that is left free for the pause button. */
#define HUD_CORNER 24

struct hud {
	struct rect safe;
	uint32_t best;
	uint32_t to_beat;    /* the next score in the tables, or 0 to show the best instead */
	uint32_t open_seats; /* a bit for each seat that invites a player */
	uint32_t own_seats;  /* in a linked match, those played on this cabinet */
	bool can_pay, show_credits, keep_corner;
	int32_t credits;
	int32_t ticks_left;      /* of a timed turn, or 0 */
	uint32_t opposite_seats; /* across a cocktail table: their plates are upside down */
	int32_t thumb_room;      /* kept free in portrait at the bottom right, for touch buttons */
	bool demo;               /* a plate names the game and asks for a player */
	bool mute;               /* but there is nothing that it could ask for */

	/* Where players take turns: each one's seat, and whose the match is. Otherwise nullptr. */
	const struct game_seat *turn_seats[GAME_SEATS];
	int32_t turn;
};

void hud_draw(const struct hud *hud, const struct match *match, const struct canvas *canvas);
