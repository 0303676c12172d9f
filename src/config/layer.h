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
	/* The rest have no value. */
	ENTRY_BAD,      /* its value cannot be read, or a stray line was probably meant for it */
	ENTRY_REQUIRED, /* its section cannot do without it */
	ENTRY_DOUBTED,  /* `key` is a prefix: any key that starts so may be missing by mistake */
};

struct entry {
	char key[SETTING_KEY_SIZE];
	char *value;
	int32_t line;
	enum entry_state state;
};

struct layer {
	char path[LAYER_PATH_SIZE];
	bool unreadable, blank; /* the whole file; a blank one has nothing but white space */
	int32_t count;
	struct entry entries[LAYER_MAX_ENTRIES];
};

void layer_clear(struct layer *layer);
/* Replaces any entry with that key. `value` is copied, and may be nullptr. */
void layer_put(struct layer *layer, const char *key, const char *value, int32_t line,
	       enum entry_state state);
/* Adds an entry with no value, unless the key has an entry already. */
void layer_note(struct layer *layer, const char *key, int32_t line, enum entry_state state);
bool layer_has_values(const struct layer *layer);
bool layer_is_bad(const struct layer *layer, const char *key);
/* nullptr unless the key has a value. */
const struct entry *layer_find(const struct layer *layer, const char *key);
/* A stray line may have been any key of the section, or with "" of any section. */
void layer_doubt(struct layer *layer, const char *section, int32_t line);
/* Whether the key may be missing only because of a mistake. */
bool layer_doubts(const struct layer *layer, const char *key);
void layer_fill_gaps(struct layer *layer, const struct layer *last_good);

/* A layer's values as a file of the data folder. */
void layer_load(struct layer *layer, const char *path);
void layer_save(const struct layer *layer, const char *path);
