/* How the config names a source: KEY_5, BTN_BASE3, KEY_CODE300, ABS_X-, ABS_X+, REL_Y, REL_Y-. */
#pragma once

#include "input/controls.h"

enum {
	INPUT_SOURCE_NAME_MAX = 40
};

/* Returns nullptr, or what is wrong with the text. */
const char *input_source_parse(struct control_source *source, const char *text);

void input_source_format(struct control_source source, char text[INPUT_SOURCE_NAME_MAX]);

static inline bool
input_source_is_motion(struct control_source source)
{
	return source.kind == CONTROL_SOURCE_MOTION ||
	       source.kind == CONTROL_SOURCE_MOTION_REVERSED;
}
