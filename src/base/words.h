/*
 * Marks text that appears on the screen, in gettext's manner, so that xgettext can extract it.
 * Each call returns the text in the cabinet's language; English is the only language so far.
 * Pass whole phrases as string literals, and never put the result in a game's state.
 */
#pragma once

#include <stdint.h>

/* Marks text in a constant table. Pass it through words() when it is shown. */
#define WORDS(english) english
/* The same for a text with a count in it: two fields, to pass through words_plural(). */
#define WORDS_PLURAL(one, many) one, many

[[gnu::format_arg(1)]] const char *words(const char *english);
/* Picks the form that suits `count`. */
[[gnu::format_arg(1), gnu::format_arg(2)]] const char *
words_plural(const char *one, const char *many, int64_t count);
/* For English that means different things in different places; `context` tells them apart. */
[[gnu::format_arg(2)]] const char *words_in(const char *context, const char *english);
