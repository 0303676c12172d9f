#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define BYTE_ORDER_MARK 0xfeff
#define MOST_PARTS 8
#define NO_BREAK_SPACE 0xa0
#define FIGURE_SPACE 0x2007
#define NARROW_NO_BREAK_SPACE 0x202f

int32_t
text_next_letter(const char **text)
{
	int32_t letter;
	const ptrdiff_t length = utf8proc_iterate((const uint8_t *)*text, -1, &letter);

	*text += length > 0 ? length : 1;
	return length > 0 ? letter : TEXT_BAD_BYTE;
}

int32_t
text_next_character(const char **text)
{
	if ((*text)[0] > 0 && (*text)[1] >= 0)
		return *(*text)++;

	int32_t parts[MOST_PARTS] = { text_next_letter(text) }, count = 1, state = 0;

	while (parts[0] > 0 && **text && count < MOST_PARTS) {
		const char *after = *text;
		const int32_t letter = text_next_letter(&after);

		if (letter == TEXT_BAD_BYTE ||
		    utf8proc_grapheme_break_stateful(parts[count - 1], letter, &state))
			break;
		parts[count++] = letter;
		*text = after;
	}
	if (count > 1)
		utf8proc_normalize_utf32(parts, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
	return parts[0];
}

int32_t
text_letter_count(const char *text)
{
	int32_t count = 0;

	for (; *text; count++)
		text_next_character(&text);
	return count;
}

const char *
text_letter_at(const char *text, int32_t index)
{
	for (; *text && index > 0; index--)
		text_next_character(&text);
	return text;
}

bool
text_is_utf8(const char *text)
{
	while (*text) {
		if (text_next_letter(&text) == TEXT_BAD_BYTE)
			return false;
	}
	return true;
}

bool
text_to_integer(const char *text, int64_t low, int64_t high, int64_t *number)
{
	char *end;

	errno = 0;

	const int64_t value = strtoll(text, &end, 10);

	if (errno || end == text || *end || value < low || value > high)
		return false;
	*number = value;
	return true;
}

void
text_copy(char *to, size_t size, const char *text)
{
	size_t length = 0;

	for (const char *next = text; *next; length = (size_t)(next - text)) {
		text_next_letter(&next);
		if ((size_t)(next - text) >= size)
			break;
	}
	memmove(to, text, length);
	memset(to + length, 0, size - length);
}

/* Replaces each letter with what `change` returns for it: 0 drops it. */
static void
rewrite(char *text, int32_t (*change)(int32_t letter))
{
	for (const char *next = text; *next;) {
		const char *start = next;
		const int32_t letter = change(text_next_letter(&next));
		uint8_t bytes[4];
		const ptrdiff_t length = letter > 0 ? utf8proc_encode_char(letter, bytes) : 0;

		if (letter == TEXT_BAD_BYTE || length > next - start) {
			memmove(text, start, (size_t)(next - start));
			text += next - start;
		} else {
			text = mempcpy(text, bytes, (size_t)length);
		}
	}
	*text = '\0';
}

static int32_t
cleaned(int32_t letter)
{
	if (letter == NO_BREAK_SPACE || letter == FIGURE_SPACE || letter == NARROW_NO_BREAK_SPACE)
		return ' ';
	return letter == BYTE_ORDER_MARK ? 0 : letter;
}

void
text_clean(char *text)
{
	rewrite(text, cleaned);
}

static int32_t
mended(int32_t letter)
{
	return letter == TEXT_BAD_BYTE ? 0 : letter;
}

void
text_mend(char *text)
{
	rewrite(text, mended);
}

void
text_mend_with(char *text, char stand_in)
{
	for (const char *next = text; *next;) {
		if (text_next_letter(&next) == TEXT_BAD_BYTE)
			text[next - text - 1] = stand_in;
	}
}

void
text_upper(char *text)
{
	for (char *sharp = text; (sharp = strstr(sharp, "ß"));)
		sharp[0] = sharp[1] = 'S';
	rewrite(text, utf8proc_toupper);
}

void
text_lower(char *text)
{
	rewrite(text, utf8proc_tolower);
}
