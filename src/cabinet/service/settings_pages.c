#include "base/text.h"
#include "base/words.h"
#include "cabinet/service/clock_page.h"
#include "cabinet/service/offer_page.h"
#include "cabinet/service/page.h"

#include <string.h>

#include "config/config.h"
#include "config/value.h"

/* Until it is set, a core's time goes by whether it is a console or an arcade board. */
static bool
is_left_to_core(const struct settings *settings, const struct setting *setting)
{
	if (setting->section.kind != SECTION_PROGRAM ||
	    strcmp(setting->name, "time_per_credit") != 0)
		return false;

	const struct program_settings *program = &settings->programs[settings_find_program(
		settings, section_subject(&setting->section))];

	return program->core[0] && !program->time_is_chosen;
}

static void
word_value(struct service *service, const char *word)
{
	char capitals[64];

	text_copy(capitals, sizeof(capitals), word);
	text_upper(capitals);
	menu_value(service, "%s", capitals);
}

static void
dial_row(struct service *service, const struct setting *setting)
{
	const struct settings *settings = service->context->settings;
	const int32_t steps = menu_dial(service, setting->label, setting->help);
	const bool number = setting->type == SETTING_NUMBER;
	const char *help = words(setting->help), *about_zero = strstr(help, "; 0 ");
	char text[SETTINGS_TEXT_SIZE];

	/* Here a 0 shows as a word, which needs no explaining. */
	if (about_zero && setting->zero)
		menu_help(service, "%.*s", (int)(about_zero - help), help);
	if (steps != 0) {
		value_format_step(settings, setting, steps, text);
		page_set(service, setting->key, text);
	}
	value_format(settings, setting, text);
	if (is_left_to_core(settings, setting))
		menu_value(service, "%s", words("AUTO"));
	else if (strcmp(setting->key, "cabinet.language") == 0)
		word_value(service, words_language_name());
	else if (!number)
		word_value(service, words(text));
	else if (setting->zero && value_number(settings, setting) == 0)
		word_value(service, words(setting->zero));
	else
		menu_value(service, "%s%s", text, setting->unit ? words(setting->unit) : "");
}

static void
text_row(struct service *service, const struct setting *setting)
{
	char text[SETTINGS_TEXT_SIZE];

	if (menu_link(service, setting->label, setting->help, &typing_page, 0))
		typing_begin(service, setting);
	value_format(service->context->settings, setting, text);
	menu_value(service, "%s", !text[0] ? words("none") : setting->secret ? words("set") : text);
}

static void
add_setting(struct service *service, const struct setting *setting)
{
	if (value_is_text(setting))
		text_row(service, setting);
	else
		dial_row(service, setting);
	if (config_is_overridden(service->context->store, setting->key))
		menu_tone(service, TONE_CHANGED);
}

void
setting_row(struct service *service, const char *key)
{
	struct setting setting;

	if (setting_find(key, &setting))
		add_setting(service, &setting);
}

static const char *
section_title(const struct settings *settings, const struct section *section)
{
	const char *subject = section_subject(section);

	if (section->kind == SECTION_GAME)
		return registry_game(registry_find(subject))->title;
	if (section->kind == SECTION_PROGRAM)
		return settings->programs[settings_find_program(settings, subject)].title;
	return section->name;
}

/* The subject is an index for section_at(). A reload may take a program's section away. */
static void
run_section(struct service *service)
{
	struct section section;
	struct setting setting;

	if (!section_at(service->context->settings, VISIT(service)->subject, &section)) {
		page_close(service);
		return;
	}
	menu_title(service, "%s", words(section_title(service->context->settings, &section)));
	for (int32_t i = 0; setting_at(&section, i, &setting); i++) {
		if (setting.label)
			add_setting(service, &setting);
	}
	if (section.kind == SECTION_AUDIO)
		sound_output_row(service);
}

static const struct page section_page = { .name = "section", .title = "", .run = run_section };

static void
link_sections(struct service *service, int32_t first, int32_t end)
{
	struct section section;

	for (int32_t i = first; i < end && section_at(service->context->settings, i, &section); i++)
		menu_link(service, section_title(service->context->settings, &section),
			  first == SECTION_GAME ? WORDS("Changes apply from the next game")
						: section_help(section.kind),
			  &section_page, i);
}

static void
run_settings(struct service *service)
{
	menu_intro(
		service,
		words("Values in yellow were set in this menu. Each holds until the config file changes it."));
	link_sections(service, SECTION_CABINET, SECTION_CONTROLS);
	menu_link(service, WORDS("Clock"), WORDS("The date, the time and the time zone"),
		  &clock_page, 0);
	menu_link(service, WORDS("Guided set-up"), WORDS("The first-start questions again"),
		  &setup_page, 0);
}

static void
run_options(struct service *service)
{
	link_sections(service, SECTION_GAME, INT32_MAX);
	core_options_row(service);
	menu_link(service, offer_page.title, words("Choose the games that players see"),
		  &offer_page, 0);
}

static void
run_players(struct service *service)
{
	static const char *const labels[] = { WORDS("Player 1"), WORDS("Player 2"),
					      WORDS("Player 3"), WORDS("Player 4") };

	for (int32_t seat = 0; seat < CONTROL_SEATS; seat++)
		menu_link(service, labels[seat], WORDS("Press each control as it is asked for"),
			  &wizard_page, seat);
}

static void
run_slots(struct service *service)
{
	static const char *const labels[] = { WORDS("Coin 1"), WORDS("Coin 2"), WORDS("Coin 3"),
					      WORDS("Coin 4") };

	for (int32_t slot = 0; slot < CONTROL_COIN_SLOTS; slot++)
		menu_link(service, labels[slot], WORDS("Drop a coin to show which switch it works"),
			  &learn_page, CONTROL_COIN1 + slot);
}

static const struct page players_page = { .name = "players",
					  .title = WORDS("Map a player"),
					  .run = run_players };
static const struct page slots_page = { .name = "slots",
					.title = WORDS("Map a coin slot"),
					.run = run_slots };

static void
run_controls(struct service *service)
{
	menu_link(service, WORDS("Map a player"),
		  WORDS("For a stick or buttons that do the wrong thing"), &players_page, 0);
	menu_link(service, WORDS("Whose stick"), WORDS("Say which stick or pad is each player's"),
		  &seats_page, 0);
	menu_link(service, WORDS("Map a coin slot"), WORDS("Nothing is a coin until it is mapped"),
		  &slots_page, 0);
	menu_link(service, WORDS("Service button"),
		  WORDS("Choose a button that players cannot reach"), &learn_page, CONTROL_SERVICE);
	menu_link(service, WORDS("Calibrate touch"),
		  WORDS("For touches that land in the wrong place"), &calibrate_page, 0);
	menu_link(service, WORDS("Fine tuning"),
		  WORDS("Key layout, dead zone, spinners and trackballs"), &section_page,
		  SECTION_CONTROLS);
}

const struct page settings_page = { .name = "settings",
				    .title = WORDS("Settings"),
				    .run = run_settings };
const struct page options_page = { .name = "options",
				   .title = WORDS("Game options"),
				   .run = run_options };
const struct page controls_page = { .name = "controls",
				    .title = WORDS("Controls"),
				    .run = run_controls };
