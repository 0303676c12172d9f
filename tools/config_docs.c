/* Prints the sample config or the reference page from the settings table: `make config-docs`. */
#include <stdio.h>
#include <string.h>

#include "config/value.h"

#define COMMENT_WIDTH 96

static const char sample_head[] =
	"; Flipcade's settings. Each is shown with its default: to change one, remove the ; before it.\n"
	"; `flipcade check` finds mistakes, and `sudo systemctl reload flipcade` applies changes.\n"
	"; /boot/firmware/flipcade.ini, which any computer can edit, is read over /etc/flipcade.ini.\n";

static const char sample_bindings[] =
	"\n; Most panels need no mapping, and the service menu has a wizard. By hand it looks like this;\n"
	"; `flipcade inputs` shows what each switch does now.\n"
	";p1.a = KEY_Z, BTN_THUMB2\n"
	";coin1 = BTN_BASE3 on DragonRise* port=1.3\n"
	";p2.device = DragonRise* port=1.4\n";

static const char reference_bindings[] =
	"\nThese keys take a mapping, as [hardware.md](hardware.md) describes, and are empty by default:\n\n";

static void
print_comment(const char *text)
{
	while (*text) {
		int length = (int)strnlen(text, COMMENT_WIDTH);

		while (text[length] != '\0' && text[length] != ' ')
			length--;
		printf("; %.*s\n", length, text);
		text += length + (text[length] == ' ');
	}
}

static void
print_sample_key(const struct setting *setting)
{
	char value[SETTINGS_TEXT_SIZE], takes[128], comment[512];

	value_format(nullptr, setting, value);
	value_describe(setting, takes, sizeof(takes));
	snprintf(comment, sizeof(comment), value_is_text(setting) ? "%s." : "%s (%s).",
		 setting->help, takes);
	putchar('\n');
	print_comment(comment);
	printf(";%s =%s%s\n", setting->name, value[0] ? " " : "", value);
}

static void
print_sample_section(const struct section *section)
{
	struct setting setting;

	printf("\n\n; %s.\n%s[%s]\n", section_help(section->kind),
	       section->kind == SECTION_PROGRAM ? ";" : "", section->name);
	for (int32_t i = 0; setting_at(section, i, &setting) && setting.help; i++)
		print_sample_key(&setting);
	if (section->kind == SECTION_CONTROLS)
		fputs(sample_bindings, stdout);
}

static void
print_reference_key(const struct setting *setting)
{
	char value[SETTINGS_TEXT_SIZE], takes[128];

	value_format(nullptr, setting, value);
	value_describe(setting, takes, sizeof(takes));
	printf(value[0] ? "| `%s` | `%s` " : "| `%s` | %s", setting->name, value);
	if (value_is_text(setting))
		snprintf(takes, sizeof(takes), "up to %zu bytes", setting->size - 1);
	printf("| %s | %s | %s |\n", takes, setting->label ? "yes" : "", setting->help);
}

static void
print_reference_section(const struct section *section)
{
	struct setting setting;
	int32_t i = 0;

	printf("\n## [%s]\n\n%s.\n\n| Key | Default | Takes | Menu | Meaning |\n|---|---|---|---|---|\n",
	       section->name, section_help(section->kind));
	for (; setting_at(section, i, &setting) && setting.help; i++)
		print_reference_key(&setting);
	if (section->kind != SECTION_CONTROLS)
		return;
	fputs(reference_bindings, stdout);
	for (int32_t listed = 0; setting_at(section, i, &setting); i++, listed++)
		printf("%s`%s`", listed == 0 ? "" : listed % 5 ? ", " : ",\n", setting.name);
	puts(".");
}

int
main(int argc, char **argv)
{
	const bool sample = argc > 1 && strcmp(argv[1], "sample") == 0;
	void (*const print)(const struct section *) =
		sample ? print_sample_section : print_reference_section;
	struct section section;

	if (sample)
		fputs(sample_head, stdout);
	for (int32_t i = 0; section_at(nullptr, i, &section); i++)
		print(&section);
	section_find("program.example", &section);
	print(&section);
	return 0;
}
