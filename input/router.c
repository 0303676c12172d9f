#include "input/router_private.h"

#include <stdlib.h>
#include <string.h>

#include "input/device_name.h"

struct input_router *
input_router_create(const struct input_options *options, input_sink sink, void *data)
{
	struct input_router *router = calloc(1, sizeof(*router));

	if (!router)
		return nullptr;
	router->sink = sink;
	router->sink_data = data;
	router->options = *options;
	return router;
}

void
input_router_destroy(struct input_router *router)
{
	free(router);
}

static int32_t
pinned_seat(const struct input_router *router, const struct control_device *name)
{
	const struct input_device_rule *rule =
		input_device_rule(&router->options, name, INPUT_RULE_SEAT1, INPUT_RULE_SEAT4);

	return rule ? (int32_t)(rule->rule - INPUT_RULE_SEAT1) : -1;
}

static bool
is_ignored(const struct input_router *router, const struct control_device *name)
{
	return input_device_rule(&router->options, name, INPUT_RULE_IGNORE, INPUT_RULE_IGNORE);
}

/* A keyboard, mouse or button has none, unless the config has seated it. */
int32_t
input_router_seat(const struct input_router *router, const struct input_device *device)
{
	return device->claim ? device->claim->seat % CONTROL_SEATS
			     : pinned_seat(router, &device->name);
}

struct input_context
input_router_context(const struct input_router *router, const struct input_device *device)
{
	int32_t seat = input_router_seat(router, device);

	return (struct input_context){ &router->options, &device->name, &device->profile,
				       seat < 0 ? 0 : seat, router->mode.desk_keys };
}

static struct input_seats *
seats_for(struct input_router *router, const struct input_device *device)
{
	if (input_kind_has_stick(device->profile.kind))
		return &router->sticks;
	return device->profile.kind == INPUT_KIND_SPINNER ? &router->spinners : nullptr;
}

/* Earlier kinds are seated first, so a cabinet's own sticks come before a visitor's pad. */
static void
take_seat(struct input_router *router, struct input_device *device)
{
	struct input_seats *seats = seats_for(router, device);

	if (seats)
		device->claim = input_seats_arrive(seats, &device->name, device->profile.kind,
						   pinned_seat(router, &device->name));
}

static void
refresh_all(struct input_router *router, uint64_t time_us)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (router->devices[i].present)
			input_device_refresh(router, &router->devices[i], time_us);
	}
}

static void
reseat_all(struct input_router *router)
{
	router->sticks = router->spinners = (struct input_seats){};
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_device *device = &router->devices[i];

		device->claim = nullptr;
		if (device->present && !is_ignored(router, &device->name))
			take_seat(router, device);
	}
}

static void
find_layout(const struct input_router *router, struct input_device *device)
{
	if (input_kind_has_stick(device->profile.kind))
		device->profile.gamepad =
			input_gamepad_of(device->evdev, &device->name, &router->options);
}

void
input_router_set_options(struct input_router *router, const struct input_options *options,
			 uint64_t time_us)
{
	bool same_rules = options->rule_count == router->options.rule_count &&
			  memcmp(options->rules, router->options.rules,
				 options->rule_count * sizeof(options->rules[0])) == 0;

	router->options = *options;
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (router->devices[i].present)
			find_layout(router, &router->devices[i]);
	}
	if (!same_rules)
		reseat_all(router);
	refresh_all(router, time_us);
}

void
input_router_set_mode(struct input_router *router, struct input_mode mode, uint64_t time_us)
{
	router->mode = mode;
	refresh_all(router, time_us);
}

static bool
name_is_taken(const struct input_router *router, const struct control_device *name)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (router->devices[i].present &&
		    input_device_compare(&router->devices[i].name, name) == 0)
			return true;
	}
	return false;
}

struct input_device *
input_router_add(struct input_router *router, const struct control_device *name,
		 const struct libevdev *evdev, uint64_t time_us)
{
	struct input_device *device = router->devices;

	while (device->present) {
		if (++device == router->devices + INPUT_DEVICES_MAX)
			return nullptr;
	}
	*device = (struct input_device){ .name = *name, .evdev = evdev };
	device->profile = input_profile_of(evdev);
	/* Twins with no port, one of them replugged, can arrive with the same number. */
	for (int32_t unit = 1; name_is_taken(router, &device->name); unit++)
		device->name.unit = unit;
	if (!input_kind_is_used(device->profile.kind) || is_ignored(router, &device->name))
		return nullptr;
	device->present = true;
	find_layout(router, device);
	input_device_init(device);
	take_seat(router, device);
	refresh_all(router, time_us);
	return device;
}

void
input_router_remove(struct input_router *router, struct input_device *device, uint64_t time_us)
{
	device->present = false;
	input_device_refresh(router, device, time_us);
	if (device->claim)
		input_seats_leave(seats_for(router, device), device->claim);
}

static bool
has_control(const struct input_router *router, const struct input_device *device,
	    enum control first, enum control last)
{
	struct input_context context = input_router_context(router, device);

	return input_has_control(&context, device->evdev, first, last);
}

static bool
has_coin(const struct input_router *router, const struct input_device *device)
{
	return has_control(router, device, CONTROL_COIN1, CONTROL_COIN4);
}

/* Back buys a coin key, and emulators also take a pad's Select for one. */
static bool
is_withheld(const struct input_router *router, const struct input_device *device,
	    struct control_source source)
{
	const struct input_context context = input_router_context(router, device);
	const enum control control = input_translate_control(&context, source);
	const bool is_back = control_seat(control) >= 0 && control_button(control) == CONTROL_BACK;
	const bool is_coin_key =
		source.kind == CONTROL_SOURCE_KEY && source.code >= KEY_5 && source.code <= KEY_8;

	return control_is_coin(control) ||
	       (router->mode.sells_coin_keys && (is_back || is_coin_key));
}

bool
input_router_withholds(const struct input_router *router, const struct input_device *device,
		       uint16_t type, uint16_t code)
{
	if (type == EV_KEY)
		return is_withheld(router, device,
				   (struct control_source){ CONTROL_SOURCE_KEY, code });
	return type == EV_ABS && (is_withheld(router, device, input_axis_half(code, -1)) ||
				  is_withheld(router, device, input_axis_half(code, 1)));
}

bool
input_router_withholds_any(const struct input_router *router, const struct input_device *device)
{
	static const uint16_t types[] = { EV_KEY, EV_ABS };

	for (size_t i = 0; i < sizeof(types) / sizeof(types[0]); i++) {
		for (uint16_t code = 0; code < KEY_CNT; code++) {
			if (libevdev_has_event_code(device->evdev, types[i], code) &&
			    input_router_withholds(router, device, types[i], code))
				return true;
		}
	}
	return false;
}

/*
 * Coins never go through libinput: it debounces mouse buttons, which would merge pulses, and drops
 * the release of a key that was down at the start, as a normally closed switch is. Nor can
 * a device that it reads be relayed.
 */
enum input_reader
input_router_reader(const struct input_router *router, const struct input_device *device)
{
	if (is_ignored(router, &device->name))
		return INPUT_READER_NONE;
	if (device->profile.kind != INPUT_KIND_TOUCH && input_router_withholds_any(router, device))
		return INPUT_READER_LIBEVDEV;
	return device->profile.suits_libinput ? INPUT_READER_LIBINPUT : INPUT_READER_LIBEVDEV;
}

void
input_router_report(const struct input_router *router, const struct input_device *device,
		    struct input_report *report)
{
	report->device = device->name;
	report->used = device->profile.kind != INPUT_KIND_REMOTE;
	report->coin = has_coin(router, device);
	report->service = has_control(router, device, CONTROL_SERVICE, CONTROL_SERVICE);
	report->seat = input_router_seat(router, device);
}

void
input_router_presence(const struct input_router *router, struct input_presence *presence)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		const struct input_device *device = &router->devices[i];

		if (!device->present)
			continue;
		presence->devices++;
		presence->remotes += device->profile.kind == INPUT_KIND_REMOTE;
		presence->sticks += input_kind_has_stick(device->profile.kind);
		presence->coin |= has_coin(router, device);
		presence->service |= has_control(router, device, CONTROL_SERVICE, CONTROL_SERVICE);
		presence->touch |= device->profile.kind == INPUT_KIND_TOUCH;
		presence->keyboard |= libevdev_has_event_code(device->evdev, EV_KEY, KEY_LEFTCTRL);
		presence->spinner |= device->profile.spin >= 0;
		presence->trackball |= device->profile.kind == INPUT_KIND_TRACKBALL;
	}
}
