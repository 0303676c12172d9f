#include "base/amount.h"

#include <inttypes.h>
#include <stdckdint.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
constexpr size_t MOST_DIGITS = 6;
/* Three would be taken for a thousands separator by half of the world. */
constexpr size_t MOST_PLACES = 2;

static const char *
take_digits(const char *text, size_t count, int64_t *number)
{
	for (size_t i = 0; i < count; i++)
		*number = *number * 10 + (text[i] - '0');
	return text + count;
}

bool
amount_parse(struct amount *amount, const char *text)
{
	const char *number = text + strcspn(text, DIGITS);
	const size_t digits = strspn(number, DIGITS);
	struct amount read = { .point = '.', .sign_first = number > text };

	*amount = (struct amount){};
	if (digits == 0 || digits > MOST_DIGITS)
		return false;

	const char *rest = take_digits(number, digits, &read.minor);

	if (*rest == '.' || *rest == ',') {
		const size_t places = strspn(rest + 1, DIGITS);

		if (places == 0 || places > MOST_PLACES)
			return false;
		read.point = *rest;
		read.places = (int32_t)places;
		rest = take_digits(rest + 1, places, &read.minor);
	}
	read.spaced = read.sign_first ? number[-1] == ' ' : *rest == ' ';

	const char *sign = read.sign_first ? text : rest + read.spaced;
	const size_t length =
		read.sign_first ? (size_t)(number - text) - read.spaced : strlen(sign);

	if (read.minor == 0 || length == 0 || length >= sizeof(read.sign) ||
	    (read.sign_first && *rest))
		return false;
	memcpy(read.sign, sign, length);
	/* In "£.50" and "-5 zł" the mark belongs to the number. */
	if (strpbrk(read.sign, DIGITS " ,-") || (read.sign_first && number[-1] == '.'))
		return false;
	*amount = read;
	return true;
}

static void
write_number(const struct amount *amount, int64_t count, char point, char *text, size_t size)
{
	const int64_t scale = amount->places == 2 ? 100 : 10;
	int64_t total;

	if (ckd_mul(&total, amount->minor, count))
		total = INT64_MAX;
	if (amount->places == 0)
		snprintf(text, size, "%" PRId64, total);
	else
		snprintf(text, size, "%" PRId64 "%c%02d", total / scale, point,
			 (int)(total % scale * 100 / scale));
}

const char *
amount_number(const struct amount *amount, int64_t count, char text[AMOUNT_TEXT_SIZE])
{
	write_number(amount, count, '.', text, AMOUNT_TEXT_SIZE);
	return text;
}

const char *
amount_text(const struct amount *amount, int64_t count, char text[AMOUNT_TEXT_SIZE])
{
	char number[26];

	write_number(amount, count, amount->point, number, sizeof(number));
	if (amount->sign_first)
		snprintf(text, AMOUNT_TEXT_SIZE, "%s%s%s", amount->sign, amount->spaced ? " " : "",
			 number);
	else
		snprintf(text, AMOUNT_TEXT_SIZE, "%s%s%s", number, amount->spaced ? " " : "",
			 amount->sign);
	return text;
}

static int64_t
hundredths(const struct amount *amount)
{
	return amount->minor * (amount->places == 2 ? 1 : amount->places == 1 ? 10 : 100);
}

int64_t
amount_count_in(const struct amount *unit, const struct amount *sum)
{
	return strcasecmp(unit->sign, sum->sign) == 0 && hundredths(sum) % hundredths(unit) == 0
		       ? hundredths(sum) / hundredths(unit)
		       : 0;
}
