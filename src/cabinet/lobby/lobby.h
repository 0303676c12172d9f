/*
 * Linked play as the cabinet sees it: the lobby that follows the how-to card, the match itself,
 * and the notice on other cabinets that a game is waiting.
 */
#pragma once

#include "cabinet/screen.h"
#include "link/client.h"

struct lobby {
	enum link_stage stage; /* as of the last tick */
	int32_t stage_ticks;
	int32_t seconds_left;
	bool ready, had_company;
	uint32_t gone; /* the seats whose loss has been announced */
	int32_t message_ticks;
	bool invited; /* another cabinet's game is waiting */
};

enum lobby_button {
	LOBBY_LEAVE,
	LOBBY_GO,
};

/* Whether the sitting that has been paid for could take in other cabinets. */
bool lobby_is_wanted(const struct cabinet *cabinet);
/* In place of sitting_tick(). Returns false once the match is over for this cabinet. */
bool lobby_tick_match(struct cabinet *cabinet);

/* Gives the players here the seats that the relay has given them. */
void lobby_take_seats(struct cabinet *cabinet, struct lobby *lobby);
/* Shows a message for a few seconds, whatever the screen. */
void lobby_announce(struct cabinet *cabinet, const char *message);
/* How far from the selected entry the game that is waiting lies, or -1 if there is none here. */
int32_t lobby_invitation(const struct cabinet *cabinet);

struct rect lobby_button(const struct cabinet *cabinet, enum lobby_button button);
void lobby_draw(const struct cabinet *cabinet, const void *state, const struct canvas *canvas);
void lobby_draw_invitation(const struct cabinet *cabinet, const void *state,
			   const struct canvas *canvas);
