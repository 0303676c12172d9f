#include "cabinet/setup/binding.h"

#include <stdio.h>
#include <string.h>

static void
set_key(struct service *service, const char *name, const char *value)
{
	char key[SETTING_KEY_SIZE];

	snprintf(key, sizeof(key), "controls.%s", name);
	page_set(service, key, value);
}

/* The store is asked first, because the settings do not yet show what was saved on this tick. */
static const char *
value_now(const struct service *service, int32_t index)
{
	const struct menu_setting *chosen;

	for (int32_t i = 0; (chosen = store_setting(service->context->store, i)); i++) {
		if (strncmp(chosen->key, "controls.", strlen("controls.")) == 0 &&
		    strcmp(chosen->key + strlen("controls."), input_text_key(index)) == 0)
			return chosen->value;
	}
	return service->context->settings->controls.texts[index];
}

/* Copies a list with commas, less one item. Returns false if that item was not in it. */
static bool
without_item(const char *list, const char *item, char rest[SETTINGS_BINDINGS_SIZE])
{
	bool found = false;

	rest[0] = '\0';
	while (*(list += strspn(list, ", "))) {
		const size_t length = strcspn(list, ","), used = strlen(rest);

		if (length == strlen(item) && strncasecmp(list, item, length) == 0)
			found = true;
		else
			snprintf(rest + used, SETTINGS_BINDINGS_SIZE - used, "%s%.*s",
				 used ? ", " : "", (int)length, list);
		list += length;
	}
	return found;
}

void
binding_save(struct service *service, const char *name, const char *value)
{
	char rest[SETTINGS_BINDINGS_SIZE];

	for (int32_t i = 0; input_text_key(i); i++) {
		if (strcmp(input_text_key(i), "encoders") != 0 &&
		    without_item(value_now(service, i), value, rest))
			set_key(service, input_text_key(i), rest);
	}
	set_key(service, name, value);
}

void
binding_save_switch(struct service *service, const char *name, const struct switch_edge *edge)
{
	char value[INPUT_TEXT_MAX];

	input_binding_format(edge->source, &edge->device, value);
	binding_save(service, name, value);
}

const char *
binding_value(const struct service *service, const char *name)
{
	for (int32_t i = 0; input_text_key(i); i++) {
		if (strcmp(input_text_key(i), name) == 0)
			return value_now(service, i);
	}
	return "";
}
