/* Turns the `games` key into the selector's entries: which games and programs, in what order. */
#pragma once

#include "config/table.h"

/* Copies the next name, in lower case, and moves `list` past it. False at the end. */
bool game_list_next_name(const char **list, char name[SECTION_NAME_SIZE]);
/* Fills in `entries`, leaving out unknown names. A list that gives nothing gives everything. */
void game_list_resolve(struct settings *settings);
/* Whether it is among `entries`. */
bool game_list_has(const struct settings *settings, struct settings_entry entry);
const char *game_list_name(const struct settings *settings, struct settings_entry entry);
