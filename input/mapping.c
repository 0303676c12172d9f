#include "input/mapping.h"

#include <stdio.h>
#include <string.h>

#include "base/fault.h"
#include "input/device_name.h"
#include "input/source_name.h"
#include "input/touch.h"

enum key_kind {
	KEY_BINDINGS,
	KEY_DEVICES,
	KEY_CALIBRATION,
	KEY_MODEL,
};

struct text_key {
	const char *name;
	enum key_kind kind;
	enum input_target target;
	int32_t index; /* of the binding, or the enum input_rule */
};

#define SEAT_KEYS(p, seat)                                                                         \
	{ p ".spin", KEY_BINDINGS, INPUT_TARGET_SPIN, seat },                                      \
		{ p ".move_x", KEY_BINDINGS, INPUT_TARGET_MOVE_X, seat },                          \
		{ p ".move_y", KEY_BINDINGS, INPUT_TARGET_MOVE_Y, seat },                          \
	{                                                                                          \
		p ".device", KEY_DEVICES, .index = INPUT_RULE_SEAT1 + (seat)                       \
	}

/* These follow one key for each control. */
static const struct text_key other_keys[] = {
	SEAT_KEYS("p1", 0),
	SEAT_KEYS("p2", 1),
	SEAT_KEYS("p3", 2),
	SEAT_KEYS("p4", 3),
	{ "unused", KEY_BINDINGS, INPUT_TARGET_CONTROL, CONTROL_NONE },
	{ "encoders", KEY_DEVICES, .index = INPUT_RULE_ENCODER },
	{ "ignore", KEY_DEVICES, .index = INPUT_RULE_IGNORE },
	{ "touch_calibration", .kind = KEY_CALIBRATION },
	{ "model1", .kind = KEY_MODEL },
	{ "model2", .kind = KEY_MODEL },
	{ "model3", .kind = KEY_MODEL },
	{ "model4", .kind = KEY_MODEL },
	{ "model5", .kind = KEY_MODEL },
	{ "model6", .kind = KEY_MODEL },
	{ "model7", .kind = KEY_MODEL },
	{ "model8", .kind = KEY_MODEL },
};

enum {
	TEXT_KEYS = CONTROL_COUNT + sizeof(other_keys) / sizeof(other_keys[0])
};

static const char blanks[] = " \t";

void
input_options_init(struct input_options *options)
{
	*options = (struct input_options){
		.dead_zone = 20,
		.spinner_sensitivity = 100,
		.trackball_sensitivity = 100,
		.calibration = { { 1, 0, 0, 0, 1, 0 } },
	};
}

static struct text_key
text_key(int32_t index)
{
	if (index >= CONTROL_COUNT)
		return other_keys[index - CONTROL_COUNT];
	return (struct text_key){ control_name((enum control)index), KEY_BINDINGS,
				  INPUT_TARGET_CONTROL, index };
}

const char *
input_text_key(int32_t index)
{
	return index >= 0 && index < TEXT_KEYS ? text_key(index).name : nullptr;
}

int32_t
input_model_key(int32_t slot)
{
	return TEXT_KEYS - INPUT_MODELS_MAX + slot;
}

static const char *
add_model(struct input_options *options, const char *text)
{
	if (options->model_count == INPUT_MODELS_MAX)
		return FAULT("there are too many layouts");

	const char *problem = input_model_parse(&options->models[options->model_count], text);

	options->model_count += !problem;
	return problem;
}

static const char *
check_target(const struct input_binding *binding)
{
	bool motion = input_source_is_motion(binding->source);

	if (binding->target != INPUT_TARGET_CONTROL)
		return motion ? nullptr
			      : FAULT("this takes a spinner or trackball axis, such as REL_X");
	if (motion && binding->index != CONTROL_NONE)
		return FAULT("a spinner or trackball axis cannot be a button");
	return nullptr;
}

static const char *
add_binding(struct input_options *options, const struct text_key *key, char *text)
{
	struct input_binding binding = { .target = key->target, .index = key->index };
	char *rest;
	const char *source = strtok_r(text, blanks, &rest);
	const char *on = strtok_r(nullptr, blanks, &rest);
	const char *problem = input_source_parse(&binding.source, source);

	if (!problem)
		problem = check_target(&binding);
	if (!problem && on)
		problem =
			strcasecmp(on, "on") == 0
				? input_device_parse(&binding.device, rest)
				: FAULT("expected a comma, or \"on\" and a device, after the first word");
	if (!problem && options->binding_count == INPUT_BINDINGS_MAX)
		problem = FAULT("there are too many bindings");
	if (!problem)
		options->bindings[options->binding_count++] = binding;
	return problem;
}

static const char *
add_rule(struct input_options *options, const struct text_key *key, char *text)
{
	struct input_device_rule rule = { .rule = (enum input_rule)key->index };
	const char *problem = input_device_parse(&rule.device, text);

	if (!problem && options->rule_count == INPUT_DEVICE_RULES_MAX)
		problem = FAULT("too many devices are listed");
	if (!problem)
		options->rules[options->rule_count++] = rule;
	return problem;
}

/* On failure, leaves `*item` at the item at fault. */
static const char *
add_list(struct input_options *options, const struct text_key *key, const char **item)
{
	while (*(*item += strspn(*item, ", \t"))) {
		size_t length = strcspn(*item, ",");
		char text[INPUT_TEXT_MAX];
		const char *problem;

		if (length >= sizeof(text))
			return FAULT("this is too long");
		snprintf(text, sizeof(text), "%.*s", (int)length, *item);
		problem = key->kind == KEY_BINDINGS ? add_binding(options, key, text)
						    : add_rule(options, key, text);
		if (problem)
			return problem;
		*item += length;
	}
	return nullptr;
}

static const char *
add_value(struct input_options *options, const char *name, const char **item)
{
	for (int32_t i = 0; i < TEXT_KEYS; i++) {
		struct text_key key = text_key(i);

		if (strcasecmp(key.name, name) != 0)
			continue;
		if (key.kind == KEY_MODEL)
			return **item ? add_model(options, *item) : nullptr;
		if (key.kind != KEY_CALIBRATION)
			return add_list(options, &key, item);
		return **item ? input_calibration_parse(&options->calibration, *item) : nullptr;
	}
	return FAULT("there is no such key");
}

bool
input_options_parse(struct input_options *options, const char *key, const char *value, char *error,
		    size_t error_size)
{
	int32_t binding_count = options->binding_count, rule_count = options->rule_count;
	const char *problem = add_value(options, key, &value);

	if (!problem)
		return true;
	options->binding_count = binding_count;
	options->rule_count = rule_count;
	snprintf(error, error_size, "\"%.*s\": %s", (int)strnlen(value, 40), value, problem);
	return false;
}

bool
input_text_check(const char *key, const char *value, char *error, size_t error_size)
{
	struct input_options scratch;

	input_options_init(&scratch);
	return input_options_parse(&scratch, key, value, error, error_size);
}

void
input_binding_format(struct control_source source, const struct control_device *device,
		     char text[INPUT_TEXT_MAX])
{
	char name[INPUT_SOURCE_NAME_MAX], place[INPUT_TEXT_MAX] = "";

	input_source_format(source, name);
	if (device)
		input_device_format(device, place);
	snprintf(text, INPUT_TEXT_MAX, "%s%s%.*s", name, device ? " on " : "",
		 INPUT_TEXT_MAX - INPUT_SOURCE_NAME_MAX - 5, place);
}
