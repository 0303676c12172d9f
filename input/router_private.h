/* The router's state, shared by router.c, which keeps the devices, and router_events.c. */
#pragma once

#include "input/axis.h"
#include "input/translate.h"
#include "input/router.h"
#include "input/seats.h"

/* The codes from ABS_MISC up are touch data, or padding in a HID descriptor. */
#define INPUT_AXES ABS_MISC

/* A key or half an axis. It remembers which control it pressed, in case it is remapped while down.
 */
struct input_switch {
	bool closed;
	enum control holds;
};

struct input_device {
	bool present;
	struct control_device name;
	struct input_profile profile;
	const struct libevdev *evdev;
	struct input_seat_claim *claim; /* of a stick or a spinner */
	struct input_switch keys[KEY_CNT], halves[INPUT_AXES][2];
	struct input_axis axes[INPUT_AXES];
	struct input_tilt tilts[INPUT_AXES]; /* as last sent */
	int32_t hundredths[REL_CNT];         /* of a count, left over from scaling */
	int32_t raw_travel[REL_CNT];
};

struct input_finger {
	const struct input_device *device; /* nullptr when lifted */
	int32_t slot;
	struct input_point raw;
};

struct input_router {
	input_sink sink;
	void *sink_data;
	struct input_options options;
	struct input_mode mode;
	struct input_seats sticks, spinners;
	struct input_device devices[INPUT_DEVICES_MAX];
	struct input_finger fingers[CONTROL_FINGERS];
	int32_t holders[CONTROL_COUNT];
};

struct input_context input_router_context(const struct input_router *router,
					  const struct input_device *device);

/* Takes the device's state from libevdev, and sends nothing. */
void input_device_init(struct input_device *device);

/* Brings what the device holds into line with what its sources now mean. An absent one holds
 * nothing. */
void input_device_refresh(struct input_router *router, struct input_device *device,
			  uint64_t time_us);
