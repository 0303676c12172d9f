#include "config/sections/keys.h"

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
	{ TEXT(price_text), .label = "Price text",
	  .help = "The price in your own words, such as 50p a play" },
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
