/*
 * The glyphs behind text.h. ASCII is drawn for this project; accented Latin, Greek and Cyrillic
 * are taken at build time from the public-domain X11 6x10 font.
 */
#pragma once

#include <stdint.h>

#include "gfx/text.h"

/* Row 0 lies above the capitals, for accents, and the last two below them. */
#define GLYPH_ROWS 10

struct glyph {
	uint8_t rows[GLYPH_ROWS]; /* the top bit is leftmost */
	uint8_t advance;
};

/* Takes one UTF-8 character from the text. One that has no glyph shows as a question mark. */
struct glyph font_next_glyph(const char **text, enum text_font font);
