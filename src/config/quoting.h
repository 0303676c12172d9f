/* Where a value ends and its comment starts, and which quotes are not part of it. */
#pragma once

#include "config/table.h"

/* Cuts `raw` in place, and returns the value within it. */
char *quoting_extract(char *raw, enum setting_type type);
/*
 * Copies the first word of a command, without its quotes, into `word`, which has room for all of
 * it. Returns where the next word starts, or nullptr if a quote is not closed.
 */
char *quoting_next_word(char *command, char *word);
/* Cuts the blanks off both ends. */
char *quoting_trim(char *text);
