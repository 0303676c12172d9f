/*
 * A copy of a device without what could be taken for a coin. A program that reads the real controls
 * is given this in the device's place, so that it gets no coin twice, and none for nothing.
 */
#pragma once

#include "input/reader.h"

/* Where no copy can be made, the program goes without the device. */
void input_relay_open(struct input_connection *connection);
void input_relay_close(struct input_connection *connection);
/* Does nothing unless the connection has a copy. */
void input_relay_pass(const struct input_router *router, const struct input_connection *connection,
		      const struct input_event *event);
