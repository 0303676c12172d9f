#include "tests/unit/input/bench.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "input/devnode.h"
#include "tests/unit/testing.h"

static const char devices_file[] = "tests/devices.ini";

struct bench bench;

static void
append(char *text, size_t size, const char *separator, const char *more)
{
	size_t used = strlen(text);

	snprintf(text + used, size - used, "%s%s", used ? separator : "", more);
}

static void
record(void *data, const struct control_event *event)
{
	char line[INPUT_TEXT_MAX] = "quit";

	(void)data;
	bench.last = *event;
	bench.activity += control_event_is_activity(event);
	if ((event->kind == CONTROL_EVENT_AXIS && !bench.show_axes) ||
	    (event->kind == CONTROL_EVENT_SOURCE && !event->source.down))
		return;
	if (event->kind == CONTROL_EVENT_SOURCE)
		input_binding_format(event->source.source, &event->source.device, line);
	control_event_describe(event, line);
	if (event->kind == CONTROL_EVENT_BUTTON && event->button.synthetic)
		append(line, sizeof(line), "", "*");
	append(bench.transcript, sizeof(bench.transcript), ", ", line);
}

int
bench_open(void **fixture)
{
	(void)fixture;
	memset(&bench, 0, sizeof(bench));
	input_options_init(&bench.options);
	bench.router = input_router_create(&bench.options, record, nullptr);
	return bench.router ? 0 : -1;
}

int
bench_close(void **fixture)
{
	(void)fixture;
	input_router_destroy(bench.router);
	for (int32_t i = 0; i < bench.device_count; i++)
		libevdev_free(bench.devices[i].evdev);
	return 0;
}

struct model_search {
	int32_t left;
	char name[40];
};

static int
count_model(void *data, const char *section, const char *key, const char *value)
{
	struct model_search *search = data;

	(void)value;
	if (strcmp(key, "name") == 0 && search->left-- == 0)
		snprintf(search->name, sizeof(search->name), "%s", section);
	return 1;
}

const char *
bench_model(int32_t index)
{
	static struct model_search search;

	search = (struct model_search){ .left = index };
	assert_int_equal(ini_parse(devices_file, count_model, &search), 0);
	return search.name[0] ? search.name : nullptr;
}

void
bench_code(const char *name, uint16_t *type, uint16_t *code)
{
	int named = libevdev_event_code_from_code_name(name);

	*type = (uint16_t)(named < 0 ? EV_KEY : libevdev_event_type_from_code_name(name));
	*code = (uint16_t)(named < 0 ? strtol(name, nullptr, 10) : named);
	assert_true(named >= 0 || *code > 0);
}

static void
enable_codes(struct libevdev *evdev, char *word)
{
	const char *range = strstr(word, "..");
	char *limits = strchr(word, ':');
	struct input_absinfo info = {};
	uint16_t type, code;

	if (limits) {
		*limits = '\0';
		info.minimum = (int32_t)strtol(limits + 1, &limits, 10);
		info.maximum = (int32_t)strtol(limits + 1, &limits, 10);
		info.value = (int32_t)strtol(limits + 1, nullptr, 10);
	}
	bench_code(word, &type, &code);
	do
		libevdev_enable_event_code(evdev, type, code, limits ? &info : nullptr);
	while (range && ++code <= strtol(range + 2, nullptr, 10));
}

static void
read_words(struct libevdev *evdev, const char *key, const char *value)
{
	char words[200], *rest = words;

	snprintf(words, sizeof(words), "%s", value);
	if (strcmp(key, "id") == 0) {
		libevdev_set_id_bustype(evdev, (int)strtol(rest, &rest, 16));
		libevdev_set_id_vendor(evdev, (int)strtol(rest, &rest, 16));
		libevdev_set_id_product(evdev, (int)strtol(rest, &rest, 16));
		return;
	}
	for (char *word; (word = strsep(&rest, " "));) {
		if (strcmp(key, "props") == 0)
			libevdev_enable_property(evdev, libevdev_property_from_name(word));
		else
			enable_codes(evdev, word);
	}
}

static int
read_field(void *model, const char *section, const char *key, const char *value)
{
	struct bench_device *device = &bench.devices[bench.device_count];

	if (strcmp(section, model) != 0)
		return 1;
	if (strcmp(key, "name") == 0)
		libevdev_set_name(device->evdev, value);
	else if (strcmp(key, "kind") == 0)
		append(device->kind, sizeof(device->kind), "", value);
	else if (strcmp(key, "reader") == 0)
		append(device->reader, sizeof(device->reader), "", value);
	else if (strcmp(key, "plays") == 0)
		append(device->plays, sizeof(device->plays), " ", value);
	else
		read_words(device->evdev, key, value);
	return 1;
}

struct bench_device *
bench_build(const char *model)
{
	struct bench_device *device = &bench.devices[bench.device_count];
	char wanted[40];

	assert_true(bench.device_count < INPUT_DEVICES_MAX);
	snprintf(wanted, sizeof(wanted), "%s", model);
	device->evdev = libevdev_new();
	assert_int_equal(ini_parse(devices_file, read_field, wanted), 0);
	assert_true(device->kind[0]);
	bench.device_count++;
	return device;
}

struct bench_device *
bench_attach(struct bench_device *device, const char *port)
{
	char phys[48];
	struct control_device name;

	snprintf(phys, sizeof(phys), "usb-xhci-%s/input0", port);
	name = input_devnode_name(libevdev_get_name(device->evdev), phys);
	device->device = input_router_add(bench.router, &name, device->evdev, bench.time_us);
	return device;
}

struct bench_device *
bench_plug(const char *model, const char *port)
{
	return bench_attach(bench_build(model), port);
}

void
bench_unplug(struct bench_device *device)
{
	input_router_remove(bench.router, device->device, bench.time_us);
	device->device = nullptr;
}

void
bench_configure(const char *key, const char *value)
{
	char error[INPUT_TEXT_MAX] = "";

	if (key)
		input_options_parse(&bench.options, key, value, error, sizeof(error));
	assert_string_equal(error, "");
	input_router_set_options(bench.router, &bench.options, bench.time_us);
}

void
bench_send(const struct bench_device *device, const char *code, int32_t value)
{
	uint16_t type, number;

	bench_code(code, &type, &number);
	assert_true(libevdev_has_event_code(device->evdev, type, number));
	bench.time_us += 1000;
	if (device->device)
		input_router_event(bench.router, device->device, type, number, value,
				   bench.time_us);
}

const char *
bench_heard(void)
{
	static char heard[sizeof(bench.transcript)];

	memcpy(heard, bench.transcript, sizeof(heard));
	bench.transcript[0] = '\0';
	return heard;
}
