/* A setting's value: from text, to text, and in a struct settings. */
#pragma once

#include "config/table.h"

/* Writes the one spelling of `text`, or says in `error` what the setting takes. */
bool value_normalise(const struct setting *setting, const char *text,
		     char normal[SETTINGS_TEXT_SIZE], char error[SETTING_ERROR_SIZE]);
/* Does nothing, and returns false, for a bad value or a program that is not there. */
bool value_set(struct settings *settings, const struct setting *setting, const char *text);
void value_set_defaults(struct settings *settings, const struct section *section);

bool value_is_text(const struct setting *setting);
/* Of a number, a switch or a choice. */
int32_t value_number(const struct settings *settings, const struct setting *setting);
/* With `settings` nullptr, the default. Secrets are not masked. */
void value_format(const struct settings *settings, const struct setting *setting,
		  char text[SETTINGS_TEXT_SIZE]);
/* The value `steps` away, in the service menu. Choices go round; numbers stop at their ends. */
void value_format_step(const struct settings *settings, const struct setting *setting,
		       int32_t steps, char text[SETTINGS_TEXT_SIZE]);
/* Such as "0 to 100" or "free or coin"; "text" for any text. */
void value_describe(const struct setting *setting, char *text, size_t size);
