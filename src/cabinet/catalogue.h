/* What the selector offers, in the operator's order, and which of it is selected. */
#pragma once

#include "config/settings.h"

struct catalogue_entry {
	const char *name; /* of its section in the config, for prices, audits and scores */
	const char *title;
	enum ramp ramp;
	const struct game *game; /* NULL for anything but a built-in game */
};

struct catalogue {
	const struct game *games[REGISTRY_MAX_GAMES];
	int32_t count, selected;
};

/* Keeps the selection if it is still on offer. The catalogue is never empty. */
void catalogue_build(struct catalogue *catalogue, const struct settings *settings);
/* `offset` places from the selected entry, wrapping round. */
struct catalogue_entry catalogue_entry(const struct catalogue *catalogue, int32_t offset);
void catalogue_move(struct catalogue *catalogue, int32_t offset);
