/*
 * One absolute axis, from the kernel's numbers to a tilt that a person meant. Wherever the axis
 * lies when it is opened counts as rest. If that is at one end, it may be a pedal, or a stick that
 * has not reported yet, so that side stays shut until the axis has settled near the middle.
 */
#pragma once

#include <linux/input.h>

#include "input/controls.h"

struct input_axis {
	int32_t minimum, maximum;
	int32_t position, rest; /* within +-CONTROL_AXIS_MAX */
	int32_t shut_side;      /* -1, 1, or 0 for neither */
	bool trigger;           /* the shut side never opens */
	bool pulled;            /* a trigger that was found let go, so all its travel counts */
	uint64_t central_since_us;
	int32_t tilt;      /* the position after the dead zone */
	int32_t direction; /* -1, 0 or 1 */
};

void input_axis_init(struct input_axis *axis, const struct input_absinfo *info, bool trigger);
void input_axis_update(struct input_axis *axis, int32_t value, int32_t dead_zone_percent,
		       uint64_t time_us);

/* False for a hat or a switched stick. */
bool input_axis_is_analogue(const struct input_axis *axis);
