/* What a device can send. */
#pragma once

#include <libevdev/libevdev.h>
#include <stdint.h>

static inline bool
has_key(const struct libevdev *evdev, uint32_t code)
{
	return libevdev_has_event_code(evdev, EV_KEY, code);
}

static inline bool
has_axis(const struct libevdev *evdev, uint32_t code)
{
	return libevdev_has_event_code(evdev, EV_ABS, code);
}
