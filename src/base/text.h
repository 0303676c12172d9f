/*
 * UTF-8 text as people really type and save it: with byte-order marks, no-break spaces and bytes
 * from other encodings. A letter here is one Unicode code point. Drawing text is in gfx/text.h.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Stands for a byte that is no part of a UTF-8 letter. */
#define TEXT_BAD_BYTE (-1)

/* Returns the first letter, or TEXT_BAD_BYTE, and moves `*text` past it. */
int32_t text_next_letter(const char **text);
/* The same, but takes the accents that follow too, and joins them to it where Unicode can. */
int32_t text_next_character(const char **text);
/* These two count a letter and its accents as one. */
int32_t text_letter_count(const char *text);
/* The letter at `index`, counted from 0, or the end of the text if it has fewer. */
const char *text_letter_at(const char *text, int32_t index);
bool text_is_utf8(const char *text);

/* Whether all of the text is one decimal number from `low` to `high`. If so, sets `*number`. */
bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *number);

/* Copies as many whole letters as fit in `size` bytes with a NUL, and zeroes the rest. */
void text_copy(char *to, size_t size, const char *text);

/* The rest change the text in place, and never lengthen it. */

/* Drops byte-order marks, and makes no-break spaces plain. For each line read from a file. */
void text_clean(char *text);
/* Drops the bad bytes, such as those of a letter that was cut in two. */
void text_mend(char *text);
/* Puts an ASCII character in place of each bad byte. */
void text_mend_with(char *text, char stand_in);
/* The German sharp s becomes SS. Any other letter whose capital takes more bytes stays. */
void text_upper(char *text);
void text_lower(char *text);
