#include "library/naming.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/word_list.h"
#include "store/checksum.h"

#define MAX_EXPANSION 18 /* letters that Unicode may make of one */
#define MAX_NUMBER_DIGITS 9
/* Such a file is called after its folder. */
#define NAMELESS "game disc disk disc1 disk1 cd cd1 rom eboot default main start image data"
#define REGIONS                                                                                    \
	"usa us europe eu euro japan jp jpn world asia australia brazil canada china france "      \
	"germany italy korea netherlands russia spain sweden taiwan uk pal ntsc export unknown "   \
	"u e j w ue ju je jue unl pd rev"
/* libretro's packs write each of these as an underscore. */
#define UNDERSCORED "&*:`<>?\\|\""

static const uint_least32_t initials[] =
	U"#ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
	U"АБВГҐДЂЕЄЖЗЅИІЇЙЈКЛЉМНЊОПРСТЋУЎФХЦЧЏШЩЪЫЬЭЮЯ";

static_assert(COUNT_OF(initials) == NAMING_LETTER_COUNT + 1);

const char *
naming_base(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash ? slash + 1 : path;
}

const char *
naming_extension(const char *path)
{
	const char *dot = strrchr(naming_base(path), '.');

	return dot ? dot : strchr(path, '\0');
}

const char *
naming_parent(const char *path, char name[NAMING_TITLE_SIZE])
{
	const char *end = naming_base(path) - (naming_base(path) > path), *start = end;

	while (start > path && start[-1] != '/')
		start--;
	snprintf(name, NAMING_TITLE_SIZE, "%.*s", (int)(end - start), start);
	return name;
}

void
naming_decode(char *to, size_t size, const char *text, const char *encoding)
{
	const iconv_t unknown = (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr): iconv's own */
	const iconv_t converter = text_is_utf8(text) ? unknown : iconv_open("UTF-8", encoding);
	size_t left = strlen(text), room = size - 1;
	char *from = strchr(text, text[0]); /* iconv() does not write to it, but takes no const */

	if (converter == unknown) {
		snprintf(to, size, "%s", text);
		text_mend(to);
		return;
	}
	while (iconv(converter, &from, &left, &to, &room) == (size_t)-1 && errno == EILSEQ) {
		from++;
		left--;
	}
	*to = '\0';
	iconv_close(converter);
}

/* A Mac writes an accent as a letter of its own, which the fonts cannot place. */
static void
compose_accents(char *text)
{
	utf8proc_int32_t letters[NAMING_TITLE_SIZE + 1];
	const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_STABLE;

	/* Combining accents start with one of the first two bytes, and kana's marks with the last.
	 */
	if (!strpbrk(text, "\xcc\xcd\xe3"))
		return;

	const utf8proc_ssize_t count = utf8proc_decompose((const utf8proc_uint8_t *)text, 0,
							  letters, NAMING_TITLE_SIZE, options);
	const utf8proc_ssize_t length = count >= 0 && count <= NAMING_TITLE_SIZE
						? utf8proc_reencode(letters, count, options)
						: -1;

	if (length >= 0 && (size_t)length <= strlen(text))
		memcpy(text, letters, (size_t)length + 1);
}

void
naming_tidy(char *to, size_t size, const char *text)
{
	char *end = to;

	naming_decode(to, size, text, NAMING_WINDOWS_ENCODING);
	text_clean(to);
	compose_accents(to);
	for (const char *at = to; *at; at++) {
		if ((unsigned char)*at > ' ' && *at != '\x7f')
			*end++ = *at;
		else if (end > to && end[-1] != ' ')
			*end++ = ' ';
	}
	end[end > to && end[-1] == ' ' ? -1 : 0] = '\0';
}

void
naming_title_of_file(char title[NAMING_TITLE_SIZE], const char *path)
{
	const char *base = naming_base(path);
	char name[NAMING_TITLE_SIZE];

	snprintf(name, sizeof(name), "%.*s", (int)(naming_extension(base) - base), base);
	if (base > path && word_list_has(NAMELESS, name))
		naming_parent(path, name);
	for (char *gap = name; (gap = strchr(gap, '_'));)
		*gap = ' ';
	naming_tidy(title, NAMING_TITLE_SIZE, name);
	if (!title[0])
		naming_tidy(title, NAMING_TITLE_SIZE, base);
}

size_t
naming_bare_length(const char *title)
{
	size_t bare = strlen(title);
	int32_t depth = 0;

	for (size_t at = bare; at-- > 0;) {
		const char letter = title[at];

		if (letter == ')' || letter == ']')
			depth++;
		else if (depth > 0)
			depth -= letter == '(' || letter == '[';
		else if (letter != ' ')
			return at + 1;
	}
	return bare;
}

bool
naming_tags_are_clutter(const char *tags)
{
	char word[16];

	if (strchr(tags, '['))
		return true;
	for (const char *at = tags; (at = strpbrk(at, "(,/"));) {
		at += 1 + strspn(at + 1, " ");
		snprintf(word, sizeof(word), "%.*s", (int)strcspn(at, " ,/-)"), at);
		if (word_list_has(REGIONS, word))
			return true;
	}
	return false;
}

/* Takes one letter from the text, and gives what it is in lower case and in parts. */
static int32_t
fold_letter(const char **text, utf8proc_int32_t parts[MAX_EXPANSION], utf8proc_option_t more)
{
	const unsigned char first = (unsigned char)**text;
	int boundary = 0;

	if (first < 0x80) {
		parts[0] = tolower(first);
		++*text;
		return 1;
	}

	const int32_t letter = text_next_letter(text);

	if (letter == TEXT_BAD_BYTE) {
		parts[0] = first;
		return 1;
	}
	return int_clamp((int32_t)utf8proc_decompose_char(
				 letter, parts, MAX_EXPANSION,
				 UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | more, &boundary),
			 0, MAX_EXPANSION);
}

uint64_t
naming_hash(const char *name, size_t length)
{
	uint64_t hash = CHECKSUM_START;
	utf8proc_int32_t parts[MAX_EXPANSION];

	for (const char *end = name + length; name < end;) {
		const int32_t count = fold_letter(&name, parts, 0);

		for (int32_t i = 0; i < count; i++) {
			const bool underscored = parts[i] < 'a' || parts[i] == '|';
			const int32_t part =
				underscored && strchr(UNDERSCORED, parts[i]) ? '_' : parts[i];

			hash = checksum_add(hash, &part, part < 0x80 ? 1 : sizeof(part));
		}
	}
	return hash;
}

/* Adds a letter or a digit as it sorts, or one space for any run of other things. */
static char *
add_to_plain(char *end, int32_t letter)
{
	/* Unicode does not take these apart. */
	static const struct {
		int32_t letter;
		const char *plain;
	} spellings[] = { { U'æ', "ae" }, { U'œ', "oe" }, { U'ø', "o" }, { U'ł', "l" },
			  { U'đ', "d" },  { U'ð', "d" },  { U'ı', "i" }, { U'þ', "th" },
			  { U'’', "" },   { '\'', "" } };

	if (letter < 0x80 && isalnum(letter)) {
		*end = (char)letter;
		return end + 1;
	}
	for (int32_t i = 0; i < COUNT_OF(spellings); i++) {
		if (spellings[i].letter == letter)
			return stpcpy(end, spellings[i].plain);
	}
	if (letter >= 0x80 && utf8proc_category(letter) <= UTF8PROC_CATEGORY_NO)
		return end + utf8proc_encode_char(letter, (utf8proc_uint8_t *)end);
	*end = ' ';
	return end + (end[-1] != ' ');
}

/* A number is led by its count of digits, so that 2 comes before 10. */
static void
copy_with_counted_numbers(char *key, const char *last, const char *plain)
{
	while (*plain && key + MAX_NUMBER_DIGITS + 1 < last) {
		if (!isdigit((unsigned char)*plain)) {
			*key++ = *plain++;
			continue;
		}
		plain += strspn(plain, "0");

		const int32_t digits =
			int_min((int32_t)strspn(plain, "0123456789"), MAX_NUMBER_DIGITS);

		*key++ = (char)('0' + digits);
		key = mempcpy(key, plain, digits);
		plain += digits;
	}
	*key = '\0';
}

const char *
naming_letter(char text[NAMING_LETTER_SIZE], int32_t place)
{
	text[utf8proc_encode_char((int32_t)initials[place], (utf8proc_uint8_t *)text)] = '\0';
	return text;
}

/* The place of the text's first letter; 0 if a digit comes first, or the letter has none. */
static int32_t
initial_of(const char *text)
{
	int32_t letter = 0;

	while (*text && (letter <= 0 || utf8proc_category(letter) > UTF8PROC_CATEGORY_NO))
		letter = text_next_character(&text);
	letter = utf8proc_toupper(int_max(letter, 0));
	for (int32_t place = 1; place < NAMING_LETTER_COUNT; place++) {
		if ((int32_t)initials[place] == letter)
			return place;
	}
	return 0;
}

void
naming_sort_key(char key[NAMING_KEY_SIZE], const char *title, size_t length)
{
	char plain[NAMING_KEY_SIZE + 4 * MAX_EXPANSION + 1], *end = stpcpy(plain, " ");
	utf8proc_int32_t parts[MAX_EXPANSION];
	/* Й is a letter of its own, where É is filed as a plain E. */
	const int32_t written = initial_of(title);

	for (const char *last = title + length; title < last && end < plain + NAMING_KEY_SIZE;) {
		const int32_t count =
			fold_letter(&title, parts, UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);

		for (int32_t i = 0; i < count; i++)
			end = add_to_plain(end, parts[i]);
	}
	end[end > plain + 1 && end[-1] == ' ' ? -1 : 0] = '\0';
	key[0] = (char)(1 + (written ? written : initial_of(plain)));
	copy_with_counted_numbers(key + 1, key + NAMING_KEY_SIZE, plain + 1);
}
