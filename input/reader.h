/* The two ways of reading an open node into the panel. A node has one or the other. */
#pragma once

#include <libinput.h>

#include "input/node.h"
#include "input/panel.h"

struct input_feed {
	struct input_node node;
	struct input_device *device;    /* nullptr while this feed is spare */
	enum input_reader chosen;       /* what the panel asked for */
	struct libinput_device *handle; /* nullptr when libevdev reads the node */
	bool busy;                      /* another program has grabbed it */
	/* Some touch screens pose as a mouse that reports its position. */
	struct input_point pointer;
	bool pointer_down;
};

/* Reads all that is waiting. Returns false if the device has gone. */
bool input_read_libevdev(struct input_panel *panel, struct input_feed *feed);

struct libinput *input_libinput_create(void);
/* Leaves feed->handle nullptr if libinput will not have the device. */
void input_libinput_attach(struct libinput *libinput, struct input_feed *feed);
void input_libinput_detach(struct input_feed *feed);
/* Reads all that is waiting on every attached feed. */
void input_read_libinput(struct input_panel *panel, struct libinput *libinput);
