/* A match of a built-in game on this cabinet, and the parts of it that a linked match shares. */
#pragma once

#include "cabinet/playable/playable.h"
#include "games/game.h"

/* What the players here are doing on this tick, by seat. */
void local_match_inputs(struct context *context, struct game_input inputs[GAME_SEATS]);
/* Begins and ends the turns of the seats here, as the sitting's match says. */
enum play_state local_match_follow_turns(struct context *context);
void local_match_keep_score(struct context *context, int32_t index);
/* The game with its HUD. */
void local_match_draw(const struct context *context, const struct canvas *canvas);
