#include "input/hub.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "input/relay.h"

enum {
	GRAB_RETRY_MS = 500,
	RUMBLE_MS = 200,
	/* What an epoll event is about, where it is not the index of a connection. */
	WATCH_UDEV = INPUT_DEVICES_MAX,
	WATCH_LIBINPUT,
	WATCHES,
};

struct input_hub {
	struct udev *udev;
	struct udev_monitor *monitor;
	struct libinput *libinput;
	struct input_router *router;
	struct input_connection connections[INPUT_DEVICES_MAX];
	uint64_t grab_retry_us; /* 0 when every connection is grabbed */
	int32_t denied;
	bool ignoring; /* the config has ignored a device, so new options need a new scan */
	bool changed, suspended, sells_coin_keys;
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

/* Does nothing to a device that is already grabbed or released as wanted. */
static void
grab(struct input_hub *hub, struct input_connection *connection)
{
	bool was_busy = connection->busy;
	bool relayed =
		hub->suspended && input_router_withholds_any(hub->router, connection->device);
	bool done =
		libevdev_grab(connection->node.evdev,
			      hub->suspended && !relayed ? LIBEVDEV_UNGRAB : LIBEVDEV_GRAB) == 0;

	if (relayed)
		input_relay_open(connection);
	else
		input_relay_close(connection);
	connection->busy = !done;
	hub->changed |= connection->busy != was_busy;
	if (connection->busy)
		retry_grabs_later(hub);
}

static void
grab_all(struct input_hub *hub)
{
	hub->grab_retry_us = 0;
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		if (hub->connections[i].device)
			grab(hub, &hub->connections[i]);
	}
}

/* With a nullptr path, finds a spare connection. */
static struct input_connection *
find_connection(struct input_hub *hub, const char *path)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_connection *connection = &hub->connections[i];

		if (path ? connection->device && strcmp(connection->node.path, path) == 0
			 : !connection->device)
			return connection;
	}
	return nullptr;
}

static void
close_connection(struct input_hub *hub, struct input_connection *connection)
{
	input_router_remove(hub->router, connection->device, clock_now_us());
	epoll_ctl(hub->epoll_fd, EPOLL_CTL_DEL, connection->node.fd, nullptr);
	input_relay_close(connection);
	input_libinput_detach(connection);
	input_devnode_close(&connection->node);
	connection->device = nullptr;
	hub->changed = true;
}

/* libinput never reports the release of a key that was down before it came. */
static void
forget_held_keys(struct input_hub *hub, const struct input_connection *connection)
{
	for (uint16_t code = 0; code < KEY_CNT; code++) {
		if (libevdev_get_event_value(connection->node.evdev, EV_KEY, code))
			input_router_event(hub->router, connection->device, EV_KEY, code, 0,
					   clock_now_us());
	}
}

static void
start_connection(struct input_hub *hub, struct input_connection *connection)
{
	/* A grab would hide Enter's release, and the terminal would repeat it for ever.
	 */
	if (libevdev_get_event_value(connection->node.evdev, EV_KEY, KEY_ENTER))
		retry_grabs_later(hub);
	else
		grab(hub, connection);
	connection->chosen = input_router_reader(hub->router, connection->device);
	if (connection->chosen == INPUT_READER_LIBINPUT)
		input_libinput_attach(hub->libinput, connection);
	if (connection->handle)
		forget_held_keys(hub, connection);
	/* libinput's nodes are watched only for hanging up. */
	if (!watch(hub, connection->node.fd, connection->handle ? 0 : EPOLLIN,
		   (uint32_t)(connection - hub->connections)))
		close_connection(hub, connection);
}

/* A node that udev has not finished with would stall libinput; the monitor will announce it. */
static void
open_connection(void *data, struct udev_device *device)
{
	struct input_hub *hub = data;
	struct input_connection *connection = find_connection(hub, nullptr);
	const char *path = input_devnode_path(device);
	int error;

	if (!connection || !path || find_connection(hub, path) ||
	    !udev_device_get_is_initialized(device))
		return;
	*connection = (struct input_connection){ .rumble_effect = -1 };
	error = input_devnode_open(&connection->node, device);
	hub->denied += error == EACCES || error == EPERM;
	hub->changed = true;
	if (error)
		return;
	connection->device = input_router_add(hub->router, &connection->node.name,
					      connection->node.evdev, clock_now_us());
	if (connection->device)
		start_connection(hub, connection);
	else
		input_devnode_close(&connection->node);
}

void
input_hub_scan(struct input_hub *hub)
{
	hub->denied = 0;
	hub->changed = true;
	input_devnodes_visit(hub->udev, open_connection, hub);
}

/* A removal is noticed on the open file, since udev's event may name a path already reused. */
static void
follow_udev(struct input_hub *hub)
{
	struct udev_device *device = udev_monitor_receive_device(hub->monitor);

	if (!device && errno == ENOBUFS)
		input_hub_scan(hub);
	if (device && strcmp(udev_device_get_action(device), "remove") != 0)
		open_connection(hub, device);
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
read_connection(struct input_hub *hub, struct input_connection *connection)
{
	if (connection->handle || !input_read_libevdev(hub->router, connection))
		close_connection(hub, connection);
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
			input_read_libinput(hub->router, hub->libinput);
		else
			read_connection(hub, &hub->connections[ready[i].data.u32]);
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

/* Closes each device that should now have another reader, and says whether there was one. */
static bool
close_misread(struct input_hub *hub)
{
	bool closed = false;

	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_connection *connection = &hub->connections[i];

		if (connection->device &&
		    input_router_reader(hub->router, connection->device) != connection->chosen) {
			close_connection(hub, connection);
			closed = true;
		}
	}
	return closed;
}

void
input_hub_set_options(struct input_hub *hub, const struct input_options *options)
{
	const bool was_ignoring = hub->ignoring;

	input_router_set_options(hub->router, options, clock_now_us());
	hub->ignoring = ignores_any(options);
	hub->changed = true;
	if (close_misread(hub) || was_ignoring)
		input_hub_scan(hub);
}

void
input_hub_set_mode(struct input_hub *hub, struct input_mode mode)
{
	input_router_set_mode(hub->router, mode, clock_now_us());
	if (mode.suspended == hub->suspended && mode.sells_coin_keys == hub->sells_coin_keys)
		return;
	hub->suspended = mode.suspended;
	hub->sells_coin_keys = mode.sells_coin_keys;
	if (close_misread(hub))
		input_hub_scan(hub);
	grab_all(hub);
}

static bool
rumble(struct input_connection *connection, uint8_t strength)
{
	const uint16_t magnitude = strength * (UINT16_MAX / UINT8_MAX);
	struct ff_effect effect = { .type = FF_RUMBLE,
				    .id = connection->rumble_effect,
				    .replay.length = RUMBLE_MS,
				    .u.rumble = { magnitude, magnitude } };

	if (ioctl(connection->node.fd, EVIOCSFF, &effect) < 0)
		return false;
	connection->rumble_effect = effect.id;

	const struct input_event play = { .type = EV_FF, .code = (uint16_t)effect.id, .value = 1 };

	return write(connection->node.fd, &play, sizeof(play)) == sizeof(play);
}

/* A pad that refuses is asked no more, since a refusal may take the driver seconds. */
void
input_hub_rumble(struct input_hub *hub, int32_t seat, uint8_t strength)
{
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++) {
		struct input_connection *connection = &hub->connections[i];

		if (connection->device &&
		    input_router_seat(hub->router, connection->device) == seat &&
		    libevdev_has_event_code(connection->node.evdev, EV_FF, FF_RUMBLE) &&
		    !rumble(connection, strength))
			libevdev_disable_event_type(connection->node.evdev, EV_FF);
	}
}

bool
input_hub_take_presence(struct input_hub *hub, struct input_presence *presence)
{
	if (!hub->changed)
		return false;
	hub->changed = false;
	*presence = (struct input_presence){ .scanned = true, .denied = hub->denied };
	input_router_presence(hub->router, presence);
	for (int32_t i = 0; i < INPUT_DEVICES_MAX; i++)
		presence->busy += hub->connections[i].device && hub->connections[i].busy;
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
	hub->router = input_router_create(options, sink, data);
	hub->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
	hub->udev = udev_new();
	hub->libinput = input_libinput_create();
	if (hub->router && hub->udev && hub->libinput && start_monitor(hub) &&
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
		if (hub->connections[i].device)
			close_connection(hub, &hub->connections[i]);
	}
	libinput_unref(hub->libinput);
	udev_monitor_unref(hub->monitor);
	udev_unref(hub->udev);
	input_router_destroy(hub->router);
	close(hub->epoll_fd);
	free(hub);
}
