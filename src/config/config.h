/*
 * From config files to the settings in force. Each key takes the first of: the service menu's
 * value, unless the file's has changed since; the file's value; its last good value, if the file's
 * cannot be read; the default. config/guard.h adds to that for the coin mode, prices and the PIN.
 *
 * config_load() touches the disk and no store, so any thread may call it. The rest is for the
 * frame thread, and neither blocks nor allocates.
 */
#pragma once

#include <stddef.h>

#include "config/settings.h"

#define CONFIG_LAYERS 2
#define CONFIG_MAX_BYTES (1024 * 1024)
#define CONFIG_MONEY_PROBLEM_SIZE 256

struct config;
struct store;

struct config_source {
	const char *file;   /* --config, or nullptr for the two standard files */
	bool no_files;      /* with `file` nullptr: read nothing */
	const char *folder; /* the data folder, which keeps the last good settings; or nullptr */
	bool remember;      /* write them there: only for the holder of the store */
	bool desktop;       /* the wasd layout by default */
};

extern const char *const config_standard_files[CONFIG_LAYERS]; /* the later wins */

/* Never fails. `previous` is the config in use, on a reload, or nullptr; it may stay in use. */
struct config *config_load(const struct config_source *source, const struct config *previous);
void config_free(struct config *config);
/* For when the files have been replaced on purpose. `folder` is the data folder. */
void config_drop_last_good(const char *folder);

/* Each is "FILE:LINE: cause". nullptr after the last. */
const char *config_problem(const struct config *config, int32_t index);
/* True when the files set nothing but [system] and folders of levels, as a new card's may. */
bool config_is_empty(const struct config *config);

/*
 * Writes the settings in force, and forgets the menu's values that the file has overtaken. Call
 * it for a new config, and whenever store_settings_revision() has changed.
 */
void config_resolve(const struct config *config, struct store *store, struct settings *settings);

/* What a fault has done to the mode or the prices, as a sentence for a command; or false. */
bool config_money_problem(const struct settings *settings, char *text, size_t size);

/* Sets "section.key" from the service menu. Returns false for a bad key or value, or no room. */
bool config_override(const struct config *config, struct store *store, const char *key,
		     const char *value);
bool config_is_overridden(const struct store *store, const char *key);
/* Forgets the menu's values for the keys that start with `prefix`. */
void config_forget(struct store *store, const char *prefix);
/* Says where a key's value comes from, such as "default" or "/etc/flipcade.ini:12". */
void config_origin(const struct config *config, const struct store *store, const char *key,
		   char *text, size_t size);

/*
 * All of the above at once for a command that only looks, given its --config and --data. Changes
 * nothing on disk. Returns the config, for its problems; the caller frees it.
 */
struct config *config_peek(const char *file, const char *data, struct settings *settings);
/* The same, and hands over the store that it read, for config_origin(). */
struct config *config_peek_with_store(const char *file, const char *data, struct settings *settings,
				      struct store **store);
