/*
 * Makes money fail closed. The store remembers what the files last said of the coin mode, the
 * prices and the PIN, so that these outlive a file and its last good copy together. The mode and
 * the PIN also outlive the deletion of their lines. A price that a fault has hidden, and that
 * nothing remembers, is marked as unknown in the settings, and nothing is sold.
 */
#pragma once

#include "config/loaded.h"

#define GUARD_MODE_KEY "coins.mode"
#define GUARD_PRICE_KEY "coins.units_per_credit"

/* Call it once the files' and the menu's values are in `settings`. */
void guard_apply(const struct config *config, struct store *store, struct settings *settings);
/* Whether a fault in the files may be hiding this key's value. */
bool guard_is_in_doubt(const struct config *config, const struct store *store, const char *key);
/* Says why, if the key does not have the value that the files give it; else nullptr. */
const char *guard_origin(const struct config *config, const struct store *store, const char *key);
