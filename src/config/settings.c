#include "config/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "config/game_list.h"
#include "config/value.h"

#define MAX_ASPECT_TERM 999

void
settings_defaults(struct settings *settings)
{
	struct section section;

	memset(settings, 0, sizeof(*settings));
	for (int32_t i = 0; section_at(nullptr, i, &section); i++)
		value_set_defaults(settings, &section);
	game_list_resolve(settings);
}

int32_t
settings_find_program(const struct settings *settings, const char *name)
{
	for (int32_t i = 0; i < settings->program_count + settings->system_count; i++) {
		if (strcasecmp(settings->programs[i].name, name) == 0)
			return i;
	}
	return -1;
}

bool
settings_offers(const struct settings *settings, const struct program_settings *program)
{
	bool offered = !settings->cabinet.games[0];

	for (int32_t i = 0; i < settings->entry_count; i++)
		offered |= settings->entries[i].is_program &&
			   &settings->programs[settings->entries[i].index] == program;
	return offered;
}

struct geometry_aspect
settings_aspect(const char *text)
{
	char *end;
	const long width = strtol(text, &end, 10);
	const long height = *end == ':' ? strtol(end + 1, &end, 10) : 0;

	if (*end != '\0' || width < 1 || height < 1 || width > MAX_ASPECT_TERM ||
	    height > MAX_ASPECT_TERM)
		return (struct geometry_aspect){};
	return (struct geometry_aspect){ (int32_t)width, (int32_t)height };
}
