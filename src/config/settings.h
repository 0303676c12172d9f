/*
 * Every setting in force, as plain data that can be copied and compared. docs/config.md says what
 * each means. Text is UTF-8, and empty when not set.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "games/registry.h"
#include "kms/options.h"

#define SETTINGS_COIN_SLOTS 4
#define SETTINGS_MAX_PROGRAMS 64
#define SETTINGS_MAX_ENTRIES (REGISTRY_MAX_GAMES + SETTINGS_MAX_PROGRAMS)
#define SETTINGS_MAX_CONTROL_TEXTS 72
#define SETTINGS_BINDINGS_SIZE 512
#define SETTINGS_NAME_SIZE 32
#define SETTINGS_LINE_SIZE 128
#define SETTINGS_PATH_SIZE 256
#define SETTINGS_TEXT_SIZE 1024
#define SETTINGS_ROTATE_AUTO (-1)

enum initials_mode {
	INITIALS_FILTERED,
	INITIALS_UNFILTERED,
	INITIALS_OFF,
};

enum coin_mode {
	COINS_FREE,
	COINS_COIN,
};

enum program_input {
	PROGRAM_INPUT_KEYBOARD,
	PROGRAM_INPUT_PADS,
	PROGRAM_INPUT_RAW,
};

enum program_coins {
	PROGRAM_COINS_LAUNCH,
	PROGRAM_COINS_FORWARD,
};

/* Times are in seconds, and 0 means never. */
struct cabinet_settings {
	char name[SETTINGS_LINE_SIZE];
	char games[SETTINGS_TEXT_SIZE]; /* as written: use settings.entries */
	char message[SETTINGS_PATH_SIZE];
	char service_pin[16]; /* 4 to 8 digits */
	int32_t attract_after, idle_exit, display_off_after;
	int32_t initials; /* enum initials_mode */
	int32_t initials_time;
	bool continues, offer_setup;
};

struct coin_settings {
	int32_t mode; /* enum coin_mode */
	int32_t values[SETTINGS_COIN_SLOTS];
	bool inverted[SETTINGS_COIN_SLOTS];
	int32_t units_per_credit;
	int32_t bonus_units, bonus_credits;
	int32_t credit_limit;
	char price_text[SETTINGS_LINE_SIZE];
};

struct display_settings {
	int32_t rotate;   /* degrees clockwise, or SETTINGS_ROTATE_AUTO */
	int32_t overscan; /* percent of the width and of the height, on each side */
	bool scanlines, early_flip;
	char connector[SETTINGS_NAME_SIZE], mode[DISPLAY_MODE_SIZE]; /* may be "auto" */
	char aspect[16];                                             /* see settings_aspect() */
	int32_t scaling;                                             /* enum display_scaling */
};

struct audio_settings {
	char device[SETTINGS_LINE_SIZE]; /* may be "auto" */
	int32_t volume;                  /* 0 to 100 */
	int32_t attract_volume;          /* percent of `volume` */
};

/* See input/mapping.h. */
struct control_settings {
	int32_t layout; /* enum input_layout; never auto in the desktop window */
	bool coin_keys;
	int32_t dead_zone, spinner_sensitivity, trackball_sensitivity;
	bool spinner_invert, trackball_invert_x, trackball_invert_y;
	char texts[SETTINGS_MAX_CONTROL_TEXTS][SETTINGS_BINDINGS_SIZE]; /* by input_text_key() */
};

struct game_settings {
	int32_t options[GAME_MAX_OPTIONS];
	int32_t price;
	char levels[SETTINGS_PATH_SIZE];
};

struct program_settings {
	char name[SETTINGS_NAME_SIZE];
	char title[SETTINGS_LINE_SIZE];   /* the name, if none was given */
	char command[SETTINGS_TEXT_SIZE]; /* with its quotes, not yet split into words */
	char picture[SETTINGS_PATH_SIZE], directory[SETTINGS_PATH_SIZE];
	char folder[SETTINGS_PATH_SIZE], pattern[SETTINGS_LINE_SIZE];
	char pictures[SETTINGS_PATH_SIZE], titles[SETTINGS_PATH_SIZE];
	int32_t price;
	int32_t input; /* enum program_input */
	int32_t coins; /* enum program_coins */
	int32_t idle_exit, time_per_credit;
};

struct link_settings {
	char key[SETTINGS_PATH_SIZE], relay[SETTINGS_PATH_SIZE];
	int32_t port;
};

/* A place in the selector. */
struct settings_entry {
	bool is_program;
	int16_t index; /* into the registry and `games`, or into `programs` */
};

struct settings {
	struct cabinet_settings cabinet;
	struct coin_settings coins;
	struct display_settings display;
	struct audio_settings audio;
	struct control_settings controls;
	struct link_settings link;
	struct game_settings games[REGISTRY_MAX_GAMES]; /* in the registry's order */
	struct program_settings programs[SETTINGS_MAX_PROGRAMS];
	int32_t program_count;
	struct settings_entry entries[SETTINGS_MAX_ENTRIES];
	int32_t entry_count;
};

void settings_defaults(struct settings *settings);
/* In any letter case. Returns the index, or -1. */
int32_t settings_find_program(const struct settings *settings, const char *name);
/* Reads display.aspect. Gives zeros for "auto", and for anything that is not a ratio. */
struct geometry_aspect settings_aspect(const char *text);
