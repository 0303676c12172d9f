#include "cabinet/playable/core_order.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "store/checksum.h"

static_assert(SETTINGS_NAME_SIZE <= CORE_NAME_SIZE);

static uint32_t
mark_of(const char *text)
{
	return (uint32_t)checksum_add(CHECKSUM_START, text, strlen(text));
}

/* The program's whole name would leave too little room for the option's. */
void
core_order_key_prefix(char prefix[static STORE_KEY_SIZE], const struct program_settings *program)
{
	snprintf(prefix, STORE_KEY_SIZE, "core.%08" PRIx32 ".", mark_of(program->name));
}

bool
core_order_override(struct store *store, const struct program_settings *program, const char *key,
		    const char *value)
{
	struct menu_setting chosen = { .file_mark = mark_of(program->options) };

	core_order_key_prefix(chosen.key, program);

	const size_t used = strlen(chosen.key);

	text_copy(chosen.key + used, sizeof(chosen.key) - used, key);
	text_copy(chosen.value, sizeof(chosen.value), value);
	return strcmp(chosen.key + used, key) == 0 && store_put_setting(store, &chosen);
}

void
core_order_choose(struct core_order *order, const struct store *store,
		  const struct program_settings *program)
{
	const struct menu_setting *chosen;
	char prefix[STORE_KEY_SIZE];

	core_order_key_prefix(prefix, program);
	text_copy(order->choices, sizeof(order->choices), program->options);
	for (int32_t i = 0; (chosen = store_setting(store, i)); i++) {
		const size_t used = strlen(order->choices);

		if (strncmp(chosen->key, prefix, strlen(prefix)) == 0 &&
		    chosen->file_mark == mark_of(program->options))
			snprintf(order->choices + used, sizeof(order->choices) - used, "\n%s=%s",
				 chosen->key + strlen(prefix), chosen->value);
	}
}

void
core_order_make(struct core_order *order, const struct context *context,
		const struct catalogue_entry *card)
{
	const struct program_settings *program = card->program;

	/* Orders are compared as bytes. */
	memset(order, 0, sizeof(*order));
	order->controller = program->controller;
	order->run_ahead = program->run_ahead;
	text_copy(order->core, sizeof(order->core), program->core);
	text_copy(order->firmware, sizeof(order->firmware), program->firmware);
	text_copy(order->section, sizeof(order->section), program->name);
	order->folder_length = catalogue_file(&context->catalogue, card, order->file);
	if (!order->file[0])
		text_copy(order->file, sizeof(order->file), program->file);
	core_order_choose(order, context->store, program);
}
