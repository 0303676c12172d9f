/* One /dev/input/event node: finding it, naming it and opening it. */
#pragma once

#include <libevdev/libevdev.h>
#include <libudev.h>

#include "input/controls.h"

struct input_devnode {
	char path[32];
	struct control_device name;
	int fd;
	struct libevdev *evdev;
};

/* Calls `visit` for each event node. Returns 0 or -errno. */
int input_devnodes_visit(struct udev *udev, void (*visit)(void *data, struct udev_device *device),
			 void *data);

/* The path of an event node; nullptr for any other kind of input device. */
const char *input_devnode_path(struct udev_device *device);

/* Returns 0 or an errno. The path and name are filled in either way. */
int input_devnode_open(struct input_devnode *node, struct udev_device *device);
void input_devnode_close(struct input_devnode *node);

/* The name and port that the config knows a device by, as unit 1. */
struct control_device input_devnode_name(const char *name, const char *phys);
