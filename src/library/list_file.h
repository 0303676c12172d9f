/*
 * Reads a list of games: EmulationStation's gamelist.xml, an Attract-Mode romlist or the output of
 * `mame -listfull`, told apart by what they hold. A broken entry costs only itself.
 */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "library/naming.h"
#include "library/walk.h"

#define LIST_MAX_BYTES (128 << 20)
#define LIST_RECORD_SIZE (64 << 10)
#define LIST_DESCRIPTION_SIZE 1024

/* What a list does not say is empty or 0. */
struct list_record {
	char path[WALK_PATH_SIZE]; /* or a file's name without its extension */
	bool has_extension;
	char title[NAMING_TITLE_SIZE], picture[WALK_PATH_SIZE];
	char description[LIST_DESCRIPTION_SIZE];
	uint32_t place; /* for list_file_describe() */
	int32_t year, players;
	bool favourite, hidden;
};

struct list_reader {
	void *context;
	/* Whether to go on. */
	bool (*take)(void *context, const struct list_record *record);
	void (*complain)(void *context, int32_t line, const char *cause);
};

/* A stream of the file's bytes, with UTF-16 made UTF-8. It closes the file. Takes nullptr. */
FILE *list_file_decoded(FILE *file);
/* Any of the three line endings will do. The rest of a line that is too long is dropped. */
bool list_file_line(FILE *stream, char *line, size_t size);
/* Reads a decoded stream to its end. */
void list_file_read(FILE *stream, const struct list_reader *reader);
/* Reads one record's description again, as the library keeps none in memory. */
void list_file_describe(const char *path, uint32_t place, char text[LIST_DESCRIPTION_SIZE]);

/* For the readers of each format. */
void gamelist_read(FILE *stream, uint32_t from_place, const struct list_reader *reader);
void name_list_read(FILE *stream, const struct list_reader *reader);
/* From "1987", "19870213T000000" or "02/13/1987". */
int32_t list_file_year(const char *text);
/* The most, from "2" or "1-4". */
int32_t list_file_players(const char *text);
