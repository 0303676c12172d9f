#include "config/game_list.h"

#include <ctype.h>
#include <string.h>

#define SEPARATORS ", \t\"'"

bool
game_list_next_name(const char **list, char name[SECTION_NAME_SIZE])
{
	const char *start = *list + strspn(*list, SEPARATORS);
	const size_t length = strcspn(start, SEPARATORS);

	memset(name, 0, SECTION_NAME_SIZE);
	for (size_t i = 0; i < length && i < SECTION_NAME_SIZE - 1; i++)
		name[i] = (char)tolower((unsigned char)start[i]);
	*list = start + length;
	return length > 0;
}

const char *
game_list_name(const struct settings *settings, struct settings_entry entry)
{
	return entry.is_program ? settings->programs[entry.index].name
				: registry_game(entry.index)->name;
}

bool
game_list_has(const struct settings *settings, struct settings_entry entry)
{
	bool listed = false;

	for (int32_t i = 0; i < settings->entry_count; i++)
		listed |= settings->entries[i].is_program == entry.is_program &&
			  settings->entries[i].index == entry.index;
	return listed;
}

static void
add(struct settings *settings, bool is_program, int32_t index)
{
	struct settings_entry *end = &settings->entries[settings->entry_count];

	if (index >= 0 &&
	    !game_list_has(settings, (struct settings_entry){ is_program, (int16_t)index })) {
		end->is_program = is_program;
		end->index = (int16_t)index;
		settings->entry_count++;
	}
}

void
game_list_resolve(struct settings *settings)
{
	char name[SECTION_NAME_SIZE];

	memset(settings->entries, 0, sizeof(settings->entries));
	settings->entry_count = 0;
	for (const char *list = settings->cabinet.games; game_list_next_name(&list, name);) {
		add(settings, false, registry_find(name));
		add(settings, true, settings_find_program(settings, name));
	}
	if (settings->entry_count > 0)
		return;
	for (int32_t i = 0; i < registry_count(); i++)
		add(settings, false, i);
	for (int32_t i = 0; i < settings->program_count; i++)
		add(settings, true, i);
}
