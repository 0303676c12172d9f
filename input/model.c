#include "input/model.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fault.h"
#include "input/device_name.h"

static const char *const sides[] = { [CONTROL_SOURCE_KEY] = "",
				     [CONTROL_SOURCE_AXIS_MINUS] = "-",
				     [CONTROL_SOURCE_AXIS_PLUS] = "+" };

/* Returns the text after the word, or nullptr. */
static const char *
parse_word(struct input_model *model, enum control_button button, const char *text)
{
	const size_t digits = strspn(text, "0123456789");
	const unsigned long code = strtoul(text, nullptr, 10);
	struct control_source source = { CONTROL_SOURCE_KEY, (uint16_t)code };

	if (digits == 0)
		return *text == '-' ? text + 1 : nullptr;
	text += digits;
	if (*text == '-' || *text == '+')
		source.kind = *text++ == '-' ? CONTROL_SOURCE_AXIS_MINUS : CONTROL_SOURCE_AXIS_PLUS;
	model->known[button] = true;
	model->sources[button] = source;
	return code < (source.kind == CONTROL_SOURCE_KEY ? KEY_CNT : ABS_CNT) ? text : nullptr;
}

const char *
input_model_parse(struct input_model *model, const char *text)
{
	static const char hex[] = "0123456789abcdefABCDEF";

	if (strspn(text, hex) != 4 || text[4] != ':' || strspn(text + 5, hex) != 4)
		return FAULT("a layout starts with a vendor and a product, as in 0079:0011");
	*model = (struct input_model){ .id = (uint32_t)(strtoul(text, nullptr, 16) << 16 |
							strtoul(text + 5, nullptr, 16)) };
	text += strlen("0079:0011");
	for (enum control_button button = 0; button < CONTROL_BUTTONS; button++) {
		text = parse_word(model, button, text + strspn(text, " \t"));
		if (!text)
			return FAULT("a layout has 14 sources, each such as 288, 1+ or a dash");
	}
	input_name_clean(model->name, sizeof(model->name), text);
	return nullptr;
}

void
input_model_format(const struct input_model *model, char *text, size_t size)
{
	char sources[CONTROL_BUTTONS * sizeof(" 65535-")], *end = sources;

	for (enum control_button button = 0; button < CONTROL_BUTTONS; button++) {
		const struct control_source source = model->sources[button];

		end += model->known[button] ? sprintf(end, " %u%s", source.code, sides[source.kind])
					    : sprintf(end, " -");
	}
	snprintf(text, size, "%04x:%04x%s %s", model->id >> 16, model->id & UINT16_MAX, sources,
		 model->name);
}

bool
input_model_is(const struct input_model *model, uint32_t id, const char *name)
{
	return model->id == id && strcmp(model->name, name) == 0;
}
