/* Who won a sitting of a built-in game. */
#pragma once

#include "games/game.h"

struct context;

struct outcome {
	uint32_t rivals;             /* a bit for each seat that a person played, here or linked */
	uint32_t winners;            /* those of them that won; none if one played alone and lost */
	uint32_t points[GAME_SEATS]; /* of each one's best credit */
};

struct outcome outcome_of(const struct context *context);
/* Whether two or more played, and the game got far enough to tell between them. */
bool outcome_is_contest(const struct outcome *outcome);
/* Such as "2P WINS!" or "GAME OVER", centred on x. */
void outcome_draw_heading(const struct outcome *outcome, const struct canvas *canvas, int32_t x,
			  int32_t y, int32_t scale, int32_t max_width);
