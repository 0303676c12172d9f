/*
 * Reads level text as people save it. A byte-order mark, CR, blank lines, white space at either
 * end of a line and comments (from `;`) never reach the game, so a grid shows empty cells as `.`.
 * The build embeds games/NAME/levels/ as NAME_level_texts[], in the order of the file names.
 */
#pragma once

#include "games/kit/plain.h"

#define LEVEL_MAX_BYTES (256 * 1024)
#define LEVEL_MAX_LINE 255 /* bytes */
#define LEVEL_NAME_LETTERS 23
#define LEVEL_NAME_SIZE 128

struct level_text {
	const char *name, *text;
};

struct level_reader {
	const char *next, *end;
	int32_t line_number;
	char line[LEVEL_MAX_LINE + 1]; /* the current line */
	char word[LEVEL_MAX_LINE + 1];
	int32_t column; /* where the next word starts */
	bool failed;
	int32_t error_line;
	char error[160];
};

struct level_format {
	const struct level_text *built_in;
	uint32_t level_size;
	/* Fills a zeroed level of plain data. Returns false after level_fail(). */
	bool (*parse)(struct level_reader *reader, void *level);
	/* The bytes at a level's end that its hash leaves out, as they are only shown. */
	uint32_t shown_size;
};

/* Zeroes `level` and parses `text` into it. On failure the reader holds the line and the cause. */
bool level_parse(const struct level_format *format, const char *text, size_t length,
		 struct level_reader *reader, void *level);

/* Moves to the next line that holds anything. False at the end, or after a failure. */
bool level_next_line(struct level_reader *reader);
/* Takes the next word if it is `keyword` in any letter case, and a `=` or `:` after it. */
bool level_keyword(struct level_reader *reader, const char *keyword);
/* Takes the next word; "" at the end of the line. */
const char *level_word(struct level_reader *reader);
bool level_line_done(const struct level_reader *reader);

/* These take what they name, or fail with a message about `what`. */
bool level_int(struct level_reader *reader, const char *what, int32_t low, int32_t high,
	       int32_t *value);
/* A decimal such as -2.5, as fixed point; the limits are whole numbers. */
bool level_fixed(struct level_reader *reader, const char *what, int32_t low, int32_t high,
		 int32_t *value);
/* `names` ends with nullptr. */
bool level_choice(struct level_reader *reader, const char *what, const char *const *names,
		  int32_t *index);
/* The rest of the line. Its first bytes go in `start` too, which tells levels apart in a hash. */
bool level_read_name(struct level_reader *reader, char name[LEVEL_NAME_SIZE], char *start,
		     size_t start_size);
bool level_expect_end(struct level_reader *reader);

/* Keeps the first failure, with the current line's number, and returns false. */
[[gnu::format(printf, 2, 3)]] bool level_fail(struct level_reader *reader, const char *format, ...);
