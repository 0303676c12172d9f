/* What a program gets in place of a game's logo and demo. */
#pragma once

#include "gfx/text.h"

/* As large as fits, in the middle of `area`, with any notes in brackets small beneath it. */
void program_art_title(const struct canvas *canvas, struct rect area, const char *title,
		       enum ramp ramp);
/* A cartridge with the title on its label, or a stack of them, under turning rays. */
void program_art_placeholder(const struct canvas *canvas, struct rect area, const char *title,
			     enum ramp ramp, bool stacked, uint32_t ticks);
