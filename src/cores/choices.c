#include "cores/choices.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"

#define PADDING " \t\""

static void
copy_trimmed(char *to, size_t size, const char *start, const char *end)
{
	while (start < end && strchr(PADDING, *start))
		start++;
	while (start < end && strchr(PADDING ",", end[-1]))
		end--;
	snprintf(to, size, "%.*s", (int)(end - start), start);
}

/* A comma ends a value only if another key follows it. */
static const char *
end_of_value(const char *text)
{
	for (text += strcspn(text, ",\n"); *text == ','; text += 1 + strcspn(text + 1, ",\n")) {
		if (text[1 + strcspn(text + 1, "=,\n")] == '=')
			break;
	}
	return text;
}

bool
choices_next(const char **text, struct choice *choice)
{
	const char *key = *text + strspn(*text, " ,\n"), *equals = key + strcspn(key, "=,\n");
	const char *value = equals + (*equals == '=');

	*text = *equals == '=' ? end_of_value(value) : equals;
	copy_trimmed(choice->key, sizeof(choice->key), key, equals);
	copy_trimmed(choice->value, sizeof(choice->value), value, *text);
	return *key != '\0';
}

int32_t
choices_count_values(const struct core_option *option)
{
	int32_t count = 1;

	for (const char *letter = option->values; *letter; letter++)
		count += *letter == '|';
	return count;
}

void
choices_value_at(const struct core_option *option, int32_t place, char *value, size_t size)
{
	const char *at = option->values;

	for (; place > 0 && strchr(at, '|'); place--)
		at = strchr(at, '|') + 1;
	snprintf(value, size, "%.*s", (int)strcspn(at, "|"), at);
}

int32_t
choices_find_value(const struct core_option *option, const char *value)
{
	const char *at = option->values;

	for (int32_t place = 0;; place++) {
		const size_t length = strcspn(at, "|");

		if (length == strlen(value) && strncasecmp(at, value, length) == 0)
			return place;
		if (at[length] == '\0')
			return -1;
		at += length + 1;
	}
}

int32_t
choices_pick(const char *text, const struct core_option *option)
{
	int32_t picked = int_max(choices_find_value(option, option->standard), 0);

	for (struct choice choice; choices_next(&text, &choice);) {
		if (strcasecmp(choice.key, option->key) == 0 &&
		    choices_find_value(option, choice.value) >= 0)
			picked = choices_find_value(option, choice.value);
	}
	return picked;
}
