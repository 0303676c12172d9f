/*
 * Play with button A alone. Menus step through their choices by themselves, and in a game the
 * game's own bot works the stick. The other controls go on working, for whoever is helping.
 */
#pragma once

#include "play/match.h"

struct canvas;
struct catalogue_entry;
struct context;

/* Call it after the panel's tick and before the screen's. */
void one_switch_work_menus(struct context *context);
/* Over the selector. */
void one_switch_draw(const struct context *context, const struct canvas *canvas);
/* Whether prompts should ask for the switch: it is in use, and could choose what is on show. */
bool one_switch_suits_screen(const struct context *context);
/* How the switch leaves the game of a program's card, in the cabinet's language. */
const char *one_switch_way_out(const struct catalogue_entry *card);
/* Whether the core or program in play is one that needs button A alone, and the switch is on. */
bool one_switch_plays_as_it_is(const struct context *context);
/* How long the selector must stay, unused, to offer each of its cards; 0 without one switch. */
int32_t one_switch_round_seconds(const struct context *context);
/* Adds the bot's part to a seat's input. `driven_ticks` starts as 0, and is kept between calls. */
void one_switch_play(struct match *match, int32_t seat, struct game_input *input,
		     int32_t *driven_ticks);
/* What the switch does in the game, for the how-to card. */
struct game_hint one_switch_hint(const struct game *game);
