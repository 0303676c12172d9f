/* One line of a script, as `flipcade script --help` describes them. */
#pragma once

#include <stddef.h>

#include "input/controls.h"

#define SCRIPT_MAX_LINE 4096
#define SCRIPT_MAX_WAIT (60 * 3600 * 24 * 31)

enum script_action {
	SCRIPT_NOTHING,
	SCRIPT_EVENT,
	SCRIPT_TAP,
	SCRIPT_LIFT_ALL,
	SCRIPT_WAIT,
	SCRIPT_SHOT,
	SCRIPT_STATUS,
	SCRIPT_TEXTS,
	SCRIPT_RELOAD,
	SCRIPT_CLOCK,
};

struct script_line {
	enum script_action action;
	struct control_event event; /* a touch is always a move, and no event has a time yet */
	int32_t ticks;
	int64_t unix_seconds;
	const char *path; /* into the text */
	char error[200];
};

/* Cuts `text` into words. Returns false with `error` set. */
bool script_line_parse(struct script_line *line, char *text);
