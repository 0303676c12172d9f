#include "input/hub.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/clock.h"
#include "input/reader.h"

enum {
	GRAB_RETRY_MS = 500,
	/* What an epoll event is about, where it is not the index of a feed. */
	WATCH_UDEV = INPUT_DEVICES_MAX,
	WATCH_LIBINPUT,
	WATCHES,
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
	bool changed, suspended;
	int epoll_fd;
};

static bool
watch(struct input_hub *hub, int fd, uint32_t events, uint32_t subject)
{
	struct epoll_event event = { events, { .u32 = subject } };

	return epoll_ctl(hub->epoll_fd, EPOLL_CTL_ADD, fd, &event) == 0;
}

static void
retry_grabs_later(struct input_hub *hub)
{
	hub->grab_retry_us = clock_now_us() + GRAB_RETRY_MS * 1000;
}

/* Does nothing to a feed that is already as it should be. */
static void
grab(struct input_hub *hub, struct input_feed *feed)
{
	bool was_busy = feed->busy;
	bool done = libevdev_grab(feed->node.evdev,
				  hub->suspended ? LIBEVDEV_UNGRAB : LIBEVDEV_GRAB) == 0;

	feed->busy = !done;
	hub->changed |= feed->busy != was_busy;
	if (feed->busy)
		retry_grabs_later(hub);
}

static void
grab_all(struct input_hub *hub)
{
	hub->grab_retry_us = 0;
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (hub->feeds[i].device)
			grab(hub, &hub->feeds[i]);
	}
}

/* With a nullptr path, finds a spare feed. */
static struct input_feed *
find_feed(struct input_hub *hub, const char *path)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_feed *feed = &hub->feeds[i];

		if (path ? feed->device && strcmp(feed->node.path, path) == 0 : !feed->device)
			return feed;
	}
	return nullptr;
}

static void
close_feed(struct input_hub *hub, struct input_feed *feed)
{
	input_panel_remove(hub->panel, feed->device, clock_now_us());
	epoll_ctl(hub->epoll_fd, EPOLL_CTL_DEL, feed->node.fd, nullptr);
	input_libinput_detach(feed);
	input_node_close(&feed->node);
	feed->device = nullptr;
	hub->changed = true;
}

/* libinput never reports the release of a key that was down before it came. */
static void
forget_held_keys(struct input_hub *hub, const struct input_feed *feed)
{
	for (uint16_t code = 0; code < KEY_CNT; code++) {
		if (libevdev_get_event_value(feed->node.evdev, EV_KEY, code))
			input_panel_event(hub->panel, feed->device, EV_KEY, code, 0,
					  clock_now_us());
	}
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
	if (feed->handle)
		forget_held_keys(hub, feed);
	/* libinput's nodes are watched only for hanging up. */
	if (!watch(hub, feed->node.fd, feed->handle ? 0 : EPOLLIN, (uint32_t)(feed - hub->feeds)))
		close_feed(hub, feed);
}

/* A node that udev has not finished with would stall libinput; the monitor will announce it. */
static void
open_feed(void *data, struct udev_device *device)
{
	struct input_hub *hub = data;
	struct input_feed *feed = find_feed(hub, nullptr);
	const char *path = input_node_path(device);
	int error;

	if (!feed || !path || find_feed(hub, path) || !udev_device_get_is_initialized(device))
		return;
	*feed = (struct input_feed){};
	error = input_node_open(&feed->node, device);
	hub->denied += error == EACCES || error == EPERM;
	hub->changed = true;
	if (error)
		return;
	feed->device =
		input_panel_add(hub->panel, &feed->node.name, feed->node.evdev, clock_now_us());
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

int
input_hub_fd(const struct input_hub *hub)
{
	return hub->epoll_fd;
}

int
input_hub_timeout_ms(const struct input_hub *hub)
{
	return hub->grab_retry_us ? GRAB_RETRY_MS : -1;
}

static void
read_feed(struct input_hub *hub, struct input_feed *feed)
{
	if (feed->handle || !input_read_libevdev(hub->panel, feed))
		close_feed(hub, feed);
}

/* Opening a device is slow, so it comes after the reading, and for one device at a time. */
void
input_hub_dispatch(struct input_hub *hub)
{
	struct epoll_event ready[WATCHES];
	int count = epoll_wait(hub->epoll_fd, ready, WATCHES, 0);
	bool announced = false;

	for (int i = 0; i < count; i++) {
		if (ready[i].data.u32 == WATCH_UDEV)
			announced = true;
		else if (ready[i].data.u32 == WATCH_LIBINPUT)
			input_read_libinput(hub->panel, hub->libinput);
		else
			read_feed(hub, &hub->feeds[ready[i].data.u32]);
	}
	if (announced)
		follow_udev(hub);
	if (hub->grab_retry_us && clock_now_us() >= hub->grab_retry_us)
		grab_all(hub);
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

	input_panel_set_options(hub->panel, options, clock_now_us());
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
	input_panel_set_mode(hub->panel, mode, clock_now_us());
	if (mode.suspended != hub->suspended) {
		hub->suspended = mode.suspended;
		grab_all(hub);
	}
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
	       udev_monitor_filter_add_match_subsystem_devtype(hub->monitor, "input", nullptr) >=
		       0 &&
	       udev_monitor_enable_receiving(hub->monitor) >= 0 &&
	       watch(hub, udev_monitor_get_fd(hub->monitor), EPOLLIN, WATCH_UDEV);
}

struct input_hub *
input_hub_create(const struct input_options *options, input_sink sink, void *data)
{
	struct input_hub *hub = calloc(1, sizeof(*hub));
	int error;

	if (!hub)
		return nullptr;
	hub->ignoring = ignores_any(options);
	hub->panel = input_panel_create(options, sink, data);
	hub->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
	hub->udev = udev_new();
	hub->libinput = input_libinput_create();
	if (hub->panel && hub->udev && hub->libinput && start_monitor(hub) &&
	    watch(hub, libinput_get_fd(hub->libinput), EPOLLIN, WATCH_LIBINPUT))
		return hub;
	error = errno;
	input_hub_destroy(hub);
	errno = error;
	return nullptr;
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
	close(hub->epoll_fd);
	free(hub);
}
