/* The project's own glyphs beyond ASCII, for font.c. Rows count from the top of the capitals. */
#pragma once

#include <stdint.h>

struct drawn_letter {
	int32_t letter;
	uint8_t rows[2][8]; /* for each enum text_font */
};

struct drawn_accent {
	int32_t letter;
	bool below;
	uint8_t rows[2][2];
};

/* Each returns nullptr for one that is not drawn here. */
const struct drawn_letter *font_drawn_letter(int32_t letter);
const struct drawn_accent *font_drawn_accent(int32_t letter);
/* The ASCII character that has the same shape, or the letter itself. */
int32_t font_twin(int32_t letter);
