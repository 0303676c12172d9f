/*
 * The open devices. It follows udev as they come and go, grabs each so that no key reaches the
 * console, and reads them into the router. All of it may block, and runs on the input thread.
 */
#pragma once

#include "input/router.h"

struct input_hub;

/* nullptr, with errno, on failure. Opens no device yet. */
struct input_hub *input_hub_create(const struct input_options *options, input_sink sink,
				   void *data);
void input_hub_destroy(struct input_hub *hub);

/* Opens the devices that are there now. */
void input_hub_scan(struct input_hub *hub);

/* Call input_hub_dispatch() when the fd is readable, or after the timeout unless that is -1. */
int input_hub_fd(const struct input_hub *hub);
int input_hub_timeout_ms(const struct input_hub *hub);
void input_hub_dispatch(struct input_hub *hub);

void input_hub_set_options(struct input_hub *hub, const struct input_options *options);
void input_hub_set_mode(struct input_hub *hub, struct input_mode mode);
void input_hub_rumble(struct input_hub *hub, int32_t seat, uint8_t strength);

/* Returns false, and writes nothing, if no device or option has changed since the last call. */
bool input_hub_take_presence(struct input_hub *hub, struct input_presence *presence);
