#include "games/kit/level.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fixed.h"
#include "base/text.h"

#define SPACES " "
#define SEPARATORS " ,"

bool
level_fail(struct level_reader *reader, const char *format, ...)
{
	va_list values;

	if (reader->failed)
		return false;
	reader->failed = true;
	reader->error_line = int_max(reader->line_number, 1);
	va_start(values, format);
	vsnprintf(reader->error, sizeof(reader->error), format, values);
	va_end(values);
	return false;
}

bool
level_parse(const struct level_format *format, const char *text, size_t length,
	    struct level_reader *reader, void *level)
{
	*reader = (struct level_reader){ .next = text, .end = text + length };
	memset(level, 0, format->level_size);
	if (length > LEVEL_MAX_BYTES)
		return level_fail(reader, "the file is larger than %d KiB", LEVEL_MAX_BYTES / 1024);
	if (memchr(text, '\0', length))
		return level_fail(reader, "the file is not UTF-8 text; save it as UTF-8");
	if (!format->parse(reader, level))
		level_fail(reader, "this is not a level");
	return !reader->failed;
}

/* Tabs and DOS's end-of-file mark count as spaces, and those at either end are left out. */
static void
copy_line(struct level_reader *reader, const char *from, const char *stop)
{
	char *text = strndup(from, (size_t)(stop - from));

	if (!text)
		abort();
	text_clean(text);
	for (char *at = text; (at = strpbrk(at, "\t\x1a"));)
		*at = ' ';

	const char *start = text + strspn(text, SPACES);
	size_t length = strlen(start);

	while (length > 0 && start[length - 1] == ' ')
		length--;
	if (length > LEVEL_MAX_LINE)
		level_fail(reader, "the line is longer than %d bytes", LEVEL_MAX_LINE);
	else
		*(char *)mempcpy(reader->line, start, length) = '\0';
	free(text);
}

/* Copies the next line of the text, which may be empty, without its comment or outer spaces. */
static void
take_line(struct level_reader *reader)
{
	const char *start = reader->next, *stop = start;

	while (stop < reader->end && *stop != '\n' && *stop != '\r')
		stop++;
	reader->next = stop + (stop < reader->end);
	if (reader->next < reader->end && *stop == '\r' && *reader->next == '\n')
		reader->next++;
	reader->line_number++;

	const char *comment = memchr(start, ';', (size_t)(stop - start));

	copy_line(reader, start, comment ? comment : stop);
}

bool
level_next_line(struct level_reader *reader)
{
	const int32_t last_with_text = reader->line_number;

	reader->column = 0;
	reader->line[0] = '\0';
	while (!reader->failed && reader->next < reader->end) {
		take_line(reader);
		if (reader->line[0])
			return true;
	}
	reader->line_number = last_with_text;
	return false;
}

static void
skip(struct level_reader *reader, size_t length, const char *then)
{
	reader->column += (int32_t)length;
	reader->column += (int32_t)strspn(reader->line + reader->column, then);
}

bool
level_keyword(struct level_reader *reader, const char *keyword)
{
	const char *at = reader->line + reader->column;
	const size_t length = strlen(keyword);

	if (strncasecmp(at, keyword, length) != 0 || !strchr(SEPARATORS "=:", at[length]))
		return false;
	skip(reader, length, SEPARATORS);
	if (reader->line[reader->column] == '=' || reader->line[reader->column] == ':')
		skip(reader, 1, SPACES);
	return true;
}

const char *
level_word(struct level_reader *reader)
{
	const char *at = reader->line + reader->column;
	const size_t length = strcspn(at, SPACES);
	/* A comma after a word only separates; one inside it may be a decimal comma, and stays. */
	const size_t kept = length - (length > 1 && at[length - 1] == ',');

	memcpy(reader->word, at, kept);
	reader->word[kept] = '\0';
	skip(reader, length, SPACES);
	return reader->word;
}

bool
level_line_done(const struct level_reader *reader)
{
	return reader->line[reader->column] == '\0';
}

bool
level_int(struct level_reader *reader, const char *what, int32_t low, int32_t high, int32_t *value)
{
	const char *word = level_word(reader);
	char *end;
	const long long number = strtoll(word, &end, 10);

	if (end == word || *end != '\0' || number < low || number > high)
		return level_fail(reader, "%s must be a whole number from %d to %d, not '%.20s'",
				  what, low, high, word);
	*value = (int32_t)number;
	return true;
}

/* In integers, since every machine must read the same number. */
static bool
parse_decimal(const char *word, int64_t *value)
{
	const char *at = word + (*word == '-' || *word == '+');
	int64_t number = 0, divisor = 0;
	int32_t digits = 0;

	for (; *at; at++) {
		if (*at == '.' && divisor == 0) {
			divisor = 1;
			continue;
		}
		if (*at < '0' || *at > '9' || (divisor == 0 && number > 100000))
			return false;
		digits++;
		if (divisor < 1000000) {
			number = number * 10 + (*at - '0');
			divisor *= 10;
		}
	}
	divisor += divisor == 0;
	*value = (number * FIXED_ONE + divisor / 2) / divisor * (*word == '-' ? -1 : 1);
	return digits > 0;
}

bool
level_fixed(struct level_reader *reader, const char *what, int32_t low, int32_t high,
	    int32_t *value)
{
	const char *word = level_word(reader);
	int64_t number;

	if (!parse_decimal(word, &number) || number < (int64_t)low * FIXED_ONE ||
	    number > (int64_t)high * FIXED_ONE)
		return level_fail(reader,
				  "%s must be a number such as 1.5, from %d to %d, not '%.20s'",
				  what, low, high, word);
	*value = (int32_t)number;
	return true;
}

bool
level_choice(struct level_reader *reader, const char *what, const char *const *names,
	     int32_t *index)
{
	const char *word = level_word(reader);
	char list[sizeof(reader->error)] = "";

	for (int32_t i = 0; names[i]; i++) {
		if (strcasecmp(word, names[i]) == 0) {
			*index = i;
			return true;
		}
	}
	for (int32_t i = 0; names[i]; i++) {
		const size_t used = strlen(list);

		snprintf(list + used, sizeof(list) - used, "%s%s", i ? ", " : "", names[i]);
	}
	return level_fail(reader, "%s cannot be '%.20s'; choose from %s", what, word, list);
}

bool
level_read_name(struct level_reader *reader, char name[LEVEL_NAME_SIZE], char *start,
		size_t start_size)
{
	const char *rest = reader->line + reader->column;
	size_t length = strlen(rest);

	skip(reader, length, "");
	if (length >= 2 && rest[0] == '"' && rest[length - 1] == '"') {
		rest++;
		length -= 2;
	}
	memset(name, 0, LEVEL_NAME_SIZE);
	snprintf(name, LEVEL_NAME_SIZE, "%.*s", (int)length, rest);
	if (length == 0 || length >= LEVEL_NAME_SIZE ||
	    text_letter_count(name) > LEVEL_NAME_LETTERS)
		return level_fail(reader, "the name must be 1 to %d characters",
				  LEVEL_NAME_LETTERS);
	text_copy(start, start_size, name);
	return true;
}

bool
level_expect_end(struct level_reader *reader)
{
	return level_line_done(reader) ||
	       level_fail(reader, "unexpected '%.20s' at the end of the line", level_word(reader));
}
