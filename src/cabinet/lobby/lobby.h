/*
 * Linked play as the cabinet sees it: the lobby that follows the how-to card, and the notice
 * on other cabinets that a game is waiting.
 */
#pragma once

#include "cabinet/screen.h"
#include "link/client.h"

struct lobby {
	enum link_stage stage; /* as of the last tick */
	int32_t stage_ticks;
	int32_t seconds_left;
	bool ready, had_company;
	bool invited; /* another cabinet's game is waiting */
};

enum lobby_button {
	LOBBY_LEAVE,
	LOBBY_GO,
};

/* Whether the sitting that has been paid for could take in other cabinets. */
bool lobby_is_wanted(const struct context *context);
/* How far from the selected entry the game that is waiting lies, or -1 if there is none here. */
int32_t lobby_invitation(const struct context *context);

struct rect lobby_button(const struct context *context, enum lobby_button button);
void lobby_draw(const struct context *context, const void *state, const struct canvas *canvas);
void lobby_draw_invitation(const struct context *context, const void *state,
			   const struct canvas *canvas);
