/* Translates a device's key or axis to a control: by its binding, or else by the device's defaults.
 */
#pragma once

#include "input/mapping.h"
#include "input/profile.h"

/* All that a translation depends on. */
struct input_context {
	const struct input_options *options;
	const struct control_device *device;
	const struct input_profile *profile;
	int32_t seat;
	bool desk_keys;
};

/* Where a source's travel goes. A percentage of 0 means nowhere. */
struct input_motion {
	enum input_target target;
	int32_t seat;
	int32_t percent; /* negative to reverse it */
};

struct input_tilt {
	int32_t seat; /* -1 if the axis steers nothing */
	enum control_axis axis;
	int32_t value;
};

enum control input_translate_control(const struct input_context *context,
				     struct control_source source);
struct input_motion input_translate_motion(const struct input_context *context, uint16_t code);
struct input_tilt input_translate_tilt(const struct input_context *context, uint16_t code,
				       int32_t tilt);

/* Whether the source is bound in the config, or is on GPIO or an encoder. */
bool input_source_is_wired(const struct input_context *context, struct control_source source);

bool input_is_desk_keyboard(const struct input_context *context);

/* Whether anything on the device means a control from `first` to `last`. */
bool input_has_control(const struct input_context *context, const struct libevdev *evdev,
		       enum control first, enum control last);

static inline struct control_source
input_axis_half(uint16_t code, int32_t side)
{
	return (struct control_source){ side < 0 ? CONTROL_SOURCE_AXIS_MINUS
						 : CONTROL_SOURCE_AXIS_PLUS,
					code };
}
