/* From the names of files to titles, and from titles to their order. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define NAMING_TITLE_SIZE 256
#define NAMING_KEY_SIZE 256
/* Titles are filed under # and A to Z, and then under the Greek and the Cyrillic letters. */
#define NAMING_LATIN_COUNT 27
#define NAMING_LETTER_COUNT 95
#define NAMING_LETTER_SIZE 5
#define NAMING_WINDOWS_ENCODING "CP1252"

/* The last part of a path. */
const char *naming_base(const char *path);
/* With its dot; the end of the path if it has none. */
const char *naming_extension(const char *path);
/* The name of the folder that holds the file, or "". */
const char *naming_parent(const char *path, char name[NAMING_TITLE_SIZE]);

/* Makes UTF-8 of text that is in `encoding`, unless it is UTF-8 already. */
void naming_decode(char *to, size_t size, const char *text, const char *encoding);
/* One line, with single spaces, of text in any state. */
void naming_tidy(char *to, size_t size, const char *text);
/* The title of a game that no list names. */
void naming_title_of_file(char title[NAMING_TITLE_SIZE], const char *path);

/* The length of "Moon Base (Europe) [!]" without the tags in brackets at its end. */
size_t naming_bare_length(const char *title);
/* Whether these tags only say which copy it is: its region, its dump or its disc. */
bool naming_tags_are_clutter(const char *tags);

/* strcmp() puts keys in the order of a person's index. The first byte is the letter's place + 1. */
void naming_sort_key(char key[NAMING_KEY_SIZE], const char *title, size_t length);
/* The capital that has that place, in UTF-8. Returns `text`. */
const char *naming_letter(char text[NAMING_LETTER_SIZE], int32_t place);
/* The same for names that differ only in case, in how accents are encoded, or as "&" and "_" do. */
uint64_t naming_hash(const char *name, size_t length);
