/*
 * The glyphs behind text.h. ASCII, the accents and the letters of the cabinet's languages are
 * drawn for this project. Other Latin and Greek come at build time from the public-domain X11 6x10
 * font, and the rest from Unifont.
 */
#pragma once

#include <stdint.h>

#include "gfx/text.h"

#define GLYPH_ROWS 16
#define GLYPH_TOP 4 /* the row of the capitals' top */

struct glyph {
	uint16_t rows[GLYPH_ROWS]; /* the top bit is leftmost */
	uint8_t first, end;        /* the other rows are empty */
	uint8_t advance;
	bool tall; /* Unifont's: twice as fine as the cabinet's own, and so twice as large */
};

/* Takes one character from UTF-8 text. One that has no glyph shows as a question mark. */
struct glyph font_next_glyph(const char **text, enum text_font font);
