#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/amount.h"
#include "base/text.h"
#include "config/sections/keys.h"

constexpr int64_t MOST_BUNDLE_UNITS = 100000;

/* The bundle's credits, and the text of its price; 0 if it is not of that form. */
static int32_t
split_bundle(const char *text, const char **price)
{
	char *rest;
	const long credits = strtol(text, &rest, 10);

	rest += strspn(rest, " ");
	if (credits < 1 || credits > 99 || strncasecmp(rest, "for ", strlen("for ")) != 0)
		return 0;
	rest += strlen("for ");
	*price = rest + strspn(rest, " ");
	return (int32_t)credits;
}

struct coin_bundle
coin_bundle_of(const struct coin_settings *coins)
{
	const char *price = "";
	const int32_t credits = split_bundle(coins->bundle, &price);
	struct amount sum, unit;
	int64_t units = 0;

	if (amount_parse(&sum, price) && amount_parse(&unit, coins->unit_value))
		units = amount_count_in(&unit, &sum);
	else
		text_to_integer(price, 1, MOST_BUNDLE_UNITS, &units);
	return units > 0 && units <= MOST_BUNDLE_UNITS
		       ? (struct coin_bundle){ credits, (int32_t)units }
		       : (struct coin_bundle){};
}

static bool
check_bundle(const char *, const char *value, char *error)
{
	const char *price = "";
	int64_t units;

	split_bundle(value, &price);
	return !value[0] || text_to_integer(price, 1, MOST_BUNDLE_UNITS, &units) ||
	       amount_parse(&(struct amount){}, price) ||
	       key_refuse(
		       error,
		       "takes up to 99 credits and their price, as in 3 for $1, or in units, as in 3 for 5");
}

static bool
check_unit_value(const char *, const char *value, char *error)
{
	return !value[0] || amount_parse(&(struct amount){}, value) ||
	       key_refuse(error, "takes a sum with its currency, as in $0.25, 1 PLN or 0,50 EUR");
}

/* clang-format off */
#define SECTION struct coin_settings
#define SLOT(n) \
	{ NUMBER("coin" #n "_value", values[(n) - 1], 0, 10000, 1), .label = "Coin " #n " units", \
	  .guard = GUARD_COIN_VALUE, .help = "Units for each pulse on slot " #n }
#define INVERT(n) \
	{ SWITCH("coin" #n "_invert", inverted[(n) - 1], false), .label = "Invert coin " #n, \
	  .help = "Slot " #n " is wired normally closed" }
static const struct setting keys[] = {
	{ CHOICE(mode, "free", "coin"), .label = "Mode", .guard = GUARD_STICKY,
	  .help = "Free play, or credits bought with coins. Deleting the line does not end coin mode" },
	{ NUMBER("units_per_credit", units_per_credit, 1, 10000, 1), .label = "Units a credit",
	  .guard = GUARD_PRICE, .help = "The price of a credit, in units" },
	SLOT(1), SLOT(2), SLOT(3), SLOT(4),
	{ NUMBER("bonus_units", bonus_units, 0, 100000, 0), .zero = "off", .label = "Bonus at units",
	  .guard = GUARD_COIN_VALUE,
	  .help = "Each time this many units go in with no play between, a bonus is given; 0 is no bonus" },
	{ NUMBER("bonus_credits", bonus_credits, 1, 99, 1), .label = "Bonus credits",
	  .guard = GUARD_COIN_VALUE, .help = "The credits in that bonus" },
	{ NUMBER("credit_limit", credit_limit, 1, 999, 99), .label = "Credit limit",
	  .help = "The most credits shown. Coins beyond it are kept, and show as credits are spent" },
	{ TOKENS(bundle, nullptr), .check = check_bundle, .label = "Bundle", .guard = GUARD_COIN_VALUE,
	  .help = "Credits for a number of units put in with no play between, as in 3 for 5. It replaces the bonus" },
	{ TOKENS(unit_value, nullptr), .check = check_unit_value, .label = "A unit is worth",
	  .help = "One unit as money, as in $0.25 or 1 PLN. Takings and the price are then shown in it" },
	{ TEXT(price_text), .label = "Price text",
	  .help = "The price in your own words, such as 50p a play. If empty, it is made from unit_value" },
	INVERT(1), INVERT(2), INVERT(3), INVERT(4),
};
/* clang-format on */

const struct key_list coins_keys = {
	.name = "coins",
	.help = "Coins give units, and units buy credits",
	.offset = offsetof(struct settings, coins),
	.settings = keys,
	.count = COUNT_OF(keys),
};
