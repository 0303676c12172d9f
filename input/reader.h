/* The two ways of reading an open node into the router. A node has one or the other. */
#pragma once

#include <libevdev/libevdev-uinput.h>
#include <libinput.h>

#include "input/devnode.h"
#include "input/router.h"

struct input_connection {
	struct input_devnode node;
	struct input_device *device;    /* nullptr while this connection is spare */
	enum input_reader chosen;       /* what the router asked for */
	struct libinput_device *handle; /* nullptr when libevdev reads the node */
	struct libevdev_uinput *relay;  /* see relay.h */
	int16_t rumble_effect;          /* the kernel's id for it, or -1 */
	bool busy;                      /* another program has grabbed it */
	/* Some touch screens pose as a mouse that reports its position. */
	struct input_point pointer;
	bool pointer_down;
};

/* Reads all that is waiting. Returns false if the device has gone. */
bool input_read_libevdev(struct input_router *router, struct input_connection *connection);

struct libinput *input_libinput_create(void);
/* Leaves connection->handle nullptr if libinput will not have the device. */
void input_libinput_attach(struct libinput *libinput, struct input_connection *connection);
void input_libinput_detach(struct input_connection *connection);
/* Reads all that is waiting on every attached connection. */
void input_read_libinput(struct input_router *router, struct libinput *libinput);
