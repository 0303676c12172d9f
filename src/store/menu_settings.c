#include "store/state.h"

const struct menu_setting *
store_setting(const struct store *store, int32_t index)
{
	const struct menu_setting *settings = store->state.settings;

	return index < STORE_MAX_SETTINGS && settings[index].key[0] ? &settings[index] : nullptr;
}

bool
store_put_setting(struct store *store, const struct menu_setting *setting)
{
	for (int32_t i = 0; i < STORE_MAX_SETTINGS; i++) {
		struct menu_setting *slot = &store->state.settings[i];

		if (slot->key[0] && strcmp(slot->key, setting->key) != 0)
			continue;
		state_set_text(slot->key, sizeof(slot->key), setting->key);
		state_set_text(slot->value, sizeof(slot->value), setting->value);
		slot->file_mark = setting->file_mark;
		store->settings_revision++;
		store->changed = true;
		return true;
	}
	return false;
}

void
store_drop_setting(struct store *store, int32_t index)
{
	struct menu_setting *settings = store->state.settings;
	int32_t last = index;

	while (store_setting(store, last + 1))
		last++;
	settings[index] = settings[last];
	settings[last] = (struct menu_setting){};
	store->settings_revision++;
	store->changed = true;
}

uint32_t
store_settings_revision(const struct store *store)
{
	return store->settings_revision;
}
