/*
 * What the selector offers, in the operator's order, and which of it is selected. A program with a
 * folder is one entry, which opens to show a card for each file.
 */
#pragma once

#include "library/listing.h"

enum entry_kind {
	ENTRY_GAME,
	ENTRY_PROGRAM,
	ENTRY_FOLDER,
	ENTRY_FILE,
	ENTRY_WAY_OUT, /* of the open folder */
};

struct catalogue_entry {
	enum entry_kind kind;
	const char *name; /* of its section in the config, for prices, audits and scores */
	const char *title;
	enum ramp ramp;
	const struct game *game;                /* nullptr for anything but a built-in game */
	const struct program_settings *program; /* nullptr for a built-in game */
	const struct listing *listing;          /* of a folder, once it has been read */
	const struct listing_item *item;        /* of a file */
};

struct catalogue {
	struct catalogue_entry entries[SETTINGS_MAX_ENTRIES];
	int32_t count, selected;
	bool open;      /* the selected entry's folder */
	int32_t inside; /* the selected card there */
	/* Copies, to find the selection again once the settings or the library have gone. */
	char selected_name[SETTINGS_NAME_SIZE], selected_file[LAUNCH_TEXT_SIZE];
};

/* Keeps the selection if it is still on offer. The catalogue is never empty. */
void catalogue_build(struct catalogue *catalogue, const struct settings *settings,
		     const struct library *library);
/* `offset` places from the selected entry, wrapping round. */
struct catalogue_entry catalogue_entry(const struct catalogue *catalogue, int32_t offset);
/* Closes any folder first. */
void catalogue_move(struct catalogue *catalogue, int32_t offset);

/* The cards on the wheel: the entries, or else the open folder's files and the way out. */
int32_t catalogue_card_count(const struct catalogue *catalogue);
struct catalogue_entry catalogue_card(const struct catalogue *catalogue, int32_t offset);
void catalogue_turn(struct catalogue *catalogue, int32_t offset);

/* Returns false if the selected folder has nothing in it. */
bool catalogue_open(struct catalogue *catalogue);
/* A folder that is all there is stays open. */
bool catalogue_can_close(const struct catalogue *catalogue);
/* The open folder's, or nullptr. */
const struct listing *catalogue_listing(const struct catalogue *catalogue);
/* In an open folder: how far to the first card of the next letter (1) or the last one (-1). */
int32_t catalogue_to_next_letter(const struct catalogue *catalogue, int32_t way);
/* Likewise to that letter, or to the nearest later one that is in use. */
int32_t catalogue_to_letter(const struct catalogue *catalogue, int32_t letter);
