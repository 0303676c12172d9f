#include "cores/child/options.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "cores/choices.h"

static struct {
	char choices[CORE_CHOICES_SIZE];
	char values[CORE_MAX_OPTIONS][128];
	bool changed;
} chosen;

static void
pick(int32_t index)
{
	const struct core_option *option = &frontend.shared->options.list[index];

	choices_value_at(option, choices_pick(chosen.choices, option), chosen.values[index],
			 sizeof(chosen.values[index]));
}

static void
declare(const char *key, const char *label, const char *standard, const char *values)
{
	struct core_options *options = &frontend.shared->options;
	struct core_option *option = &options->list[options->count];

	if (options->count == CORE_MAX_OPTIONS)
		return;
	text_copy(option->key, sizeof(option->key), key);
	text_copy(option->label, sizeof(option->label), label ? label : key);
	text_copy(option->standard, sizeof(option->standard), standard ? standard : "");
	text_copy(option->values, sizeof(option->values), values);
	pick(options->count++);
}

static void
declare_listed(const char *key, const char *label, const char *standard,
	       const struct retro_core_option_value *list)
{
	char values[sizeof(frontend.shared->options.list->values)] = "";
	size_t used = 0;

	for (int32_t i = 0; i < RETRO_NUM_CORE_OPTION_VALUES_MAX && list[i].value &&
			    used + strlen(list[i].value) + 1 < sizeof(values);
	     i++)
		used += snprintf(values + used, sizeof(values) - used, "%s%s", i > 0 ? "|" : "",
				 list[i].value);
	declare(key, label, standard, values);
}

/* Each reads "Label; first|second". */
void
options_declare_v0(const struct retro_variable *variables)
{
	frontend.shared->options.count = 0;
	for (const struct retro_variable *each = variables; each && each->key; each++) {
		const char *end = each->value ? strstr(each->value, "; ") : nullptr;
		char label[128];

		if (!end)
			continue;
		snprintf(label, sizeof(label), "%.*s", (int)(end - each->value), each->value);
		declare(each->key, label, nullptr, end + strlen("; "));
	}
}

void
options_declare_v1(const struct retro_core_option_definition *definitions)
{
	frontend.shared->options.count = 0;
	for (auto each = definitions; each && each->key; each++)
		declare_listed(each->key, each->desc, each->default_value, each->values);
}

void
options_declare_v2(const struct retro_core_options_v2 *options)
{
	frontend.shared->options.count = 0;
	for (auto each = options ? options->definitions : nullptr; each && each->key; each++)
		declare_listed(each->key, each->desc, each->default_value, each->values);
}

void
options_choose(const char *choices)
{
	text_copy(chosen.choices, sizeof(chosen.choices), choices);
	for (int32_t i = 0; i < frontend.shared->options.count; i++) {
		pick(i);
		chosen.changed = true;
	}
}

static int32_t
find(const char *key)
{
	int32_t index = frontend.shared->options.count - 1;

	while (index >= 0 && strcasecmp(frontend.shared->options.list[index].key, key) != 0)
		index--;
	return index;
}

void
options_report_strays(void)
{
	const struct core_option *list = frontend.shared->options.list;
	struct choice choice;

	for (const char *text = chosen.choices; choices_next(&text, &choice);) {
		const int32_t index = find(choice.key);

		if (index < 0)
			fprintf(stderr, "flipcade: the core has no option %s\n", choice.key);
		else if (choices_find_value(&list[index], choice.value) < 0)
			fprintf(stderr, "flipcade: the option %s takes %s, not '%s'\n", choice.key,
				list[index].values, choice.value);
	}
}

const char *
options_value(const char *key)
{
	const int32_t index = key ? find(key) : -1;

	return index < 0 ? nullptr : chosen.values[index];
}

bool
options_set(const char *key, const char *value)
{
	const int32_t index = key && value ? find(key) : -1;

	if (index < 0 || choices_find_value(&frontend.shared->options.list[index], value) < 0)
		return false;
	text_copy(chosen.values[index], sizeof(chosen.values[index]), value);
	chosen.changed = true;
	return true;
}

bool
options_take_change(void)
{
	const bool changed = chosen.changed;

	chosen.changed = false;
	return changed;
}
