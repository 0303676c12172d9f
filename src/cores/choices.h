/*
 * The text that chooses a core's options: KEY=VALUE, with commas or new lines between several. A
 * value may be in double quotes, as RetroArch writes it, and may hold commas.
 */
#pragma once

#include "cores/channel.h"

struct choice {
	char key[64], value[64];
};

/* Reads one choice and moves `*text` past it. Returns false at the end. */
bool choices_next(const char **text, struct choice *choice);
/* The place of `value` among the option's values, in any letter case; or -1. */
int32_t choices_find_value(const struct core_option *option, const char *value);
/* The place of the last value that the text gives the option, or else of its standard one. */
int32_t choices_pick(const char *text, const struct core_option *option);
int32_t choices_count_values(const struct core_option *option);
void choices_value_at(const struct core_option *option, int32_t place, char *value, size_t size);
