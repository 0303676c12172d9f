/* A game's two top tens, as shown after play and in attract mode. */
#pragma once

#include "cabinet/screen.h"

/* Fills the canvas. The rows come in one by one as `ticks` rises from 0. */
void scores_draw_tables(const struct context *context, const struct game *game, int32_t ticks,
			const struct canvas *canvas);
