/* A program's command as the words that it is run with. No shell ever reads them. */
#pragma once

#include "launch/launch.h"

#define COMMAND_LINE_SIZE 8192
#define COMMAND_LINE_MAX_WORDS (SETTINGS_TEXT_SIZE / 2 + 1)

/* Has no pointers, so that it can be sent to the programs' unit. */
struct command_line {
	char directory[SETTINGS_PATH_SIZE];
	int32_t rotation, volume;
	char sound[2 * SETTINGS_LINE_SIZE]; /* an ALSA device, or empty for the default */
	int32_t count;
	char words[COMMAND_LINE_SIZE]; /* one after another, each with its NUL */
};

/*
 * Fills in {rotate} and {mame_rotate}. With a file, also fills in {file}, {name} and {folder}, or
 * adds the file as the last word if the command names neither it nor its name. Returns nullptr, or
 * what is wrong with the command.
 */
const char *command_line_build(struct command_line *line, const struct launch *launch);
/* The word that names the program, past an `env NAME=value` that leaves the search for it alone. */
const char *command_line_program(const struct command_line *line);
/* The length of a file's name without its extension. */
size_t command_line_stem_length(const char *name);
/* Whether one that has come over a socket has all the words that it counts, and each text ends. */
bool command_line_is_whole(const struct command_line *line);
