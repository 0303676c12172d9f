#include "input/devnode.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "input/device_name.h"
#include "input/seats.h"

static int
visit_matching(struct udev *udev, const char *sysname,
	       void (*visit)(void *data, struct udev_device *device), void *data)
{
	struct udev_enumerate *list = udev_enumerate_new(udev);
	struct udev_list_entry *entry;
	int status;

	if (!list)
		return -ENOMEM;
	udev_enumerate_add_match_subsystem(list, "input");
	udev_enumerate_add_match_sysname(list, sysname);
	status = udev_enumerate_scan_devices(list);
	for (entry = udev_enumerate_get_list_entry(list); entry;
	     entry = udev_list_entry_get_next(entry)) {
		struct udev_device *device =
			udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));

		if (device)
			visit(data, device);
		udev_device_unref(device);
	}
	udev_enumerate_unref(list);
	return status < 0 ? status : 0;
}

int
input_devnodes_visit(struct udev *udev, void (*visit)(void *data, struct udev_device *device),
		     void *data)
{
	return visit_matching(udev, "event*", visit, data);
}

const char *
input_devnode_path(struct udev_device *device)
{
	bool event = strncmp(udev_device_get_sysname(device), "event", strlen("event")) == 0;

	return event ? udev_device_get_devnode(device) : nullptr;
}

/* The nodes of one USB device differ only after the slash: "usb-3f980000.usb-1.3/input0". */
struct control_device
input_devnode_name(const char *name, const char *phys)
{
	struct control_device device = { .unit = 1 };
	char port[sizeof(device.port)];

	snprintf(port, sizeof(port), "%.*s", (int)strcspn(phys, "/"), phys);
	input_name_clean(device.name, sizeof(device.name), name);
	input_name_clean(device.port, sizeof(device.port), port);
	return device;
}

static const char *
attribute(struct udev_device *device, const char *name)
{
	const char *value = udev_device_get_sysattr_value(device, name);

	return value ? value : "";
}

/* Bluetooth pads all have the adapter's address as their place, so their own stands for a port. */
static struct control_device
name_of(struct udev_device *input)
{
	bool bluetooth = strcmp(attribute(input, "id/bustype"), "0005") == 0;

	return input_devnode_name(attribute(input, "name"),
				  attribute(input, bluetooth ? "uniq" : "phys"));
}

struct unit_count {
	struct control_device name;
	const char *sysname;
	int32_t earlier;
};

static void
count_if_earlier_twin(void *data, struct udev_device *input)
{
	struct unit_count *count = data;
	struct control_device name;

	if (strverscmp(udev_device_get_sysname(input), count->sysname) >= 0)
		return;
	name = name_of(input);
	count->earlier += input_device_compare(&name, &count->name) == 0;
}

/* The kernel numbers one device's nodes in a fixed order, though udev may announce them in any. */
static struct control_device
identify(struct udev_device *input)
{
	struct unit_count count = { name_of(input), udev_device_get_sysname(input), 0 };

	visit_matching(udev_device_get_udev(input), "input*", count_if_earlier_twin, &count);
	count.name.unit += count.earlier;
	return count.name;
}

int
input_devnode_open(struct input_devnode *node, struct udev_device *device)
{
	struct udev_device *input = udev_device_get_parent(device);
	int error;

	*node = (struct input_devnode){ .fd = -1 };
	if (!input || !input_devnode_path(device))
		return ENODEV;
	snprintf(node->path, sizeof(node->path), "%s", input_devnode_path(device));
	node->name = identify(input);
	node->fd = open(node->path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
	if (node->fd < 0)
		return errno;
	error = -libevdev_new_from_fd(node->fd, &node->evdev);
	if (!error)
		error = -libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC);
	if (error)
		input_devnode_close(node);
	return error;
}

void
input_devnode_close(struct input_devnode *node)
{
	libevdev_free(node->evdev);
	if (node->fd >= 0)
		close(node->fd);
	node->evdev = nullptr;
	node->fd = -1;
}
