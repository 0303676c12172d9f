/*
 * The one table of settings. It drives the reader, `flipcade check`, the service menu, the sample
 * file and the reference page. Games and the input layer add their own keys to it, so sections and
 * settings are handed out by value.
 */
#pragma once

#include <stddef.h>

#include "config/settings.h"

#define SECTION_NAME_SIZE 48
#define SETTING_KEY_SIZE 72
#define SETTING_ERROR_SIZE 256

#define SECTION_KIND(kind, name, type) kind,
enum section_kind {
	SETTINGS_SECTIONS(SECTION_KIND) /* SECTION_CABINET, SECTION_COINS and so on */
	SECTION_GAME,
	SECTION_PROGRAM,
};

struct section {
	enum section_kind kind;
	char name[SECTION_NAME_SIZE]; /* "coins", "game.bricks" */
};

enum setting_type {
	SETTING_NUMBER,
	SETTING_SWITCH,
	SETTING_CHOICE,
	SETTING_TOKENS,  /* text with a syntax: any # or ; outside quotes starts a comment */
	SETTING_TEXT,    /* free text */
	SETTING_COMMAND, /* free text whose inner quotes matter */
};

/* What becomes of a setting when a fault hides its value. See config/guard.h. */
enum setting_guard {
	GUARD_NONE,
	GUARD_PRICE,      /* nothing is sold while it is unknown */
	GUARD_COIN_VALUE, /* nor is a coin turned into units */
	GUARD_STICKY,     /* it keeps its value until it is given another */
};

/* Says in `error`, of SETTING_ERROR_SIZE bytes, why a text will not do. */
typedef bool setting_check_fn(const char *name, const char *value, char *error);

struct setting {
	const char *name, *help;
	const char *label; /* in the service menu; nullptr keeps it out */
	enum setting_type type;
	size_t offset, size; /* within its section's struct */
	int32_t low, high, standard;
	int32_t step;               /* in the service menu; 0 is 1 */
	const char *unit, *zero;    /* for the menu: "%", and a word for 0 such as "NEVER" */
	const char *const *choices; /* ends with nullptr */
	const int32_t *values;      /* of the choices; nullptr counts from 0 */
	const char *standard_text;
	setting_check_fn *check;
	bool secret;
	bool list; /* with commas, of which a ; or a second line must not drop a part unseen */
	enum setting_guard guard;
	struct section section;
	char key[SETTING_KEY_SIZE]; /* "game.bricks.lives" */
};

/* Each returns false past the last. With `settings` nullptr there are no programs. */
bool section_at(const struct settings *settings, int32_t index, struct section *section);
bool setting_at(const struct section *section, int32_t index, struct setting *setting);

/* Names are in lower case. Any well-formed program's name is found, set up or not. */
bool section_find(const char *name, struct section *section);
bool setting_find_in(const struct section *section, const char *name, struct setting *setting);
bool setting_find(const char *key, struct setting *setting);

const char *section_help(enum section_kind kind);
/* What follows the dot: the name of the game or program. */
const char *section_subject(const struct section *section);
/* From the start of `settings`; -1 for a program that is not there. */
ptrdiff_t section_offset(const struct settings *settings, const struct section *section);
