#include "config/guard.h"

#include <stdio.h>
#include <string.h>

#include "base/fault.h"
#include "base/words.h"
#include "config/value.h"
#include "store/store.h"

#define BUNDLE_KEY "coins.bundle"

/* What the files say of a key. */
enum reading {
	READING_STATED,
	READING_ABSENT,
	READING_VANISHED, /* the file that gave its value sets nothing now */
	READING_DOUBTED,  /* a mistake may be hiding it */
	READING_BAD,      /* a mistake is hiding it, and it has no last good value */
};

/* Where a guarded key's value comes from, unless the menu has set it. */
enum source {
	SOURCE_FILES, /* or the default */
	SOURCE_MEMORY,
	SOURCE_UNKNOWN,
};

/* A value as the store remembers it: the file's number, a colon and the value. */
struct memory {
	int32_t layer;
	const char *value; /* nullptr if there is none */
};

static struct memory
recall(const struct store *store, const char *key)
{
	const char *text = store_recall(store, key);

	return text && text[0] && text[1] == ':' ? (struct memory){ text[0] - '1', text + 2 }
						 : (struct memory){};
}

static void
remember(struct store *store, const char *key, int32_t layer, const char *value)
{
	char text[STORE_VALUE_SIZE];

	snprintf(text, sizeof(text), "%d:%.100s", layer + 1, value);
	store_remember(store, key, text);
}

static enum reading
read_key(const struct config *config, const struct store *store, const char *key)
{
	const struct memory memory = recall(store, key);
	const struct entry *in_force = config_entry(config, key, nullptr);
	enum reading reading = READING_ABSENT;

	for (int32_t i = CONFIG_LAYERS - 1; i >= 0; i--) {
		const struct layer *layer = &config->layers[i];
		const struct entry *entry = layer_find(layer, key);

		if (entry)
			return entry->state == ENTRY_READ && reading == READING_ABSENT
				       ? READING_STATED
				       : READING_DOUBTED;
		if (layer_is_bad(layer, key) || (layer->unreadable && !layer_has_values(layer) &&
						 strcmp(key, GUARD_PRICE_KEY) == 0))
			return READING_BAD;
		if (layer_doubts(layer, key))
			reading = READING_DOUBTED;
		else if (memory.value && memory.layer == i && layer->path[0] && layer->count == 0 &&
			 !(in_force && strcmp(in_force->value, memory.value) == 0))
			return READING_VANISHED;
	}
	return reading;
}

bool
guard_is_in_doubt(const struct config *config, const struct store *store, const char *key)
{
	return read_key(config, store, key) >= READING_VANISHED;
}

static bool
has_error_under_coins(const struct config *config)
{
	for (const struct layer *layer = config->layers; layer < config->layers + CONFIG_LAYERS;
	     layer++) {
		for (const struct entry *entry = layer->entries;
		     entry < layer->entries + layer->count; entry++) {
			if (!entry->value && strncmp(entry->key, "coins.", strlen("coins.")) == 0)
				return true;
		}
	}
	return false;
}

/* A file that has lost its `mode = coin` may have been cut short, and lost its prices too. */
static bool
has_lost_coin_mode(const struct config *config, const struct store *store)
{
	const char *mode = recall(store, GUARD_MODE_KEY).value;

	return mode && strcmp(mode, "coin") == 0 &&
	       read_key(config, store, GUARD_MODE_KEY) == READING_ABSENT;
}

/* The mark carries the loss over a restart, until the mode and the price are known again. */
static bool
has_lost_settings(const struct store *store)
{
	return store_settings_lost(store) || store_mark(store, MARK_SETTINGS_LOST);
}

/* A price that goes missing from a config with any mistake may have been swallowed by it. */
static enum source
find_source(const struct config *config, const struct store *store, const struct setting *setting)
{
	const enum reading reading = read_key(config, store, setting->key);
	const bool is_mode = strcmp(setting->key, GUARD_MODE_KEY) == 0;
	const struct entry *entry = config_entry(config, setting->key, nullptr);

	if (reading == READING_STATED)
		return SOURCE_FILES;
	if (recall(store, setting->key).value &&
	    (reading != READING_ABSENT || setting->guard == GUARD_STICKY ||
	     has_lost_coin_mode(config, store) || config_problem(config, 0)))
		return SOURCE_MEMORY;
	if (!entry && has_lost_settings(store) &&
	    (is_mode || strcmp(setting->key, GUARD_PRICE_KEY) == 0))
		return SOURCE_UNKNOWN;
	if (is_mode)
		return (!entry || entry->state == ENTRY_READ) && has_error_under_coins(config)
			       ? SOURCE_UNKNOWN
			       : SOURCE_FILES;
	return reading == READING_BAD && setting->guard != GUARD_STICKY ? SOURCE_UNKNOWN
									: SOURCE_FILES;
}

/* A program goes when its file does, so its price need not be remembered. */
static void
remember_files(const struct config *config, struct store *store, const struct setting *setting)
{
	const struct layer *layer;
	const struct entry *entry = config_entry(config, setting->key, &layer);
	const char *before = recall(store, setting->key).value;

	if (setting->section.kind == SECTION_PROGRAM)
		return;
	/* Whoever can give a new PIN need not wait for having forgotten the old one. */
	if (setting->secret && entry && (!before || strcmp(before, entry->value) != 0))
		store_set_mark(store, MARK_WRONG_PINS, 0);
	if (entry)
		remember(store, setting->key, (int32_t)(layer - config->layers), entry->value);
	else
		store_remember(store, setting->key, nullptr);
}

static void
guard_setting(const struct config *config, struct store *store, const struct setting *setting,
	      struct settings *settings)
{
	const enum source source = find_source(config, store, setting);
	struct coin_settings *coins = &settings->coins;

	if (source == SOURCE_FILES)
		remember_files(config, store, setting);
	if (source == SOURCE_FILES || config_is_overridden(store, setting->key))
		return;
	if (source == SOURCE_MEMORY) {
		value_set(settings, setting, recall(store, setting->key).value);
		/* A mistake has a message of its own. */
		coins->remembered |= !config_problem(config, 0) && !setting->secret &&
				     read_key(config, store, setting->key) < READING_DOUBTED;
	} else if (setting->guard == GUARD_STICKY) {
		coins->mode = COINS_COIN;
		remember(store, setting->key, 0, "coin");
	} else {
		coins->coin_value_unknown |= setting->guard == GUARD_COIN_VALUE;
		if (!coins->unknown_price[0])
			memcpy(coins->unknown_price, setting->key, sizeof(setting->key));
	}
}

/* "3 for 1", meaning a pound, would sell three credits for one unit. */
static bool
bundle_is_too_cheap(const struct coin_settings *coins)
{
	return coins->bundle[0] && coin_bundle_of(coins).units < coins->units_per_credit;
}

void
guard_apply(const struct config *config, struct store *store, struct settings *settings)
{
	struct coin_settings *coins = &settings->coins;
	struct section section;
	struct setting setting;

	for (int32_t s = 0; section_at(settings, s, &section); s++) {
		for (int32_t i = 0; setting_at(&section, i, &setting); i++) {
			if (setting.guard != GUARD_NONE)
				guard_setting(config, store, &setting, settings);
		}
	}
	if (!coins->unknown_price[0] && bundle_is_too_cheap(coins)) {
		coins->coin_value_unknown = true;
		memcpy(coins->unknown_price, BUNDLE_KEY, sizeof(BUNDLE_KEY));
	}
	if (coins->mode == COINS_FREE) {
		memset(coins->unknown_price, 0, sizeof(coins->unknown_price));
		coins->remembered = false;
	}
	store_set_mark(store, MARK_SETTINGS_LOST,
		       coins->unknown_price[0] && has_lost_settings(store));
}

const char *
guard_origin(const struct config *config, const struct store *store, const char *key)
{
	const struct entry *entry = config_entry(config, key, nullptr);
	struct setting setting;

	if (!setting_find(key, &setting) || setting.guard == GUARD_NONE)
		return nullptr;

	const enum source source = find_source(config, store, &setting);

	if (source == SOURCE_UNKNOWN)
		return setting.guard == GUARD_STICKY ? UNTRANSLATED("unknown, so coin mode")
						     : UNTRANSLATED("unknown, so nothing is sold");

	const char *value = source == SOURCE_MEMORY ? recall(store, key).value : nullptr;

	if (!value || (entry && strcmp(entry->value, value) == 0))
		return nullptr;
	if (strcmp(value, "coin") == 0 && has_error_under_coins(config))
		return UNTRANSLATED("because of an error under [coins]");
	return "remembered";
}

bool
config_money_problem(const struct settings *settings, char *text, size_t size)
{
	const struct coin_settings *coins = &settings->coins;

	if (coins->unknown_price[0] && bundle_is_too_cheap(coins))
		snprintf(
			text, size,
			FAULT("%s costs less than one credit, or no whole number of units, so nothing is sold; write its currency as in unit_value"),
			BUNDLE_KEY);
	else if (coins->unknown_price[0])
		snprintf(
			text, size,
			FAULT("%s is unknown, so nothing is sold; set it, or set mode = free under [coins]"),
			coins->unknown_price);
	else if (coins->remembered)
		snprintf(
			text, size,
			FAULT("the coin mode or a price has gone from the config, so its last value stays; set mode = coin or mode = free under [coins]"));
	return coins->unknown_price[0] || coins->remembered;
}
