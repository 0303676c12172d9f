#include "store/state.h"

/* The row with that key, or -1. The key "" finds an unused row. */
static int32_t
find_key(const struct store *store, const char *key)
{
	for (int32_t i = 0; i < STORE_MAX_REMEMBERED; i++) {
		if (strcmp(store->state.remembered[i].key, key) == 0)
			return i;
	}
	return -1;
}

const char *
store_recall(const struct store *store, const char *key)
{
	const int32_t index = find_key(store, key);

	return index < 0 ? nullptr : store->state.remembered[index].value;
}

bool
store_remember(struct store *store, const char *key, const char *value)
{
	const int32_t known = find_key(store, key);
	const int32_t index = known >= 0 ? known : find_key(store, "");
	struct remembered row = {};

	if (index < 0)
		return !value;
	if (value) {
		state_set_text(row.key, sizeof(row.key), key);
		state_set_text(row.value, sizeof(row.value), value);
	}
	store->changed |= memcmp(&store->state.remembered[index], &row, sizeof(row)) != 0;
	store->state.remembered[index] = row;
	return true;
}
