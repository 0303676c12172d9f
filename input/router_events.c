#include "input/router_private.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
	RAW_TRAVEL = 24,     /* counts that a spinner turns before raw mode names it */
	COUNTS_MAX = 100000, /* in one report, so that scaling cannot overflow */
};

static void
send_event(const struct input_router *router, struct control_event event, uint64_t time_us)
{
	event.time_us = time_us;
	router->sink(router->sink_data, &event);
}

static void
send_source(const struct input_router *router, const struct input_device *device,
	    struct control_source source, bool down, uint64_t time_us)
{
	const bool teachable = input_kind_has_stick(device->profile.kind) &&
			       device->profile.kind != INPUT_KIND_HYBRID &&
			       device->profile.gamepad.origin != INPUT_GAMEPAD_KNOWN;
	const bool guessed = device->profile.gamepad.origin == INPUT_GAMEPAD_GUESSED;
	struct control_event event = { CONTROL_EVENT_SOURCE,
				       .source = { device->name, source, down, teachable, guessed,
						   input_gamepad_model(device->evdev) } };

	if (router->mode.raw)
		send_event(router, event, time_us);
}

static void
count_holder(struct input_router *router, struct control_edge button, uint64_t time_us)
{
	if (button.control == CONTROL_NONE)
		return;
	router->holders[button.control] += button.down ? 1 : -1;
	if (router->holders[button.control] == (button.down ? 1 : 0))
		send_event(router, (struct control_event){ CONTROL_EVENT_BUTTON, .button = button },
			   time_us);
}

static void
hold(struct input_router *router, struct input_switch *contact, struct control_edge press,
     uint64_t time_us)
{
	count_holder(router, (struct control_edge){ contact->holds, .synthetic = press.synthetic },
		     time_us);
	contact->holds = press.control;
	count_holder(router, press, time_us);
}

static struct input_switch *
switch_of(struct input_device *device, struct control_source source)
{
	if (source.kind == CONTROL_SOURCE_KEY)
		return &device->keys[source.code];
	return &device->halves[source.code][source.kind == CONTROL_SOURCE_AXIS_PLUS];
}

static void
set_switch(struct input_router *router, struct input_device *device, struct control_source source,
	   bool closed, uint64_t time_us)
{
	struct input_context context = input_router_context(router, device);
	struct input_switch *contact = switch_of(device, source);
	struct control_edge press = { CONTROL_NONE, .down = true };

	if (contact->closed == closed)
		return;
	contact->closed = closed;
	if (closed && device->claim)
		device->claim->settled = true;
	send_source(router, device, source, closed, time_us);
	if (closed) {
		press.control = input_translate_control(&context, source);
		press.unwired = !input_source_is_wired(&context, source);
	}
	hold(router, contact, press, time_us);
}

/* Only a coin slot is told of a switch found closed: anything else would take it for a press. */
static void
refresh_switch(struct input_router *router, struct input_device *device,
	       struct control_source source, uint64_t time_us)
{
	struct input_switch *contact = switch_of(device, source);
	struct input_context context;
	enum control control;

	if (!contact->closed)
		return;
	context = input_router_context(router, device);
	control = device->present ? input_translate_control(&context, source) : CONTROL_NONE;
	if (control != contact->holds)
		hold(router, contact,
		     (struct control_edge){ control_is_coin(control) ? control : CONTROL_NONE,
					    .down = true, .synthetic = true },
		     time_us);
}

static void
send_tilt(const struct input_router *router, struct input_tilt tilt, uint64_t time_us)
{
	struct control_event event = { CONTROL_EVENT_AXIS,
				       .axis = { tilt.seat, tilt.axis, tilt.value } };

	send_event(router, event, time_us);
}

static void
refresh_tilt(const struct input_router *router, struct input_device *device, uint16_t code,
	     uint64_t time_us)
{
	const struct input_axis *axis = &device->axes[code];
	struct input_tilt sent = device->tilts[code], now = { .seat = -1 };
	bool same_axis;

	if (device->present && axis->tilt && input_axis_is_analogue(axis)) {
		struct input_context context = input_router_context(router, device);

		now = input_translate_tilt(&context, code, axis->tilt);
	}
	same_axis = now.seat == sent.seat && now.axis == sent.axis;
	if (sent.value && !same_axis)
		send_tilt(router, (struct input_tilt){ sent.seat, sent.axis, 0 }, time_us);
	if (now.value && (!same_axis || now.value != sent.value))
		send_tilt(router, now, time_us);
	device->tilts[code] = now;
}

static void
handle_key(struct input_router *router, struct input_device *device, uint16_t code, bool down,
	   uint64_t time_us)
{
	struct input_context context = input_router_context(router, device);
	bool control_held = device->keys[KEY_LEFTCTRL].closed || device->keys[KEY_RIGHTCTRL].closed;

	if (code == KEY_C && down && control_held && input_is_desk_keyboard(&context))
		send_event(router, (struct control_event){ .kind = CONTROL_EVENT_QUIT }, time_us);
	set_switch(router, device, (struct control_source){ CONTROL_SOURCE_KEY, code }, down,
		   time_us);
}

static void
handle_axis(struct input_router *router, struct input_device *device, uint16_t code, int32_t value,
	    uint64_t time_us)
{
	struct input_axis *axis = &device->axes[code];
	int32_t before = axis->direction;

	input_axis_update(axis, value, router->options.dead_zone, time_us);
	if (before && before != axis->direction)
		set_switch(router, device, input_axis_half(code, before), false, time_us);
	if (axis->direction)
		set_switch(router, device, input_axis_half(code, axis->direction), true, time_us);
	refresh_tilt(router, device, code, time_us);
}

static void
name_motion(const struct input_router *router, struct input_device *device, uint16_t code,
	    int32_t counts, uint64_t time_us)
{
	int32_t *travel = &device->raw_travel[code];
	struct control_source source = { CONTROL_SOURCE_MOTION, code };

	*travel = router->mode.raw ? *travel + counts : 0;
	if (abs(*travel) < RAW_TRAVEL)
		return;
	if (*travel < 0)
		source.kind = CONTROL_SOURCE_MOTION_REVERSED;
	*travel = 0;
	send_source(router, device, source, true, time_us);
	send_source(router, device, source, false, time_us);
}

static void
handle_motion(const struct input_router *router, struct input_device *device, uint16_t code,
	      int32_t counts, uint64_t time_us)
{
	struct input_context context = input_router_context(router, device);
	struct input_motion motion = input_translate_motion(&context, code);
	int32_t hundredths = device->hundredths[code] + counts * motion.percent;
	struct control_event event = { CONTROL_EVENT_MOVE, .motion = { .seat = motion.seat } };

	name_motion(router, device, code, counts, time_us);
	device->hundredths[code] = hundredths % 100;
	if (hundredths / 100 == 0)
		return;
	if (motion.target == INPUT_TARGET_SPIN)
		event.kind = CONTROL_EVENT_SPIN;
	if (motion.target == INPUT_TARGET_MOVE_Y)
		event.motion.dy = hundredths / 100;
	else
		event.motion.dx = hundredths / 100;
	send_event(router, event, time_us);
}

void
input_router_event(struct input_router *router, struct input_device *device, uint16_t type,
		   uint16_t code, int32_t value, uint64_t time_us)
{
	bool repeat = value > 1;

	if (type == EV_KEY && code < KEY_CNT && !repeat)
		handle_key(router, device, code, value, time_us);
	else if (type == EV_ABS && code < INPUT_AXES)
		handle_axis(router, device, code, value, time_us);
	else if (type == EV_REL && code <= REL_WHEEL)
		handle_motion(router, device, code, MAX(-COUNTS_MAX, MIN(value, COUNTS_MAX)),
			      time_us);
}

static struct input_finger *
find_finger(struct input_router *router, const struct input_device *device, int32_t slot)
{
	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		struct input_finger *finger = &router->fingers[i];

		if (finger->device == device && (!device || finger->slot == slot))
			return finger;
	}
	return nullptr;
}

void
input_router_touch(struct input_router *router, const struct input_device *device, int32_t slot,
		   const struct input_point *raw, uint64_t time_us)
{
	struct input_finger *finger = find_finger(router, device, slot);
	struct control_event event = { .kind = raw ? CONTROL_EVENT_TOUCH_MOVE
						   : CONTROL_EVENT_TOUCH_UP };
	struct input_point point;

	if (!finger && raw) {
		finger = find_finger(router, nullptr, 0);
		event.kind = CONTROL_EVENT_TOUCH_DOWN;
	}
	if (!finger)
		return;
	*finger = (struct input_finger){ raw ? device : nullptr, slot, raw ? *raw : finger->raw };
	point = input_touch_place(&router->options.calibration, router->mode.view, finger->raw);
	event.touch.finger = (int32_t)(finger - router->fingers);
	event.touch.x = point.x;
	event.touch.y = point.y;
	event.touch.raw_x = finger->raw.x;
	event.touch.raw_y = finger->raw.y;
	send_event(router, event, time_us);
}

void
input_device_init(struct input_device *device)
{
	for (uint16_t code = 0; code < KEY_CNT; code++) {
		device->keys[code].closed = libevdev_get_event_value(device->evdev, EV_KEY, code);
		device->keys[code].holds = CONTROL_NONE;
	}
	for (uint16_t code = 0; code < INPUT_AXES; code++) {
		const struct input_absinfo *info = libevdev_get_abs_info(device->evdev, code);

		device->halves[code][0].holds = device->halves[code][1].holds = CONTROL_NONE;
		if (info)
			input_axis_init(&device->axes[code], info,
					device->profile.gamepad.triggers >> code & 1);
	}
}

void
input_device_refresh(struct input_router *router, struct input_device *device, uint64_t time_us)
{
	for (uint16_t code = 0; code < KEY_CNT; code++)
		refresh_switch(router, device, (struct control_source){ CONTROL_SOURCE_KEY, code },
			       time_us);
	for (uint16_t code = 0; code < INPUT_AXES; code++) {
		refresh_switch(router, device, input_axis_half(code, -1), time_us);
		refresh_switch(router, device, input_axis_half(code, 1), time_us);
		refresh_tilt(router, device, code, time_us);
	}
	for (int32_t i = 0; i < CONTROL_FINGERS && !device->present; i++) {
		if (router->fingers[i].device == device)
			input_router_touch(router, device, router->fingers[i].slot, nullptr,
					   time_us);
	}
}
