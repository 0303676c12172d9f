/* What teaches the controls: the lines of the how-to card, and the prompts shown in play. */
#pragma once

#include "play/match.h"

#define COACHING_ROW_HEIGHT 24

/* The controls, or a hand if `buttons` is 0, and then the text. */
void coaching_draw_line(const struct canvas *canvas, struct rect row, uint16_t buttons,
			const char *text, uint32_t ticks);
/* Over the field: a control that one of `seats` has yet to try, and a mistake that was free. */
void coaching_draw(const struct match *match, uint32_t seats, bool by_touch,
		   const struct canvas *canvas);
