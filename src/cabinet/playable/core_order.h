/* What a core is told to run for one of the selector's cards, with the operator's options. */
#pragma once

#include "cabinet/screen.h"

static inline bool
core_is_behind(const struct catalogue_entry *card)
{
	return card->program && card->program->core[0];
}

/* For a folder, it is for the first game in it. It has no saves. */
void core_order_make(struct core_order *order, const struct context *context,
		     const struct catalogue_entry *card);
/* The config's choices, and then the service menu's. */
void core_order_choose(struct core_order *order, const struct store *store,
		       const struct program_settings *program);
/* From the service menu. It holds until the config changes the program's options. */
bool core_order_override(struct store *store, const struct program_settings *program,
			 const char *key, const char *value);
/* What core_order_override() made the store's key start with. */
void core_order_key_prefix(char prefix[static STORE_KEY_SIZE],
			   const struct program_settings *program);
