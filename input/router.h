/*
 * Routes what every device reports to the cabinet's controls, as control events.
 * It reads no device. A control is down while any source holds it, and nothing stays held by a
 * source that is unplugged, remapped or reseated.
 */
#pragma once

#include "input/input.h"
#include "input/profile.h"
#include "input/touch.h"

struct input_router;
struct input_device;

typedef void (*input_sink)(void *data, const struct control_event *event);

/* nullptr if there is no memory. */
struct input_router *input_router_create(const struct input_options *options, input_sink sink,
					 void *data);
void input_router_destroy(struct input_router *router);

void input_router_set_options(struct input_router *router, const struct input_options *options,
			      uint64_t time_us);
void input_router_set_mode(struct input_router *router, struct input_mode mode, uint64_t time_us);

/*
 * `evdev` gives the capabilities and the state at the start, and must outlive the device. Returns
 * nullptr for a device that is not to be read: unusable, ignored, or one too many.
 */
struct input_device *input_router_add(struct input_router *router,
				      const struct control_device *name,
				      const struct libevdev *evdev, uint64_t time_us);
void input_router_remove(struct input_router *router, struct input_device *device,
			 uint64_t time_us);

/* An EV_KEY, EV_ABS or EV_REL event. Anything else is passed over. */
void input_router_event(struct input_router *router, struct input_device *device, uint16_t type,
			uint16_t code, int32_t value, uint64_t time_us);

/* A finger landing or moving, or with nullptr, lifting. */
void input_router_touch(struct input_router *router, const struct input_device *device,
			int32_t slot, const struct input_point *raw, uint64_t time_us);

enum input_reader {
	INPUT_READER_NONE,
	INPUT_READER_LIBEVDEV,
	INPUT_READER_LIBINPUT,
};

/* Who should read the device, under the present options. */
enum input_reader input_router_reader(const struct input_router *router,
				      const struct input_device *device);

/* Whether a program could take a code for a coin that it must not have, and whether there is any.
 */
bool input_router_withholds(const struct input_router *router, const struct input_device *device,
			    uint16_t type, uint16_t code);
bool input_router_withholds_any(const struct input_router *router,
				const struct input_device *device);

/* The seat that the device has for its own, or -1. */
int32_t input_router_seat(const struct input_router *router, const struct input_device *device);

/* These fill in what the router knows, and leave the rest. */
void input_router_report(const struct input_router *router, const struct input_device *device,
			 struct input_report *report);
void input_router_presence(const struct input_router *router, struct input_presence *presence);
