/* The values of [outputs]. The keys that set them are in outputs.c. */
#pragma once

#include "config/sections/sizes.h"

enum output_id {
	OUTPUT_METER,
	OUTPUT_LOCKOUT,
	OUTPUT_START1, /* and one for each other seat */
	OUTPUT_COUNT = OUTPUT_START1 + 4,
};

constexpr int32_t OUTPUT_TEXT_SIZE = 80;

struct output_settings {
	char lines[OUTPUT_COUNT][OUTPUT_TEXT_SIZE];
	int32_t meter_units, meter_pulse_ms;
	bool rumble;
};

/* Where an output is wired. */
struct output_line {
	int32_t gpio;               /* or -1 */
	char led[OUTPUT_TEXT_SIZE]; /* or empty */
	bool inverted;
};

/* Reads "gpio 17" or "led NAME", perhaps followed by "inverted". Returns false for anything else.
 */
bool output_line_parse(struct output_line *line, const char *text);
