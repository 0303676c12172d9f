/* The values of [coins]. The keys that set them are in coins.c. */
#pragma once

#include "config/sections/sizes.h"

#define SETTINGS_COIN_SLOTS 4

enum coin_mode {
	COINS_FREE,
	COINS_COIN,
};

struct coin_settings {
	int32_t mode; /* enum coin_mode */
	int32_t values[SETTINGS_COIN_SLOTS];
	bool inverted[SETTINGS_COIN_SLOTS];
	int32_t units_per_credit;
	int32_t bonus_units, bonus_credits;
	char bundle[SETTINGS_NAME_SIZE];
	char unit_value[SETTINGS_NAME_SIZE]; /* for base/amount.h */
	int32_t credit_limit;
	char price_text[SETTINGS_LINE_SIZE];

	/* No key sets these: they say what a fault has hidden. See config/guard.h. */
	char unknown_price[SETTINGS_LINE_SIZE]; /* the first such key, in coin mode; or empty */
	bool coin_value_unknown;
	bool remembered; /* the mode or a price has gone from the files, and its last value stands
			  */
};

struct coin_bundle {
	int32_t credits, units;
};

/* Zeros if there is none, or if its price is not a whole number of units. */
struct coin_bundle coin_bundle_of(const struct coin_settings *coins);
