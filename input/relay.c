#include "input/relay.h"

#include <stdio.h>
#include <string.h>

void
input_relay_open(struct input_connection *connection)
{
	struct libevdev *copy;
	char name[80];

	if (connection->relay || libevdev_new_from_fd(connection->node.fd, &copy) < 0)
		return;
	snprintf(name, sizeof(name), INPUT_VIRTUAL_PREFIX " %.60s", connection->node.name.name);
	libevdev_set_name(copy, name);
	libevdev_disable_event_type(copy, EV_FF);

	const int error = -libevdev_uinput_create_from_device(copy, LIBEVDEV_UINPUT_OPEN_MANAGED,
							      &connection->relay);

	if (error)
		fprintf(stderr, "flipcade: cannot make %s: %s\n", name, strerror(error));
	libevdev_free(copy);
}

void
input_relay_close(struct input_connection *connection)
{
	libevdev_uinput_destroy(connection->relay);
	connection->relay = nullptr;
}

/* A key's scan code comes as EV_MSC, and would give the coin away. */
void
input_relay_pass(const struct input_router *router, const struct input_connection *connection,
		 const struct input_event *event)
{
	if (connection->relay && event->type != EV_MSC &&
	    !input_router_withholds(router, connection->device, event->type, event->code))
		libevdev_uinput_write_event(connection->relay, event->type, event->code,
					    event->value);
}
