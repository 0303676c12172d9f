/* From a point on the glass to a point on the picture: calibration, border, then rotation. */
#pragma once

#include "input/mapping.h"

/* Both run from 0 to CONTROL_TOUCH_MAX. */
struct input_point {
	int32_t x, y;
};

struct input_point input_touch_place(const struct input_calibration *calibration,
				     struct control_view view, struct input_point raw);

/* Returns nullptr, or what is wrong with the text. */
const char *input_calibration_parse(struct input_calibration *calibration, const char *text);
