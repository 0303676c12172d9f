/* The options that a libretro core declares. A copy of it is loaded to learn them. */
#include <string.h>

#include "base/fault.h"
#include "base/words.h"
#include "cabinet/playable/core_preview.h"
#include "cabinet/service/page.h"
#include "config/config.h"
#include "cores/choices.h"

static void
option_row(struct service *service, const struct program_settings *program,
	   const struct core_option *option, const char *choices)
{
	const int32_t place = choices_pick(choices, option);
	const int32_t steps = menu_dial(service, option->label, option->key);
	struct choice choice;

	if (steps != 0) {
		choices_value_at(option, int_wrap(place + steps, choices_count_values(option)),
				 choice.value, sizeof(choice.value));
		if (!core_order_override(service->context->store, program, option->key,
					 choice.value))
			page_sound(service, CABINET_SOUND_DENIED);
	}
	choices_value_at(option, place, choice.value, sizeof(choice.value));
	menu_value(service, "%s", choice.value);
	if (place != choices_pick(program->options, option))
		menu_tone(service, TONE_CHANGED);
}

static void
option_rows(struct service *service, const struct program_settings *program,
	    const struct core_options *options)
{
	struct core_order order;
	char prefix[STORE_KEY_SIZE];

	core_order_choose(&order, service->context->store, program);
	for (int32_t i = 0; i < options->count; i++)
		option_row(service, program, &options->list[i], order.choices);
	core_order_key_prefix(prefix, program);
	if (options->count == 0)
		menu_intro(service, "%s", words("This core has no options."));
	else if (menu_action(service, WORDS("Undo changes"),
			     words("Back to the config file's values")))
		config_forget(service->context->store, prefix);
}

/* The subject is a place from the selected entry. */
static void
run_options(struct service *service)
{
	struct context *context = service->context;
	const struct catalogue_entry entry =
		catalogue_entry(&context->catalogue, VISIT(service)->subject);
	const struct core_channel *copy = &context->programs->cores.preview;

	if (!core_is_behind(&entry)) {
		page_close(service);
		return;
	}
	menu_title(service, "%s", entry.title);
	core_preview_run(context, &entry, CORE_PREVIEW_OPTIONS);
	if (!copy->wanted || copy->report.state == CORE_LOADING)
		menu_intro(service, "%s", words("One moment..."));
	else if (copy->report.state == CORE_READY)
		option_rows(service, entry.program, copy->report.options);
	else
		menu_intro(service, words("It did not start: %s"),
			   fault_words(copy->report.cause, (char[FAULT_WORDS_SIZE]){}));
}

static const struct page options_of_core = { .name = "core", .title = "", .run = run_options };

static void
run_cores(struct service *service)
{
	const struct catalogue *catalogue = &service->context->catalogue;

	for (int32_t i = 0; i < catalogue->count; i++) {
		const struct catalogue_entry entry =
			catalogue_entry(catalogue, i - catalogue->selected);

		if (core_is_behind(&entry))
			menu_link(service, entry.title, entry.program->core, &options_of_core,
				  i - catalogue->selected);
	}
}

static const struct page cores_page = { .name = "cores",
					.title = WORDS("Core options"),
					.run = run_cores };

void
core_options_row(struct service *service)
{
	const struct catalogue *catalogue = &service->context->catalogue;

	for (int32_t i = 0; i < catalogue->count; i++) {
		const struct catalogue_entry entry = catalogue_entry(catalogue, i);

		if (core_is_behind(&entry)) {
			menu_link(service, cores_page.title, words("Each emulator's own settings"),
				  &cores_page, 0);
			return;
		}
	}
}
