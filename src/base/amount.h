/*
 * A sum of money as its owner writes it, such as "£0.10", "1 zł" or "0,50 €". Multiples of it are
 * written the same way, and are exact.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

constexpr size_t AMOUNT_TEXT_SIZE = 48;

struct amount {
	int64_t minor;  /* in the last decimal place written: 10 for £0.10 */
	int32_t places; /* after the point */
	char point;     /* '.' or ',' */
	char sign[16];  /* the currency; empty if the text was no amount */
	bool sign_first, spaced;
};

/* Returns false, with a zero amount, unless the text is a number above zero with a currency. */
bool amount_parse(struct amount *amount, const char *text);
/* `count` times the amount, with its currency. Returns `text`. */
const char *amount_text(const struct amount *amount, int64_t count, char text[AMOUNT_TEXT_SIZE]);
/* The same as a bare number with a full stop, for other programs. */
const char *amount_number(const struct amount *amount, int64_t count, char text[AMOUNT_TEXT_SIZE]);
/* How many of `unit` make `sum`; 0 unless that is a whole number, in the same currency. */
int64_t amount_count_in(const struct amount *unit, const struct amount *sum);
