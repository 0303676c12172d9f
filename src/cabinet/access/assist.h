/*
 * The help that [access] gives in a built-in game: slower play, turns that cannot be lost, and one
 * switch. It is fixed when a local match starts. A linked match has none.
 */
#pragma once

#include "config/sections/access.h"
#include "play/match.h"

struct context;

struct assist {
	struct access_settings settings;
	bool changes_play;                /* so the scores are kept apart */
	int32_t turn_ticks;               /* 0 for no limit */
	int32_t ticks_played[GAME_SEATS]; /* of each seat's credit */
	int32_t progress;                 /* towards the match's next tick, in percent */
	struct game_input gathered[GAME_SEATS];
	int32_t driven_ticks[GAME_SEATS]; /* left of what the last press of the switch set going */
};

/* Whether these settings make a game easier. */
bool assist_changes_play(const struct access_settings *settings);
/* Points the store at the score tables that go with the game in progress, or with the next. */
void assist_choose_tables(struct context *context);

/* Call it for a local match, before the match starts with `setup`. */
void assist_start(struct context *context, struct game_setup *setup);
/* Takes this tick's inputs. Returns whether the match ticks now, with the inputs as they are left.
 */
bool assist_tick(struct context *context, struct game_input inputs[GAME_SEATS]);
/* Ticks left of the turn that will end first, or 0 if none is timed. */
int32_t assist_time_left(const struct context *context);
