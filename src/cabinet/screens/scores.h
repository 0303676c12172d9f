/* A game's two top tens, as shown after play and in attract mode. */
#pragma once

#include "cabinet/screen.h"
#include "cabinet/standings.h"

/* The all-time table that the game's last change of scoring set aside. It may be empty. */
struct standings scores_of_old_rules(const struct context *context, const struct game *game);
/*
 * Fills the canvas. The rows come in one by one as `ticks` rises from 0. With `old_rules`, that
 * table stands in for today's.
 */
void scores_draw_tables(const struct context *context, const struct game *game, bool old_rules,
			int32_t ticks, const struct canvas *canvas);
