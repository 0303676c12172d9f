/*
 * What one config file says: its good values in their normal spelling, and which keys and sections
 * could not be read. Those are then filled in from the file's last good layer.
 */
#pragma once

#include "config/table.h"

#define LAYER_MAX_ENTRIES 2048 /* more than every key of every section */
/* However many programs a file lists, they leave room for all the other keys. */
#define LAYER_PROGRAM_ENTRIES 1536
#define LAYER_PATH_SIZE 1024

enum entry_state {
	ENTRY_READ,
	ENTRY_LAST_GOOD,
	ENTRY_BAD,     /* it has no value */
	ENTRY_WANTED,  /* it has none either: its section needs it */
	ENTRY_DOUBTED, /* stands for a whole section, or with no key the file, that has a stray line
			*/
};

struct entry {
	char key[SETTING_KEY_SIZE];
	char *value;
	int32_t line;
	enum entry_state state;
};

struct layer {
	char path[LAYER_PATH_SIZE];
	int32_t count;
	struct entry entries[LAYER_MAX_ENTRIES];
};

void layer_clear(struct layer *layer);
/* Replaces any entry with that key. `value` is copied, and may be nullptr. */
void layer_put(struct layer *layer, const char *key, const char *value, int32_t line,
	       enum entry_state state);
/* Notes a key that the section beginning on this line must have. */
void layer_want(struct layer *layer, const char *key, int32_t line);
/* nullptr unless the key has a value. */
const struct entry *layer_find(const struct layer *layer, const char *key);
/* A stray line may have been any key of the section, or with "" of any section. */
void layer_doubt(struct layer *layer, const char *section, int32_t line);
/* Whether the key may be missing only because of a mistake. */
bool layer_doubts(const struct layer *layer, const char *key);
void layer_fill_gaps(struct layer *layer, const struct layer *last_good);

/* A layer's values as a file of the data folder. `skipped` is a key to leave out, or "". */
void layer_load(struct layer *layer, const char *path);
void layer_save(const struct layer *layer, const char *path, const char *skipped);
