/*
 * What a section's file needs to list its keys. It defines SECTION as its struct, and writes a row
 * for each key with the macros below. The reader, `flipcade check`, the service menu, the sample
 * file and docs/config.md all follow from those rows.
 *
 * A new key is a field in the section's header and a row in its .c file. A new section is such a
 * pair of files, and an include and a line of SETTINGS_SECTIONS in config/settings.h.
 */
#pragma once

#include <stdio.h>

#include "base/maths.h"
#include "config/table.h"

struct key_list {
	const char *name, *help;
	size_t offset; /* of the section's struct, or the first of them, in struct settings */
	const struct setting *settings;
	int32_t count;
};

#define DECLARE_KEYS(kind, name, type) extern const struct key_list name##_keys;
SETTINGS_SECTIONS(DECLARE_KEYS)
extern const struct key_list game_keys, program_keys;
/* The row from which each control's row, such as p1.a, is made. */
extern const struct setting key_for_bindings;

#define DAY 86400
#define CHOICES(...)                                                                               \
	(const char *const[])                                                                      \
	{                                                                                          \
		__VA_ARGS__, nullptr                                                               \
	}
#define FIELD(field) .offset = offsetof(SECTION, field), .size = sizeof(((SECTION *)0)->field)
#define NUMBER(key, field, from, to, usual)                                                        \
	.name = (key), FIELD(field), .type = SETTING_NUMBER, .low = (from), .high = (to),          \
	.standard = (usual)
#define SWITCH(key, field, usual)                                                                  \
	.name = (key), FIELD(field), .type = SETTING_SWITCH, .standard = (usual)
#define CHOICE(field, ...)                                                                         \
	.name = #field, FIELD(field), .type = SETTING_CHOICE, .choices = CHOICES(__VA_ARGS__)
#define TOKENS(field, usual)                                                                       \
	.name = #field, FIELD(field), .type = SETTING_TOKENS, .standard_text = (usual)
#define TEXT(field) .name = #field, FIELD(field), .type = SETTING_TEXT
#define TIME(field, from, usual, by)                                                               \
	NUMBER(#field, field, from, DAY, usual), .step = (by), .unit = "s", .zero = "never"
#define PERCENT(field, from, to, usual, by)                                                        \
	NUMBER(#field, field, from, to, usual), .step = (by), .unit = "%"
#define PRICE                                                                                      \
	NUMBER("price", price, 0, 99, 1), .label = "Price in credits", .zero = "free",             \
		.guard = GUARD_PRICE,                                                              \
		.help = "Credits for one player's turn in coin mode; 0 makes it free"

/* For a setting_check_fn: notes the cause, and returns false. */
static inline bool
key_refuse(char *error, const char *cause)
{
	snprintf(error, SETTING_ERROR_SIZE, "%s", cause);
	return false;
}
