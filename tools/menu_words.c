/* Prints, for xgettext, the words that the service menu takes from the table of settings. */
#include <stdio.h>
#include <string.h>

#include "config/table.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static void
mark(const char *note, const char *subject, const char *text)
{
	if (!text || !strpbrk(text, LETTERS))
		return;
	printf("/* Translators: %s %s */\nWORDS(\"", note, subject);
	for (; *text; text++)
		printf(strchr("\"\\", *text) ? "\\%c" : "%c", *text);
	puts("\")");
}

static void
mark_setting(const struct setting *setting)
{
	/* A language goes by its own name. */
	const bool has_choices = setting->choices && strcmp(setting->key, "cabinet.language") != 0;

	mark("the row of", setting->key, setting->label);
	mark("help for", setting->key, setting->help);
	mark("a", "unit", setting->unit);
	mark("a", "value", setting->zero);
	for (int32_t i = 0; has_choices && setting->choices[i]; i++)
		mark("a", "value", setting->choices[i]);
}

int
main(void)
{
	struct section section;
	struct setting setting;

	mark("a", "value", "yes");
	mark("a", "value", "no");
	for (int32_t i = 0;
	     section_at(nullptr, i, &section) || section_find("program.any", &section); i++) {
		if (section.kind < SECTION_CONTROLS)
			mark("help for", section.name, section_help(section.kind));
		if (section.kind <= SECTION_CONTROLS)
			mark("a", "section", section.name);
		for (int32_t row = 0; setting_at(&section, row, &setting); row++) {
			if (setting.label)
				mark_setting(&setting);
		}
		if (section.kind == SECTION_PROGRAM)
			break;
	}
	return 0;
}
