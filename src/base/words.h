/*
 * The words on the screen, in gettext's manner: mark the English, and po/ holds the translations.
 * Pass whole phrases as string literals, and never put the result in a game's state. Text that has
 * no translation comes back as it is. A thread speaks English until it sets a language.
 */
#pragma once

#include <stdint.h>

enum language {
	LANGUAGE_ENGLISH,
	LANGUAGE_RUSSIAN,
	LANGUAGE_POLISH,
	LANGUAGE_GERMAN,
	LANGUAGE_SPANISH,
	LANGUAGE_FRENCH,
	LANGUAGE_PORTUGUESE,
	LANGUAGE_COUNT,
};

/* As the config and the files in po/ name them, in the order above. */
#define LANGUAGE_CODES "en", "ru", "pl", "de", "es", "fr", "pt"

/* Marks text in a constant table. Pass it through words() when it is shown. */
#define WORDS(english) english
/* Tells `make check-words` that the screen never shows this English as it stands. */
#define UNTRANSLATED(english) english
/* The same as WORDS() for a text with a count in it: two fields, to pass through words_plural(). */
#define WORDS_PLURAL(one, many) one, many

/* The text from an expression that calls words(), for a log or a script. */
#define IN_ENGLISH(expression)                                                                     \
	({                                                                                         \
		const enum language spoken = words_language();                                     \
                                                                                                   \
		words_set_language(LANGUAGE_ENGLISH);                                              \
                                                                                                   \
		const char *in_english = (expression);                                             \
                                                                                                   \
		words_set_language(spoken);                                                        \
		in_english;                                                                        \
	})

void words_set_language(enum language language);
enum language words_language(void);
/* What the language calls itself. */
const char *words_language_name(void);
/* The capitals that its speakers sign their names with. */
const char *words_alphabet(void);

[[gnu::format_arg(1)]] const char *words(const char *english);
/* Picks the form that suits `count`. */
[[gnu::format_arg(1), gnu::format_arg(2)]] const char *
words_plural(const char *one, const char *many, int64_t count);
/* For English that means different things in different places; `context` tells them apart. */
[[gnu::format_arg(2)]] const char *words_in(const char *context, const char *english);

/* For base/fault.h, which goes through the catalogue: the entries that have this context. */
struct words_range {
	uint32_t first, end;
};

struct words_range words_in_context(const char *context);
/* A key is the context, one byte and the English. */
const char *words_key_at(uint32_t index);
const char *words_translation_at(uint32_t index);
