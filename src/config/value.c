#include "config/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fault.h"
#include "base/maths.h"
#include "base/words.h"

/* In pairs: a word for no, then its word for yes. */
static const char *const switch_words[] = { "no",   "yes", "off", "on",   "false",
					    "true", "0",   "1",   nullptr };

static int32_t
find_word(const char *const *words, const char *text)
{
	for (int32_t i = 0; words[i]; i++) {
		if (strcasecmp(words[i], text) == 0)
			return i;
	}
	return -1;
}

static int32_t
choice_value(const struct setting *setting, int32_t index)
{
	return setting->values ? setting->values[index] : index;
}

static int32_t
choice_index(const struct setting *setting, int32_t number)
{
	int32_t index = 0;

	while (setting->choices[index + 1] && choice_value(setting, index) != number)
		index++;
	return index;
}

/* A choice that can be "off" also takes the words of a switch, with its first choice for yes. */
static bool
parse_choice(const struct setting *setting, const char *text, int32_t *number)
{
	const int32_t off = find_word(setting->choices, "off");
	const int32_t word = find_word(switch_words, text);
	int32_t index = find_word(setting->choices, text);

	if (index < 0 && off >= 0 && word >= 0)
		index = word % 2 ? off == 0 : off;
	*number = index < 0 ? 0 : choice_value(setting, index);
	return index >= 0;
}

static bool
parse_whole_number(const struct setting *setting, const char *text, int32_t *number)
{
	char *end;
	const long long value = strtoll(text, &end, 10);
	const char *rest = end + strspn(end, " ");

	*number = (int32_t)value;
	return end != text && value >= setting->low && value <= setting->high &&
	       (*rest == '\0' || (setting->unit && strcasecmp(rest, setting->unit) == 0));
}

static bool
parse_number(const struct setting *setting, const char *text, int32_t *number)
{
	if (setting->type == SETTING_CHOICE)
		return parse_choice(setting, text, number);
	if (setting->type == SETTING_NUMBER)
		return parse_whole_number(setting, text, number);

	const int32_t word = find_word(switch_words, text);

	*number = word % 2;
	return word >= 0;
}

static void
format_number(const struct setting *setting, int32_t number, char text[SETTINGS_TEXT_SIZE])
{
	if (setting->type == SETTING_NUMBER)
		snprintf(text, SETTINGS_TEXT_SIZE, "%d", number);
	else
		snprintf(text, SETTINGS_TEXT_SIZE, "%s",
			 setting->type == SETTING_SWITCH
				 ? switch_words[number != 0]
				 : setting->choices[choice_index(setting, number)]);
}

bool
value_is_text(const struct setting *setting)
{
	return setting->type >= SETTING_TOKENS;
}

void
value_describe(const struct setting *setting, char *text, size_t size)
{
	if (setting->type == SETTING_NUMBER) {
		snprintf(text, size, "%d to %d", setting->low, setting->high);
	} else if (setting->type != SETTING_CHOICE) {
		snprintf(text, size, "%s",
			 value_is_text(setting) ? "text" : UNTRANSLATED("yes or no"));
	} else {
		text[0] = '\0';
		for (int32_t i = 0; setting->choices[i]; i++)
			snprintf(text + strlen(text), size - strlen(text), "%s%s",
				 i == 0                    ? ""
				 : setting->choices[i + 1] ? ", "
							   : " or ",
				 setting->choices[i]);
	}
}

static bool
check_text(const struct setting *setting, const char *text, char error[SETTING_ERROR_SIZE])
{
	if (strlen(text) < setting->size)
		return !setting->check || setting->check(setting->name, text, error);
	snprintf(error, SETTING_ERROR_SIZE, FAULT("is too long: the most is %zu bytes"),
		 setting->size - 1);
	return false;
}

static void
refuse_number(const struct setting *setting, const char *text, char error[SETTING_ERROR_SIZE])
{
	char takes[128];

	value_describe(setting, takes, sizeof(takes));

	char *last_choice = strstr(takes, " or ");

	if (last_choice) {
		*last_choice = '\0';
		snprintf(error, SETTING_ERROR_SIZE, FAULT("takes %s or %s, not '%.40s'"), takes,
			 last_choice + strlen(" or "), text);
	} else {
		snprintf(error, SETTING_ERROR_SIZE,
			 FAULT("takes a whole number from %d to %d, not '%.40s'"), setting->low,
			 setting->high, text);
	}
}

bool
value_normalise(const struct setting *setting, const char *text, char normal[SETTINGS_TEXT_SIZE],
		char error[SETTING_ERROR_SIZE])
{
	int32_t number;

	if (value_is_text(setting)) {
		snprintf(normal, SETTINGS_TEXT_SIZE, "%s", text);
		return check_text(setting, text, error);
	}
	if (parse_number(setting, text, &number)) {
		format_number(setting, number, normal);
		return true;
	}
	refuse_number(setting, text, error);
	return false;
}

static void
put(char *section, const struct setting *setting, int32_t number, const char *text)
{
	char *field = section + setting->offset;

	memset(field, 0, setting->size);
	if (setting->type == SETTING_SWITCH)
		*(bool *)field = number != 0;
	else if (!value_is_text(setting))
		memcpy(field, &number, sizeof(number));
	else if (text)
		memcpy(field, text, strlen(text) + 1);
}

bool
value_set(struct settings *settings, const struct setting *setting, const char *text)
{
	const ptrdiff_t offset = section_offset(settings, &setting->section);
	char error[SETTING_ERROR_SIZE];
	int32_t number = 0;

	if (offset < 0 || !(value_is_text(setting) ? check_text(setting, text, error)
						   : parse_number(setting, text, &number)))
		return false;
	put((char *)settings + offset, setting, number, text);
	return true;
}

void
value_set_defaults(struct settings *settings, const struct section *section)
{
	char *base = (char *)settings + section_offset(settings, section);
	struct setting setting;

	for (int32_t i = 0; setting_at(section, i, &setting); i++)
		put(base, &setting, setting.standard, setting.standard_text);
}

static const char *
field_of(const struct settings *settings, const struct setting *setting)
{
	const ptrdiff_t offset = settings ? section_offset(settings, &setting->section) : -1;

	return offset < 0 ? nullptr : (const char *)settings + offset + setting->offset;
}

int32_t
value_number(const struct settings *settings, const struct setting *setting)
{
	const char *field = field_of(settings, setting);
	int32_t number = setting->standard;

	if (field && setting->type == SETTING_SWITCH)
		return *(const bool *)field;
	if (field)
		memcpy(&number, field, sizeof(number));
	return number;
}

void
value_format(const struct settings *settings, const struct setting *setting,
	     char text[SETTINGS_TEXT_SIZE])
{
	const char *field = field_of(settings, setting);
	const char *shown = field ? field : setting->standard_text;

	if (value_is_text(setting))
		snprintf(text, SETTINGS_TEXT_SIZE, "%s", shown ? shown : "");
	else
		format_number(setting, value_number(settings, setting), text);
}

static int32_t
step_choice(const struct setting *setting, int32_t number, int32_t steps)
{
	int32_t count = 1;

	while (setting->choices[count])
		count++;
	return choice_value(setting,
			    (choice_index(setting, number) + steps % count + count) % count);
}

/* Lands on a multiple of the step, wherever it starts. */
static int32_t
step_number(const struct setting *setting, int32_t number, int32_t steps)
{
	const int32_t step = setting->step ? setting->step : 1;
	const int32_t moved = ((number + (steps < 0 ? step - 1 : 0)) / step + steps) * step;

	return int_clamp(moved, setting->low, setting->high);
}

void
value_format_step(const struct settings *settings, const struct setting *setting, int32_t steps,
		  char text[SETTINGS_TEXT_SIZE])
{
	const int32_t number = value_number(settings, setting);

	if (setting->type == SETTING_NUMBER)
		format_number(setting, step_number(setting, number, steps), text);
	else if (setting->type == SETTING_CHOICE)
		format_number(setting, step_choice(setting, number, steps), text);
	else
		format_number(setting, !number, text);
}
