/*
 * What the selector offers, in the operator's order, and which of it is selected. A folder is one
 * entry, which opens to show a card for each game: a system's, or the favourites, or the like.
 */
#pragma once

#include "base/words.h"
#include "cabinet/selector/offer.h"

#define CATALOGUE_MAX_RANKED 30

enum entry_kind {
	ENTRY_GAME,
	ENTRY_PROGRAM,
	ENTRY_FOLDER,
	ENTRY_FILE,
	ENTRY_WAY_OUT, /* of the open folder */
};

enum shelf {
	SHELF_SYSTEM,
	SHELF_FAVOURITES,
	SHELF_RECENT,
	SHELF_MOST_PLAYED,
	SHELF_COUNT,
};

struct catalogue_entry {
	enum entry_kind kind;
	const char *name; /* of its section in the config, for prices, audits and scores */
	const char *title;
	enum ramp ramp;
	const struct game *game;                /* nullptr for anything but a built-in game */
	const struct program_settings *program; /* nullptr for that, and for a mix of systems */
	const struct library_game *item;        /* of a file */
	/* Of a folder. */
	enum shelf shelf;
	int32_t system, count;
};

struct catalogue {
	struct catalogue_entry entries[REGISTRY_MAX_GAMES + SETTINGS_ALL_PROGRAMS + SHELF_COUNT];
	int32_t count, selected;
	bool open;      /* the selected entry's folder */
	int32_t inside; /* the selected card there */
	/* To find the selection again once the settings or the library have gone. */
	char selected_name[SETTINGS_NAME_SIZE];
	int64_t selected_id;
	bool has_opened_itself;

	struct offer offer;
	int32_t ranked[SHELF_COUNT][CATALOGUE_MAX_RANKED]; /* the recent and the most played */
	int32_t letter_starts[NAMING_LETTER_COUNT + 1];
	int32_t cards[LIBRARY_MAX_GAMES]; /* the open folder's games */
};

/* Keeps the selection if it is still on offer. The catalogue is never empty. */
void catalogue_build(struct catalogue *catalogue, const struct settings *settings,
		     const struct library *library, const struct store *store);
/* `offset` places from the selected entry, wrapping round. */
struct catalogue_entry catalogue_entry(const struct catalogue *catalogue, int32_t offset);
/* The same, but for a system's folder it is one of its games, which any number picks. */
struct catalogue_entry catalogue_pick(const struct catalogue *catalogue, int32_t offset,
				      uint32_t pick);
/* Closes any folder first. */
void catalogue_move(struct catalogue *catalogue, int32_t offset);

/* The cards on the wheel: the entries, or else the open folder's files and the way out. */
int32_t catalogue_card_count(const struct catalogue *catalogue);
struct catalogue_entry catalogue_card(const struct catalogue *catalogue, int32_t offset);
void catalogue_turn(struct catalogue *catalogue, int32_t offset);
/* The whole path of a card's file, or of a system's first; or "". Returns how many of its bytes
 * name the system's folder. */
int32_t catalogue_file(const struct catalogue *catalogue, const struct catalogue_entry *card,
		       char path[WALK_PATH_SIZE]);
bool catalogue_is_favourite(const struct catalogue *catalogue, const struct catalogue_entry *card);

/* Returns false if the selected folder has nothing in it. */
bool catalogue_open(struct catalogue *catalogue);
/* A folder that is all there is stays open. */
bool catalogue_can_close(const struct catalogue *catalogue);
/* Whether a folder is open, and is in alphabetical order. */
bool catalogue_has_letters(const struct catalogue *catalogue);
/* In such a folder: how far to the first card of the next letter (1) or the last one (-1). */
int32_t catalogue_to_next_letter(const struct catalogue *catalogue, int32_t way);
/* Its rail, from left to right. Returns how many letters that has. */
int32_t catalogue_rail(const struct catalogue *catalogue, uint8_t letters[NAMING_LETTER_COUNT]);
/* How far to that letter, or to the nearest later one that is in use. */
int32_t catalogue_to_letter(const struct catalogue *catalogue, int32_t letter);

/* In the cabinet's language, unless the title is somebody else's. */
static inline const char *
catalogue_shown_title(struct catalogue_entry entry)
{
	const bool is_ours = entry.game || entry.kind == ENTRY_WAY_OUT ||
			     (entry.kind == ENTRY_FOLDER && entry.shelf != SHELF_SYSTEM);

	return is_ours ? words(entry.title) : entry.title;
}
