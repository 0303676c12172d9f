#include "config/layer.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "config/value.h"
#include "store/disk.h"

void
layer_clear(struct layer *layer)
{
	while (layer->count > 0)
		free(layer->entries[--layer->count].value);
}

static int32_t
index_of(const struct layer *layer, const char *key)
{
	int32_t index = 0;

	while (index < layer->count && strcmp(layer->entries[index].key, key) != 0)
		index++;
	return index;
}

static int32_t
room_for(const char *key)
{
	return strncmp(key, "program.", strlen("program.")) == 0 ? LAYER_PROGRAM_ENTRIES
								 : LAYER_MAX_ENTRIES;
}

void
layer_put(struct layer *layer, const char *key, const char *value, int32_t line,
	  enum entry_state state)
{
	const int32_t index = index_of(layer, key);
	struct entry entry = { .line = line, .state = state };

	if (index == layer->count && index >= room_for(key))
		return;
	snprintf(entry.key, sizeof(entry.key), "%s", key);
	entry.value = value ? strdup(value) : nullptr;
	if (index < layer->count)
		free(layer->entries[index].value);
	else
		layer->count++;
	layer->entries[index] = entry;
}

void
layer_note(struct layer *layer, const char *key, int32_t line, enum entry_state state)
{
	if (index_of(layer, key) == layer->count)
		layer_put(layer, key, nullptr, line, state);
}

bool
layer_has_values(const struct layer *layer)
{
	for (int32_t i = 0; i < layer->count; i++) {
		if (layer->entries[i].value)
			return true;
	}
	return false;
}

bool
layer_is_bad(const struct layer *layer, const char *key)
{
	const int32_t index = index_of(layer, key);

	return index < layer->count && layer->entries[index].state == ENTRY_BAD;
}

const struct entry *
layer_find(const struct layer *layer, const char *key)
{
	const int32_t index = index_of(layer, key);

	return index < layer->count && layer->entries[index].value ? &layer->entries[index]
								   : nullptr;
}

void
layer_doubt(struct layer *layer, const char *section, int32_t line)
{
	char prefix[SETTING_KEY_SIZE];

	snprintf(prefix, sizeof(prefix), "%s%s", section, section[0] ? "." : "");
	layer_put(layer, prefix, nullptr, line, ENTRY_DOUBTED);
}

bool
layer_doubts(const struct layer *layer, const char *key)
{
	for (const struct entry *entry = layer->entries; entry < layer->entries + layer->count;
	     entry++) {
		if (entry->state == ENTRY_DOUBTED &&
		    strncmp(entry->key, key, strlen(entry->key)) == 0)
			return true;
	}
	return layer_is_bad(layer, key);
}

void
layer_fill_gaps(struct layer *layer, const struct layer *last_good)
{
	for (int32_t i = 0; i < last_good->count; i++) {
		const struct entry *old = &last_good->entries[i];

		if (old->value && !layer_find(layer, old->key) && layer_doubts(layer, old->key))
			layer_put(layer, old->key, old->value, 0, ENTRY_LAST_GOOD);
	}
}

void
layer_load(struct layer *layer, const char *path)
{
	char line[SETTING_KEY_SIZE + SETTINGS_TEXT_SIZE + 2];
	FILE *file = fopen(path, "re");

	/* A line with no end was cut short, perhaps in the middle of a price. */
	while (file && fgets(line, sizeof(line), file) && strchr(line, '\n')) {
		char normal[SETTINGS_TEXT_SIZE], error[SETTING_ERROR_SIZE];
		char *value = line;
		struct setting setting;

		line[strcspn(line, "\n")] = '\0';
		if (setting_find(strsep(&value, "="), &setting) && value &&
		    value_normalise(&setting, value, normal, error))
			layer_put(layer, setting.key, normal, 0, ENTRY_LAST_GOOD);
	}
	if (file)
		fclose(file);
}

static bool
is_on_disk(const struct layer *layer, const char *path)
{
	struct layer *saved = calloc(1, sizeof(*saved));
	int32_t kept = 0, same = 0;

	if (!saved)
		return false;
	layer_load(saved, path);
	for (const struct entry *entry = layer->entries; entry < layer->entries + layer->count;
	     entry++) {
		const struct entry *other = layer_find(saved, entry->key);

		kept += entry->value != nullptr;
		same += entry->value && other && strcmp(other->value, entry->value) == 0;
	}

	const bool equal = same == kept && saved->count == kept;

	layer_clear(saved);
	free(saved);
	return equal;
}

/* A failure needs no message of its own: the store reports the same disk. */
void
layer_save(const struct layer *layer, const char *path)
{
	char draft[PATH_MAX];

	snprintf(draft, sizeof(draft), "%s.new", path);

	FILE *file = is_on_disk(layer, path) ? nullptr : fopen(draft, "we");

	if (!file)
		return;
	fchmod(fileno(file), 0600);
	for (const struct entry *entry = layer->entries; entry < layer->entries + layer->count;
	     entry++) {
		if (entry->value)
			fprintf(file, "%s=%s\n", entry->key, entry->value);
	}

	const bool written = !ferror(file);

	if (fclose(file) != 0 || !written || !disk_put_in_place(draft, path))
		unlink(draft);
}
