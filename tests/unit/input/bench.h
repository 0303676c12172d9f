/* A panel with devices from tests/devices.ini plugged into it, and a transcript of its events. */
#pragma once

#include "input/router.h"

struct bench_device {
	struct libevdev *evdev;
	struct input_device *device; /* nullptr if the router left it alone */
	char kind[40], reader[16], plays[1200];
};

struct bench {
	struct input_router *router;
	struct input_options options;
	uint64_t time_us; /* moves on 1 ms with each event sent */
	bool show_axes;
	struct control_event last;
	int32_t activity;
	char transcript[1024];
	struct bench_device devices[INPUT_DEVICES_MAX];
	int32_t device_count;
};

extern struct bench bench;

/* cmocka's set-up and tear-down. */
int bench_open(void **fixture);
int bench_close(void **fixture);
#define BENCH_TEST(name) cmocka_unit_test_setup_teardown(name, bench_open, bench_close)

/* The name of each device in the file; nullptr past the last. */
const char *bench_model(int32_t index);

struct bench_device *bench_build(const char *model);
/* `port` is the end of a USB path, such as "1.3". */
struct bench_device *bench_attach(struct bench_device *device, const char *port);
struct bench_device *bench_plug(const char *model, const char *port);
void bench_unplug(struct bench_device *device);

/* Adds a setting to bench.options and applies them; a nullptr key only applies. */
void bench_configure(const char *key, const char *value);

/* By evdev name, or a key's number. */
void bench_code(const char *name, uint16_t *type, uint16_t *code);
void bench_send(const struct bench_device *device, const char *code, int32_t value);

/* The events since the last call, joined by ", ". A synthetic edge ends in "*". */
const char *bench_heard(void);
#define assert_heard(text) assert_string_equal(bench_heard(), text)
