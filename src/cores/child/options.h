/* The options that the core declares, in any of libretro's three forms, and their values. */
#pragma once

#include "cores/child/frontend.h"

void options_declare_v0(const struct retro_variable *variables);
void options_declare_v1(const struct retro_core_option_definition *definitions);
void options_declare_v2(const struct retro_core_options_v2 *options);

/* Takes text as cores/choices.h reads it. */
void options_choose(const char *choices);
/* Logs each choice that names no option, or no value of it. */
void options_report_strays(void);
/* nullptr for an unknown key. */
const char *options_value(const char *key);
bool options_set(const char *key, const char *value);
/* Whether a value has changed since the last call. */
bool options_take_change(void);
