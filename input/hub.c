#include "input/hub.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "input/reader.h"

enum {
	GRAB_RETRY_MS = 500,
	/* Places in the poll set. */
	POLL_CALLER = 0,
	POLL_UDEV,
	POLL_LIBINPUT,
	POLL_FEEDS,
	POLL_COUNT = POLL_FEEDS + INPUT_DEVICES_MAX,
};

struct input_hub {
	struct udev *udev;
	struct udev_monitor *monitor;
	struct libinput *libinput;
	struct input_panel *panel;
	struct input_feed feeds[INPUT_DEVICES_MAX];
	uint64_t grab_retry_us; /* 0 when every feed is grabbed */
	int32_t denied;
	bool ignoring; /* so new options may bring a device back */
	bool changed;
};

static uint64_t
now_us(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void
retry_grabs_later(struct input_hub *hub)
{
	hub->grab_retry_us = now_us() + GRAB_RETRY_MS * 1000;
}

static void
grab(struct input_hub *hub, struct input_feed *feed)
{
	bool was_busy = feed->busy;

	feed->grabbed = libevdev_grab(feed->node.evdev, LIBEVDEV_GRAB) == 0;
	feed->busy = !feed->grabbed;
	hub->changed |= feed->busy != was_busy;
	if (feed->busy)
		retry_grabs_later(hub);
}

static void
retry_grabs(struct input_hub *hub)
{
	if (!hub->grab_retry_us || now_us() < hub->grab_retry_us)
		return;
	hub->grab_retry_us = 0;
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (hub->feeds[i].device && !hub->feeds[i].grabbed)
			grab(hub, &hub->feeds[i]);
	}
}

/* With a NULL path, finds a spare feed. */
static struct input_feed *
find_feed(struct input_hub *hub, const char *path)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_feed *feed = &hub->feeds[i];

		if (path ? feed->device && strcmp(feed->node.path, path) == 0 : !feed->device)
			return feed;
	}
	return NULL;
}

static void
close_feed(struct input_hub *hub, struct input_feed *feed)
{
	input_panel_remove(hub->panel, feed->device, now_us());
	input_libinput_detach(feed);
	input_node_close(&feed->node);
	feed->device = NULL;
	hub->changed = true;
}

static void
start_feed(struct input_hub *hub, struct input_feed *feed)
{
	/* The Enter that ran us must be seen to rise, or the terminal would repeat it for ever. */
	if (libevdev_get_event_value(feed->node.evdev, EV_KEY, KEY_ENTER))
		retry_grabs_later(hub);
	else
		grab(hub, feed);
	feed->chosen = input_panel_reader(hub->panel, feed->device);
	if (feed->chosen == INPUT_READER_LIBINPUT)
		input_libinput_attach(hub->libinput, feed);
}

/* A node that udev has not finished with would stall libinput; the monitor will announce it. */
static void
open_feed(void *data, struct udev_device *device)
{
	struct input_hub *hub = data;
	struct input_feed *feed = find_feed(hub, NULL);
	const char *path = input_node_path(device);
	int error;

	if (!feed || !path || find_feed(hub, path) || !udev_device_get_is_initialized(device))
		return;
	*feed = (struct input_feed){ 0 };
	error = input_node_open(&feed->node, device);
	hub->denied += error == EACCES || error == EPERM;
	hub->changed = true;
	if (error)
		return;
	feed->device = input_panel_add(hub->panel, &feed->node.name, feed->node.evdev, now_us());
	if (feed->device)
		start_feed(hub, feed);
	else
		input_node_close(&feed->node);
}

void
input_hub_scan(struct input_hub *hub)
{
	hub->denied = 0;
	hub->changed = true;
	input_nodes_visit(hub->udev, open_feed, hub);
}

/* Removals are seen on the nodes themselves, which cannot be mistaken for a successor's. */
static void
follow_udev(struct input_hub *hub)
{
	struct udev_device *device = udev_monitor_receive_device(hub->monitor);

	if (!device && errno == ENOBUFS)
		input_hub_scan(hub);
	if (device && strcmp(udev_device_get_action(device), "remove") != 0)
		open_feed(hub, device);
	udev_device_unref(device);
}

static void
fill_poll_set(const struct input_hub *hub, int fd, struct pollfd set[POLL_COUNT])
{
	set[POLL_CALLER] = (struct pollfd){ fd, POLLIN, 0 };
	set[POLL_UDEV] = (struct pollfd){ udev_monitor_get_fd(hub->monitor), POLLIN, 0 };
	set[POLL_LIBINPUT] = (struct pollfd){ libinput_get_fd(hub->libinput), POLLIN, 0 };
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		const struct input_feed *feed = &hub->feeds[i];

		/* libinput's nodes are watched only for hanging up. */
		set[POLL_FEEDS + i] = (struct pollfd){ feed->device ? feed->node.fd : -1,
						       feed->handle ? 0 : POLLIN, 0 };
	}
}

void
input_hub_wait(struct input_hub *hub, int fd)
{
	struct pollfd set[POLL_COUNT];

	fill_poll_set(hub, fd, set);
	if (poll(set, POLL_COUNT, hub->grab_retry_us ? GRAB_RETRY_MS : -1) < 0)
		return;
	if (set[POLL_LIBINPUT].revents)
		input_read_libinput(hub->panel, hub->libinput);
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_feed *feed = &hub->feeds[i];

		if (set[POLL_FEEDS + i].revents &&
		    (feed->handle || !input_read_libevdev(hub->panel, feed)))
			close_feed(hub, feed);
	}
	if (set[POLL_UDEV].revents)
		follow_udev(hub);
	retry_grabs(hub);
}

static bool
ignores_any(const struct input_options *options)
{
	for (int32_t i = 0; i < options->rule_count; i++) {
		if (options->rules[i].rule == INPUT_RULE_IGNORE)
			return true;
	}
	return false;
}

void
input_hub_set_options(struct input_hub *hub, const struct input_options *options)
{
	bool rescan = hub->ignoring;

	input_panel_set_options(hub->panel, options, now_us());
	hub->ignoring = ignores_any(options);
	hub->changed = true;
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_feed *feed = &hub->feeds[i];

		if (feed->device && input_panel_reader(hub->panel, feed->device) != feed->chosen) {
			close_feed(hub, feed);
			rescan = true;
		}
	}
	if (rescan)
		input_hub_scan(hub);
}

void
input_hub_set_mode(struct input_hub *hub, struct input_mode mode)
{
	input_panel_set_mode(hub->panel, mode, now_us());
}

bool
input_hub_take_presence(struct input_hub *hub, struct input_presence *presence)
{
	if (!hub->changed)
		return false;
	hub->changed = false;
	*presence = (struct input_presence){ .scanned = true, .denied = hub->denied };
	input_panel_presence(hub->panel, presence);
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++)
		presence->busy += hub->feeds[i].device && hub->feeds[i].busy;
	return true;
}

static bool
start_monitor(struct input_hub *hub)
{
	hub->monitor = udev_monitor_new_from_netlink(hub->udev, "udev");
	return hub->monitor &&
	       udev_monitor_filter_add_match_subsystem_devtype(hub->monitor, "input", NULL) >= 0 &&
	       udev_monitor_enable_receiving(hub->monitor) >= 0;
}

struct input_hub *
input_hub_create(const struct input_options *options, input_sink sink, void *data)
{
	struct input_hub *hub = calloc(1, sizeof(*hub));
	int error;

	if (!hub)
		return NULL;
	hub->ignoring = ignores_any(options);
	hub->panel = input_panel_create(options, sink, data);
	hub->udev = udev_new();
	hub->libinput = input_libinput_create();
	if (hub->panel && hub->udev && hub->libinput && start_monitor(hub))
		return hub;
	error = errno;
	input_hub_destroy(hub);
	errno = error;
	return NULL;
}

void
input_hub_destroy(struct input_hub *hub)
{
	if (!hub)
		return;
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (hub->feeds[i].device)
			close_feed(hub, &hub->feeds[i]);
	}
	libinput_unref(hub->libinput);
	udev_monitor_unref(hub->monitor);
	udev_unref(hub->udev);
	input_panel_destroy(hub->panel);
	free(hub);
}
