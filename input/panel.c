#include "input/panel_private.h"

#include <stdlib.h>
#include <string.h>

#include "input/device_name.h"

struct input_panel *
input_panel_create(const struct input_options *options, input_sink sink, void *data)
{
	struct input_panel *panel = calloc(1, sizeof(*panel));

	if (!panel)
		return nullptr;
	panel->sink = sink;
	panel->sink_data = data;
	panel->options = *options;
	return panel;
}

void
input_panel_destroy(struct input_panel *panel)
{
	free(panel);
}

static int32_t
pinned_seat(const struct input_panel *panel, const struct control_device *name)
{
	const struct input_device_rule *rule =
		input_device_rule(&panel->options, name, INPUT_RULE_SEAT1, INPUT_RULE_SEAT4);

	return rule ? (int32_t)(rule->rule - INPUT_RULE_SEAT1) : -1;
}

static bool
is_ignored(const struct input_panel *panel, const struct control_device *name)
{
	return input_device_rule(&panel->options, name, INPUT_RULE_IGNORE, INPUT_RULE_IGNORE);
}

/* -1 for a keyboard, mouse or button that the config has not seated. */
static int32_t
seat_of(const struct input_panel *panel, const struct input_device *device)
{
	return device->sitter ? device->sitter->seat % CONTROL_SEATS
			      : pinned_seat(panel, &device->name);
}

struct input_context
input_panel_context(const struct input_panel *panel, const struct input_device *device)
{
	int32_t seat = seat_of(panel, device);

	return (struct input_context){ &panel->options, &device->name, &device->profile,
				       seat < 0 ? 0 : seat, panel->mode.desk_keys };
}

static struct input_seats *
seats_for(struct input_panel *panel, const struct input_device *device)
{
	if (input_kind_has_stick(device->profile.kind))
		return &panel->sticks;
	return device->profile.kind == INPUT_KIND_SPINNER ? &panel->spinners : nullptr;
}

/* Kinds are in the order of their claim to a seat: the panel's sticks before a visitor's pad. */
static void
take_seat(struct input_panel *panel, struct input_device *device)
{
	struct input_seats *seats = seats_for(panel, device);

	if (seats)
		device->sitter = input_seats_arrive(seats, &device->name, device->profile.kind,
						    pinned_seat(panel, &device->name));
}

static void
refresh_all(struct input_panel *panel, uint64_t time_us)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (panel->devices[i].present)
			input_device_refresh(panel, &panel->devices[i], time_us);
	}
}

static void
reseat_all(struct input_panel *panel)
{
	panel->sticks = panel->spinners = (struct input_seats){};
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_device *device = &panel->devices[i];

		device->sitter = nullptr;
		if (device->present && !is_ignored(panel, &device->name))
			take_seat(panel, device);
	}
}

void
input_panel_set_options(struct input_panel *panel, const struct input_options *options,
			uint64_t time_us)
{
	bool same_rules = options->rule_count == panel->options.rule_count &&
			  memcmp(options->rules, panel->options.rules,
				 options->rule_count * sizeof(options->rules[0])) == 0;

	panel->options = *options;
	if (!same_rules)
		reseat_all(panel);
	refresh_all(panel, time_us);
}

void
input_panel_set_mode(struct input_panel *panel, struct input_mode mode, uint64_t time_us)
{
	panel->mode = mode;
	refresh_all(panel, time_us);
}

static bool
name_is_taken(const struct input_panel *panel, const struct control_device *name)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (panel->devices[i].present &&
		    input_device_compare(&panel->devices[i].name, name) == 0)
			return true;
	}
	return false;
}

struct input_device *
input_panel_add(struct input_panel *panel, const struct control_device *name,
		const struct libevdev *evdev, uint64_t time_us)
{
	struct input_device *device = panel->devices;

	while (device->present) {
		if (++device == panel->devices + INPUT_DEVICES_MAX)
			return nullptr;
	}
	*device = (struct input_device){ .name = *name, .evdev = evdev };
	device->profile = input_profile_of(evdev);
	/* Twins with no port, one of them replugged, can arrive with the same number. */
	for (int32_t unit = 1; name_is_taken(panel, &device->name); unit++)
		device->name.unit = unit;
	if (!input_kind_is_used(device->profile.kind) || is_ignored(panel, &device->name))
		return nullptr;
	device->present = true;
	input_device_init(device);
	take_seat(panel, device);
	refresh_all(panel, time_us);
	return device;
}

void
input_panel_remove(struct input_panel *panel, struct input_device *device, uint64_t time_us)
{
	device->present = false;
	input_device_refresh(panel, device, time_us);
	if (device->sitter)
		input_seats_leave(seats_for(panel, device), device->sitter);
}

static bool
offers(const struct input_panel *panel, const struct input_device *device, enum control first,
       enum control last)
{
	struct input_context context = input_panel_context(panel, device);

	return input_meaning_offers(&context, device->evdev, first, last);
}

/*
 * Coins never go through libinput: it debounces mouse buttons, which would merge pulses, and drops
 * the release of a key that was down at the start, as a normally closed switch is.
 */
enum input_reader
input_panel_reader(const struct input_panel *panel, const struct input_device *device)
{
	if (is_ignored(panel, &device->name))
		return INPUT_READER_NONE;
	if (device->profile.kind != INPUT_KIND_TOUCH &&
	    offers(panel, device, CONTROL_COIN1, CONTROL_COIN4))
		return INPUT_READER_LIBEVDEV;
	return device->profile.suits_libinput ? INPUT_READER_LIBINPUT : INPUT_READER_LIBEVDEV;
}

void
input_panel_report(const struct input_panel *panel, const struct input_device *device,
		   struct input_report *report)
{
	report->device = device->name;
	report->used = true;
	report->coin = offers(panel, device, CONTROL_COIN1, CONTROL_COIN4);
	report->service = offers(panel, device, CONTROL_SERVICE, CONTROL_SERVICE);
	report->seat = seat_of(panel, device);
}

void
input_panel_presence(const struct input_panel *panel, struct input_presence *presence)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		const struct input_device *device = &panel->devices[i];

		if (!device->present)
			continue;
		presence->devices++;
		presence->sticks += input_kind_has_stick(device->profile.kind);
		presence->coin |= offers(panel, device, CONTROL_COIN1, CONTROL_COIN4);
		presence->service |= offers(panel, device, CONTROL_SERVICE, CONTROL_SERVICE);
		presence->touch |= device->profile.kind == INPUT_KIND_TOUCH;
		presence->keyboard |= libevdev_has_event_code(device->evdev, EV_KEY, KEY_LEFTCTRL);
		presence->spinner |= device->profile.spin >= 0;
		presence->trackball |= device->profile.kind == INPUT_KIND_TRACKBALL;
	}
}
