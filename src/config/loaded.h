/* A config as loaded: each file's layer, and the settings that they come to. */
#pragma once

#include "config/config.h"
#include "config/layer.h"
#include "config/problems.h"

struct config {
	struct layer layers[CONFIG_LAYERS]; /* the later wins */
	struct problems problems;
	struct settings settings;
	bool desktop;
};

/* The entry that gives the key its value, or nullptr. `layer` may be nullptr. */
const struct entry *config_entry(const struct config *config, const char *key,
				 const struct layer **layer);
