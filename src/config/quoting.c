#include "config/quoting.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

/* Curly quotes are what some editors make of straight ones. */
static const struct quote {
	const char *open, *close;
} quotes[] = { { "\"", "\"" }, { "'", "'" }, { "\u201c", "\u201d" }, { "\u2018", "\u2019" } };

static bool
is_blank(char letter)
{
	return isspace((unsigned char)letter);
}

char *
quoting_trim(char *text)
{
	size_t length = strlen(text);

	while (length > 0 && is_blank(text[length - 1]))
		text[--length] = '\0';
	while (is_blank(*text))
		text++;
	return text;
}

static const struct quote *
quote_at(const char *text)
{
	for (int32_t i = 0; i < COUNT_OF(quotes); i++) {
		if (strncmp(text, quotes[i].open, strlen(quotes[i].open)) == 0)
			return &quotes[i];
	}
	return nullptr;
}

/* The end of the quoted run at `text`, or nullptr. Only a word's end closes it: Joe's does not. */
static char *
skip_quoted(char *text)
{
	const struct quote *quote = quote_at(text);

	if (!quote)
		return nullptr;
	for (char *at = text + strlen(quote->open); (at = strstr(at, quote->close));) {
		const bool escaped = at[-1] == '\\';

		at += strlen(quote->close);
		if (*at == '\0' || (!escaped && (is_blank(*at) || strchr("#;,", *at))))
			return at;
	}
	return nullptr;
}

static bool
is_mark(char letter)
{
	return letter == '#' || letter == ';';
}

static void
cut_comment(char *raw, bool free_text)
{
	for (char *at = raw; *at;) {
		const bool starts_word = at == raw || is_blank(at[-1]);
		char *after = starts_word || at[-1] == '=' ? skip_quoted(at) : nullptr;

		if (is_mark(*at) && (!free_text || (starts_word && is_blank(at[1]))))
			*at = '\0';
		else
			at = after ? after : at + 1;
	}
}

/* "/opt/my game/run" is one word in quotes, and "/usr/games/x --full" a whole command in them. */
static bool
quotes_one_file(char *inner, char *close)
{
	const char closing = *close;

	*close = '\0';

	const bool is_file = strchr(inner, ' ') && access(inner, F_OK) == 0;

	*close = closing;
	return is_file;
}

char *
quoting_extract(char *raw, enum setting_type type)
{
	char *end = skip_quoted(raw);

	/* After a value that is all in quotes, any mark starts a comment. */
	if (end && is_mark(end[strspn(end, " \t")]))
		*end = '\0';
	cut_comment(raw, type == SETTING_TEXT || type == SETTING_COMMAND);
	raw = quoting_trim(raw);
	end = skip_quoted(raw);
	if (!end || *end != '\0')
		return raw;

	const struct quote *quote = quote_at(raw);
	char *inner = raw + strlen(quote->open), *close = end - strlen(quote->close);

	if (type == SETTING_COMMAND && quotes_one_file(inner, close))
		return raw;
	*close = '\0';
	return type == SETTING_TEXT ? inner : quoting_trim(inner);
}

/* Returns the end of what it wrote. */
static char *
copy_unquoted(char *word, const char *start, const char *end)
{
	const struct quote *quote = quote_at(start);
	const size_t close_length = strlen(quote->close);

	for (const char *at = start + strlen(quote->open); at < end - close_length; at++) {
		const bool escapes = *at == '\\' && at + 1 < end - close_length &&
				     strncmp(at + 1, quote->close, close_length) == 0;

		if (!escapes)
			*word++ = *at;
	}
	return word;
}

char *
quoting_next_word(char *command, char *word)
{
	char *at = command;

	while (*at && !is_blank(*at)) {
		if ((at == command || at[-1] == '=') && quote_at(at)) {
			char *end = skip_quoted(at);

			if (!end)
				return nullptr;
			word = copy_unquoted(word, at, end);
			at = end;
		} else {
			at += at[0] == '\\' && at[1] == ' ';
			*word++ = *at++;
		}
	}
	*word = '\0';
	while (is_blank(*at))
		at++;
	return at;
}
