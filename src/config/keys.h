/* The rows of the settings table that are written by hand. */
#pragma once

#include "config/table.h"

struct key_list {
	const char *name, *help;
	size_t offset; /* of the section's struct, or the first of them, in struct settings */
	const struct setting *settings;
	int32_t count;
};

extern const struct key_list key_lists[SECTION_PROGRAM + 1];
/* What each of input_text_key() starts from. */
extern const struct setting key_for_bindings;
