/*
 * msgfmt's catalogues are part of the program and are searched where they lie. The C library's
 * gettext would need each locale installed, and would read files and allocate inside a frame.
 */
#include "base/words.h"

#include <stdio.h>
#include <string.h>

#define LATIN "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LONGEST_KEY 256

/* Where a catalogue's header keeps these. The two lists hold a length and a place for each text. */
enum {
	MO_COUNT = 8,
	MO_ORIGINALS = 12,
	MO_TRANSLATIONS = 16,
};

static const unsigned char catalogue_ru[] = {
#embed "ru.mo"
};
static const unsigned char catalogue_pl[] = {
#embed "pl.mo"
};
static const unsigned char catalogue_de[] = {
#embed "de.mo"
};
static const unsigned char catalogue_es[] = {
#embed "es.mo"
};
static const unsigned char catalogue_fr[] = {
#embed "fr.mo"
};
static const unsigned char catalogue_pt[] = {
#embed "pt.mo"
};

/* Each of these is the Plural-Forms line of the languages that use it. */
static int32_t
plural_unless_one(uint64_t count)
{
	return count != 1;
}

static int32_t
plural_above_one(uint64_t count)
{
	return count > 1;
}

static bool
is_a_few(uint64_t count)
{
	return count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1;
}

static int32_t
plural_russian(uint64_t count)
{
	return count % 10 == 1 && count % 100 != 11 ? 0 : is_a_few(count) ? 1 : 2;
}

static int32_t
plural_polish(uint64_t count)
{
	return count == 1 ? 0 : is_a_few(count) ? 1 : 2;
}

static const struct {
	const char *name, *alphabet;
	const unsigned char *catalogue;
	int32_t (*plural_form)(uint64_t count);
} languages[LANGUAGE_COUNT] = {
	{ "English", LATIN, nullptr, plural_unless_one },
	{ "Русский", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", catalogue_ru, plural_russian },
	{ "Polski", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", catalogue_pl, plural_polish },
	{ "Deutsch", LATIN "ÄÖÜ", catalogue_de, plural_unless_one },
	{ "Español", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚ", catalogue_es, plural_unless_one },
	{ "Français", LATIN "ÀÂÇÉÈÊËÎÏÔ", catalogue_fr, plural_above_one },
	{ "Português", LATIN "ÁÂÃÇÉÊÍÓÕÚ", catalogue_pt, plural_unless_one },
};

static thread_local enum language current;

void
words_set_language(enum language language)
{
	current = language;
}

enum language
words_language(void)
{
	return current;
}

const char *
words_language_name(void)
{
	return languages[current].name;
}

const char *
words_alphabet(void)
{
	return languages[current].alphabet;
}

static uint32_t
number_at(uint32_t place)
{
	const unsigned char *bytes = languages[current].catalogue + place;

	return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const char *
text_in(uint32_t list, uint32_t index)
{
	return (const char *)languages[current].catalogue +
	       number_at(number_at(list) + 8 * index + 4);
}

static uint32_t
entry_count(void)
{
	return languages[current].catalogue ? number_at(MO_COUNT) : 0;
}

const char *
words_key_at(uint32_t index)
{
	return text_in(MO_ORIGINALS, index);
}

const char *
words_translation_at(uint32_t index)
{
	return text_in(MO_TRANSLATIONS, index);
}

static uint32_t
first_not_before(const char *key)
{
	uint32_t low = 0, high = entry_count();

	while (low < high) {
		const uint32_t middle = (low + high) / 2;

		if (strcmp(key, words_key_at(middle)) <= 0)
			high = middle;
		else
			low = middle + 1;
	}
	return low;
}

/* The index of its translation, or 0: that is the header, whose original is empty. */
static uint32_t
find(const char *key)
{
	const uint32_t index = first_not_before(key);

	return index < entry_count() && strcmp(key, words_key_at(index)) == 0 ? index : 0;
}

struct words_range
words_in_context(const char *context)
{
	char first[LONGEST_KEY], end[LONGEST_KEY];

	snprintf(first, sizeof(first), "%s\4", context);
	snprintf(end, sizeof(end), "%s\5", context);
	return (struct words_range){ first_not_before(first), first_not_before(end) };
}

const char *
words(const char *english)
{
	const uint32_t index = find(english);

	return index ? words_translation_at(index) : english;
}

const char *
words_plural(const char *one, const char *many, int64_t count)
{
	const uint32_t index = find(one);

	if (!index)
		return count == 1 ? one : many;

	const char *form = words_translation_at(index);
	const char *end = form + number_at(number_at(MO_TRANSLATIONS) + 8 * index);
	int32_t skips =
		languages[current].plural_form(count < 0 ? -(uint64_t)count : (uint64_t)count);

	for (; skips > 0 && form + strlen(form) < end; skips--)
		form += strlen(form) + 1;
	return form;
}

const char *
words_in(const char *context, const char *english)
{
	char key[LONGEST_KEY];

	snprintf(key, sizeof(key), "%s\4%s", context, english);

	const uint32_t index = find(key);

	return index ? words_translation_at(index) : english;
}
