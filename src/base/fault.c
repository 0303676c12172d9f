#include "base/fault.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"

#define CONTEXT "fault"
#define DIGITS "0123456789"
#define AFTER_PLACE ": "
#define MOST_VALUES 6
#define DEEPEST 8

/* What strerror() and strsignal() are likely to say. */
[[maybe_unused]] static const char *const system_faults[] = {
	FAULT("No such file or directory"),
	FAULT("No such device"),
	FAULT("Permission denied"),
	FAULT("Operation not permitted"),
	FAULT("Is a directory"),
	FAULT("Not a directory"),
	FAULT("Input/output error"),
	FAULT("Exec format error"),
	FAULT("Cannot allocate memory"),
	FAULT("No space left on device"),
	FAULT("Read-only file system"),
	FAULT("File name too long"),
	FAULT("Too many open files"),
	FAULT("Too many levels of symbolic links"),
	FAULT("Resource temporarily unavailable"),
	FAULT("Connection refused"),
	FAULT("Segmentation fault"),
	FAULT("Bus error"),
	FAULT("Illegal instruction"),
	FAULT("Floating point exception"),
	FAULT("Bad system call"),
	FAULT("Broken pipe"),
	FAULT("Aborted"),
	FAULT("Killed"),
	FAULT("Terminated"),
};

struct span {
	const char *start, *end;
};

struct value {
	struct span text;
	bool quoted; /* so it is what somebody typed */
};

struct match {
	const char *translation;
	ptrdiff_t fixed; /* how many bytes of the text the format itself gave */
	int32_t count;
	struct value values[MOST_VALUES];
};

struct output {
	char *at, *end;
};

/* `format` is at a %. Returns the letter that ends the conversion. */
static const char *
conversion_letter(const char *format)
{
	return format + 1 + strspn(format + 1, DIGITS "$.lz");
}

static bool
is_value(struct span value, char kind, bool comes_first)
{
	const size_t length = (size_t)(value.end - value.start);
	const size_t sign = *value.start == '-';

	if (kind == 's')
		return !comes_first || !memmem(value.start, length, AFTER_PLACE, 2);
	return kind == 'c' ? length <= 1 : sign + strspn(value.start + sign, DIGITS) >= length;
}

/* Whether `format`, from `at` on, could have made all of `text`. If so, notes its values. */
static bool
fits(const char *format, const char *at, struct span text, struct match *match, int32_t count)
{
	for (; *at && *at != '%'; at++, text.start++) {
		if (text.start == text.end || *text.start != *at)
			return false;
	}
	match->count = count;
	if (!*at || count == MOST_VALUES)
		return !*at && text.start == text.end;

	const char *kind = conversion_letter(at);

	for (const char *end = text.start + (*kind != 's'); end <= text.end; end++) {
		const struct span value = { text.start, end };

		if ((end < text.end ? *end : '\0') != kind[1])
			continue;
		if (!is_value(value, *kind, at == format))
			return false;
		match->values[count] = (struct value){ value, at > format && strchr("'[", at[-1]) };
		if (fits(format, kind + 1, (struct span){ end, text.end }, match, count + 1))
			return true;
	}
	return false;
}

/* Of the formats that fit, the one that explains most of the text. */
static struct match
find_format(struct span text)
{
	const struct words_range range = words_in_context(CONTEXT);
	struct match best = {}, match;

	for (uint32_t i = range.first; i < range.end; i++) {
		const char *format = words_key_at(i) + sizeof(CONTEXT);

		if (!fits(format, format, text, &match, 0))
			continue;
		match.translation = words_translation_at(i);
		match.fixed = text.end - text.start;
		for (const struct value *value = match.values; value < match.values + match.count;
		     value++)
			match.fixed -= value->text.end - value->text.start;
		if (match.fixed > best.fixed)
			best = match;
	}
	return best;
}

static void
put(struct output *output, struct span text)
{
	for (; text.start < text.end && output->at < output->end; text.start++)
		*output->at++ = *text.start;
}

static void translate(struct output *output, struct span text, int32_t depth);

static void
fill_in(struct output *output, const struct match *match, int32_t depth)
{
	int32_t next = 0;

	for (const char *at = match->translation; *at; at++) {
		if (*at != '%') {
			put(output, (struct span){ at, at + 1 });
			continue;
		}

		const int32_t index = at[1] && at[2] == '$' ? at[1] - '1' : next++;

		if (index >= 0 && index < match->count)
			translate(output, match->values[index].text,
				  match->values[index].quoted ? DEEPEST : depth + 1);
		at = conversion_letter(at);
	}
}

static void
translate(struct output *output, struct span text, int32_t depth)
{
	for (; depth < DEEPEST; depth++) {
		const struct match match = find_format(text);
		const char *place_end =
			memmem(text.start, (size_t)(text.end - text.start), AFTER_PLACE, 2);

		if (match.translation) {
			fill_in(output, &match, depth);
			return;
		}
		if (!place_end)
			break;
		put(output, (struct span){ text.start, place_end + 2 });
		text.start = place_end + 2;
	}
	put(output, text);
}

const char *
fault_words(const char *english, char text[static FAULT_WORDS_SIZE])
{
	struct output output = { text, text + FAULT_WORDS_SIZE - 1 };

	translate(&output, (struct span){ english, english + strlen(english) }, 0);
	*output.at = '\0';
	text_mend(text);
	return text;
}
