/* What the selector offers: the `games` list, read against the games and programs there are. */
#pragma once

#include "config/table.h"

/* Copies the next name, in lower case, and moves `list` past it. False at the end. */
bool offer_next_name(const char **list, char name[SECTION_NAME_SIZE]);
/* Fills in `entries`, leaving out unknown names. A list that gives nothing gives everything. */
void offer_resolve(struct settings *settings);
const char *offer_name(const struct settings *settings, struct settings_entry entry);
