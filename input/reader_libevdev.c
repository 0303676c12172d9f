#include "input/reader.h"

#include <errno.h>

#include "input/relay.h"

bool
input_read_libevdev(struct input_router *router, struct input_connection *connection)
{
	unsigned int flags = LIBEVDEV_READ_FLAG_NORMAL;

	for (;;) {
		struct input_event event;
		int status = libevdev_next_event(connection->node.evdev, flags, &event);

		if (status == -EAGAIN && flags == LIBEVDEV_READ_FLAG_SYNC) {
			flags = LIBEVDEV_READ_FLAG_NORMAL;
			continue;
		}
		if (status < 0)
			return status == -EAGAIN || status == -EINTR;
		/* After SYN_DROPPED, libevdev replays how the state differs from what we saw. */
		if (status == LIBEVDEV_READ_STATUS_SYNC)
			flags = LIBEVDEV_READ_FLAG_SYNC;
		input_relay_pass(router, connection, &event);
		input_router_event(router, connection->device, event.type, event.code, event.value,
				   (uint64_t)event.input_event_sec * 1000000 +
					   event.input_event_usec);
	}
}
