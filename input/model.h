/*
 * A layout that a player has taught, for every device of one model. As text it is the vendor and
 * product, a word for each button in the order of enum control_button, and the device's name:
 *
 *   1234:0002 1- 1+ 0- 0+ 288 289 - - 295 294 - - - - USB Gamepad
 *
 * A word is a key's code, an axis's code and its side, or a dash for none. Numbers stand for the
 * usual names so that a layout fits in one saved setting.
 */
#pragma once

#include <stddef.h>

#include "input/controls.h"

enum {
	INPUT_MODELS_MAX = 8
};

struct input_model {
	uint32_t id; /* the vendor, then the product */
	char name[sizeof((struct control_device){}.name)];
	bool known[CONTROL_BUTTONS];
	struct control_source sources[CONTROL_BUTTONS];
};

/* Returns nullptr, or what is wrong with the text. */
const char *input_model_parse(struct input_model *model, const char *text);
void input_model_format(const struct input_model *model, char *text, size_t size);
/* Unrelated devices often share an id, so the name must agree too. */
bool input_model_is(const struct input_model *model, uint32_t id, const char *name);
