/* The entries of the programs' folders, in the order that the selector shows them. */
#pragma once

#include <stdio.h>

#include "launch/launch.h"

#define LISTING_MAX_FILES 100000
#define LISTING_LETTERS "#ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LISTING_LETTER_COUNT 27

struct listing_item {
	char *file, *title;
	int32_t letter; /* into LISTING_LETTERS */
};

struct listing {
	char program[SETTINGS_NAME_SIZE];
	char folder[LAUNCH_PATH_SIZE / 2]; /* from the root, so that no path starts with a dash */
	char problem[LAUNCH_PATH_SIZE];    /* or empty */
	const char *problem_key;           /* the setting at fault */
	struct listing_item *items;
	int32_t count;
	int32_t letter_starts[LISTING_LETTER_COUNT + 1];
};

struct library {
	struct listing listings[SETTINGS_MAX_PROGRAMS];
	int32_t count;
};

/* Reads the disk. A listing with a problem is empty. */
void listing_scan(struct listing *listing, const struct program_settings *program);
void listing_free(struct listing *listing);
/* Opens an ordinary file of at most `max_bytes`, and never waits on a pipe. nullptr with errno. */
FILE *listing_open_file(const char *path, int64_t max_bytes);
