/* A game's two top tens, as shown after play and in attract mode. */
#pragma once

#include "cabinet/screen.h"
#include "cabinet/standings.h"

/* The all-time table that the game's last change of scoring set aside. It may be empty. */
struct standings scores_of_old_rules(const struct context *context, const struct game *game);
/* `score` may be nullptr. */
void scores_draw_row(const struct context *context, const struct canvas *canvas, struct rect row,
		     int32_t place, const struct score *score);

enum score_pair {
	SCORES_USUAL,     /* all time, and today or a contest that is running */
	SCORES_OLD_RULES, /* all time, and the old table */
	SCORES_PERIODS,   /* the week and the month, or today in place of one that is not kept */
};

/* Fills the canvas. The rows come in one by one as `ticks` rises from 0. */
void scores_draw_tables(const struct context *context, const struct game *game,
			enum score_pair pair, int32_t ticks, const struct canvas *canvas);
