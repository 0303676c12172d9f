/* What a name alone says of a file or a folder in a collection. */
#pragma once

#include <stdint.h>

#define SIFTING_PATTERN_SIZE 512

/* Takes "*.nes, *.zip" and ".nes .zip" alike, in any letter case. */
bool sifting_matches(const char *patterns, const char *name);
/* Whether the pattern is the default, which leaves the choice to the library. */
bool sifting_is_open_pattern(const char *patterns);

/* These return what it is, such as "a save", or nullptr if it may be or hold a game. */
const char *sifting_litter_file(const char *name);
const char *sifting_litter_folder(const char *name);
/* The same for what is no game even though it fits a pattern. */
const char *sifting_firmware(const char *name, bool may_be_arcade);

bool sifting_is_archive(const char *name);
bool sifting_is_picture(const char *name);
bool sifting_is_picture_folder(const char *name);
/* How well pictures of a kind, such as "snap" or "marquee", suit the preview: 0 is best; or -1. */
int32_t sifting_picture_rank(const char *kind);
constexpr int32_t SIFTING_PLAIN_RANK = 1;
constexpr int32_t SIFTING_RANKS = 6;
