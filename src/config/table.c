#include "config/table.h"

#include <stdio.h>
#include <string.h>

#include "config/sections/keys.h"
#include "input/mapping.h"

#define PROGRAM_PREFIX "program."
#define PROGRAM_NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_.+"

#define KEY_LIST(kind, name, type) [kind] = &name##_keys,
static const struct key_list *const key_lists[] = { [SECTION_GAME] = &game_keys,
						    [SECTION_PROGRAM] = &program_keys,
						    SETTINGS_SECTIONS(KEY_LIST) };

static bool
name_section(struct section *section, enum section_kind kind, const char *subject)
{
	section->kind = kind;
	*stpncpy(section->name, key_lists[kind]->name, SECTION_NAME_SIZE - SETTINGS_NAME_SIZE - 2) =
		'\0';
	if (subject)
		*stpncpy(stpcpy(strchr(section->name, '\0'), "."), subject, SETTINGS_NAME_SIZE) =
			'\0';
	return true;
}

bool
section_at(const struct settings *settings, int32_t index, struct section *section)
{
	const int32_t game = index - SECTION_GAME, program = game - registry_count();

	if (game < 0)
		return name_section(section, (enum section_kind)index, nullptr);
	if (program < 0)
		return name_section(section, SECTION_GAME, registry_game(game)->name);
	return settings && program < settings->program_count &&
	       name_section(section, SECTION_PROGRAM, settings->programs[program].name);
}

static bool
is_program_name(const char *name)
{
	const size_t length = strlen(name);

	return length > 0 && length < SETTINGS_NAME_SIZE &&
	       strspn(name, PROGRAM_NAME_LETTERS) == length && registry_find(name) < 0;
}

bool
section_find(const char *name, struct section *section)
{
	if (strncmp(name, PROGRAM_PREFIX, strlen(PROGRAM_PREFIX)) == 0) {
		name += strlen(PROGRAM_PREFIX);
		return is_program_name(name) && name_section(section, SECTION_PROGRAM, name);
	}
	for (int32_t i = 0; section_at(nullptr, i, section); i++) {
		if (strcmp(section->name, name) == 0)
			return true;
	}
	return false;
}

const char *
section_help(enum section_kind kind)
{
	return key_lists[kind]->help;
}

const char *
section_subject(const struct section *section)
{
	const char *dot = strchr(section->name, '.');

	return dot ? dot + 1 : "";
}

ptrdiff_t
section_offset(const struct settings *settings, const struct section *section)
{
	const ptrdiff_t first = (ptrdiff_t)key_lists[section->kind]->offset;

	if (section->kind == SECTION_GAME)
		return first + registry_find(section_subject(section)) *
				       (ptrdiff_t)sizeof(struct game_settings);
	if (section->kind != SECTION_PROGRAM)
		return first;

	const int32_t program = settings_find_program(settings, section_subject(section));

	return program < 0 ? -1 : first + program * (ptrdiff_t)sizeof(struct program_settings);
}

static struct setting
from_option(const struct game_option *option, int32_t index)
{
	return (struct setting){
		.name = option->name,
		.label = option->name,
		.help = option->help,
		.type = option->choices ? SETTING_CHOICE : SETTING_NUMBER,
		.offset = offsetof(struct game_settings, options) + index * sizeof(int32_t),
		.size = sizeof(int32_t),
		.low = option->low,
		.high = option->high,
		.standard = option->standard,
		.choices = option->choices,
	};
}

static bool
game_row(const struct game *game, int32_t index, struct setting *setting)
{
	const struct key_list *list = key_lists[SECTION_GAME];
	int32_t options = 0;

	while (options < GAME_MAX_OPTIONS && game->options[options].name)
		options++;
	if (index >= options + list->count - (game->levels ? 0 : 2))
		return false;
	*setting = index < options ? from_option(&game->options[index], index)
				   : list->settings[index - options];
	return true;
}

static bool
binding_row(int32_t index, struct setting *setting)
{
	*setting = key_for_bindings;
	setting->name = index < SETTINGS_MAX_CONTROL_TEXTS ? input_text_key(index) : nullptr;
	setting->offset += index * setting->size;
	return setting->name != nullptr;
}

static bool
find_row(const struct section *section, int32_t index, struct setting *setting)
{
	const struct key_list *list = key_lists[section->kind];

	if (section->kind == SECTION_GAME)
		return game_row(registry_game(registry_find(section_subject(section))), index,
				setting);
	if (index >= list->count)
		return section->kind == SECTION_CONTROLS &&
		       binding_row(index - list->count, setting);
	*setting = list->settings[index];
	return true;
}

static bool
place_in(const struct section *section, struct setting *setting)
{
	setting->section = *section;
	snprintf(setting->key, sizeof(setting->key), "%s.%s", section->name, setting->name);
	return true;
}

bool
setting_at(const struct section *section, int32_t index, struct setting *setting)
{
	return find_row(section, index, setting) && place_in(section, setting);
}

bool
setting_find_in(const struct section *section, const char *name, struct setting *setting)
{
	for (int32_t i = 0; find_row(section, i, setting); i++) {
		if (strcmp(setting->name, name) == 0)
			return place_in(section, setting);
	}
	return false;
}

/* Both halves may hold dots, as in controls.p1.up, so each dot is tried. */
bool
setting_find(const char *key, struct setting *setting)
{
	for (const char *dot = strchr(key, '.'); dot; dot = strchr(dot + 1, '.')) {
		char name[SECTION_NAME_SIZE];
		struct section section;

		snprintf(name, sizeof(name), "%.*s", (int)(dot - key), key);
		if (section_find(name, &section) && setting_find_in(&section, dot + 1, setting))
			return true;
	}
	return false;
}
