#include "input/axis.h"

#include <stdlib.h>
#include <sys/param.h>

#define PERCENT(share) ((share) * CONTROL_AXIS_MAX / 100)

enum {
	REST_MAX = PERCENT(65),
	END = PERCENT(90),
	/* The gap between these two tilts keeps a trembling stick from chattering. */
	PRESS = PERCENT(45),
	RELEASE = PERCENT(30),
	SETTLE_US = 250000,
};

static int32_t
sign(int32_t value)
{
	return (value > 0) - (value < 0);
}

static bool
is_central(int32_t position)
{
	return abs(position) <= REST_MAX;
}

static int32_t
normalise(const struct input_axis *axis, int32_t value)
{
	int64_t range = (int64_t)axis->maximum - axis->minimum;
	int64_t doubled = 2 * (int64_t)value - axis->minimum - axis->maximum;

	if (range <= 0)
		return 0;
	return (int32_t)(MAX(-range, MIN(doubled, range)) * CONTROL_AXIS_MAX / range);
}

void
input_axis_init(struct input_axis *axis, const struct input_absinfo *info, bool trigger)
{
	*axis = (struct input_axis){ .minimum = info->minimum, .maximum = info->maximum };
	axis->trigger = trigger;
	axis->position = normalise(axis, info->value);
	axis->pulled = trigger && axis->position <= -END;
	if (trigger)
		axis->shut_side = -1;
	else if (is_central(axis->position))
		axis->rest = axis->position;
	else
		axis->shut_side = sign(axis->position);
}

/* A first report or a switch leaps from the end to the middle; a pedal passes through it. */
static void
look_for_rest(struct input_axis *axis, int32_t position, uint64_t time_us)
{
	bool was_central = is_central(axis->position);
	bool leapt = abs(axis->position) >= END && is_central(position);
	bool settled = was_central && time_us >= axis->central_since_us + SETTLE_US;

	if (leapt || settled) {
		axis->rest = leapt ? position : axis->position;
		axis->shut_side = 0;
	} else if (!was_central) {
		axis->central_since_us = time_us;
	}
}

/* The dead zone takes in both the centre and the rest, in case the stick was being held. */
static int32_t
tilt_of(const struct input_axis *axis, int32_t dead_zone)
{
	int32_t position = axis->pulled ? (axis->position + CONTROL_AXIS_MAX) / 2 : axis->position;
	int32_t side = sign(position);
	int32_t edge = MIN(MAX(side * axis->rest, 0) + dead_zone, END);
	int32_t beyond = abs(position) - edge;

	if (side == axis->shut_side || beyond <= 0)
		return 0;
	return side * (beyond * CONTROL_AXIS_MAX / (CONTROL_AXIS_MAX - edge));
}

void
input_axis_update(struct input_axis *axis, int32_t value, int32_t dead_zone_percent,
		  uint64_t time_us)
{
	int32_t position = normalise(axis, value);

	if (axis->shut_side && !axis->trigger)
		look_for_rest(axis, position, time_us);
	axis->position = position;
	axis->tilt = tilt_of(axis, PERCENT(dead_zone_percent));
	if (abs(axis->tilt) >= PRESS)
		axis->direction = sign(axis->tilt);
	else if (axis->tilt * axis->direction < RELEASE)
		axis->direction = 0;
}

bool
input_axis_is_analogue(const struct input_axis *axis)
{
	return (int64_t)axis->maximum - axis->minimum > 2;
}
