#include "input/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <unistd.h>

/* libinput shares the node's open file, and so its grab. */
static int
share_node(const char *path, int flags, void *data)
{
	const struct input_connection *connection = data;
	int fd = connection ? fcntl(connection->node.fd, F_DUPFD_CLOEXEC, 0) : -1;

	(void)path;
	(void)flags;
	return fd < 0 ? -ENODEV : fd;
}

static void
close_share(int fd, void *data)
{
	(void)data;
	close(fd);
}

struct libinput *
input_libinput_create(void)
{
	static const struct libinput_interface interface = { share_node, close_share };
	struct libinput *libinput = libinput_path_create_context(&interface, nullptr);

	/* Its complaints are of desktop matters, such as a slow compositor. */
	if (libinput)
		libinput_log_set_handler(libinput, nullptr);
	return libinput;
}

void
input_libinput_attach(struct libinput *libinput, struct input_connection *connection)
{
	libinput_set_user_data(libinput, connection);
	connection->handle = libinput_path_add_device(libinput, connection->node.path);
	libinput_set_user_data(libinput, nullptr);
	if (!connection->handle)
		return;
	libinput_device_ref(connection->handle);
	libinput_device_set_user_data(connection->handle, connection);
	/* Either would hold a button press back to see what follows it. */
	libinput_device_config_scroll_set_method(connection->handle,
						 LIBINPUT_CONFIG_SCROLL_NO_SCROLL);
	libinput_device_config_middle_emulation_set_enabled(
		connection->handle, LIBINPUT_CONFIG_MIDDLE_EMULATION_DISABLED);
}

void
input_libinput_detach(struct input_connection *connection)
{
	if (!connection->handle)
		return;
	libinput_device_set_user_data(connection->handle, nullptr);
	libinput_path_remove_device(connection->handle);
	libinput_device_unref(connection->handle);
	connection->handle = nullptr;
}

static struct input_point
point_at(double x, double y)
{
	return (struct input_point){ (int32_t)fmin(fmax(x, 0), CONTROL_TOUCH_MAX),
				     (int32_t)fmin(fmax(y, 0), CONTROL_TOUCH_MAX) };
}

static void
read_key(struct input_router *router, const struct input_connection *connection,
	 struct libinput_event_keyboard *key)
{
	input_router_event(router, connection->device, EV_KEY,
			   (uint16_t)libinput_event_keyboard_get_key(key),
			   libinput_event_keyboard_get_key_state(key) == LIBINPUT_KEY_STATE_PRESSED,
			   libinput_event_keyboard_get_time_usec(key));
}

static void
read_motion(struct input_router *router, const struct input_connection *connection,
	    struct libinput_event_pointer *motion)
{
	uint64_t time_us = libinput_event_pointer_get_time_usec(motion);

	input_router_event(router, connection->device, EV_REL, REL_X,
			   (int32_t)lround(libinput_event_pointer_get_dx_unaccelerated(motion)),
			   time_us);
	input_router_event(router, connection->device, EV_REL, REL_Y,
			   (int32_t)lround(libinput_event_pointer_get_dy_unaccelerated(motion)),
			   time_us);
}

static void
read_position(struct input_router *router, struct input_connection *connection,
	      struct libinput_event_pointer *motion)
{
	connection->pointer = point_at(
		libinput_event_pointer_get_absolute_x_transformed(motion, CONTROL_TOUCH_MAX),
		libinput_event_pointer_get_absolute_y_transformed(motion, CONTROL_TOUCH_MAX));
	if (connection->pointer_down)
		input_router_touch(router, connection->device, 0, &connection->pointer,
				   libinput_event_pointer_get_time_usec(motion));
}

static void
read_button(struct input_router *router, struct input_connection *connection,
	    struct libinput_event_pointer *button)
{
	uint16_t code = (uint16_t)libinput_event_pointer_get_button(button);
	bool down =
		libinput_event_pointer_get_button_state(button) == LIBINPUT_BUTTON_STATE_PRESSED;
	uint64_t time_us = libinput_event_pointer_get_time_usec(button);

	if (code == BTN_LEFT && input_profile_of(connection->node.evdev).kind == INPUT_KIND_TOUCH) {
		connection->pointer_down = down;
		input_router_touch(router, connection->device, 0,
				   down ? &connection->pointer : nullptr, time_us);
	} else {
		input_router_event(router, connection->device, EV_KEY, code, down, time_us);
	}
}

static void
read_touch(struct input_router *router, const struct input_connection *connection,
	   struct libinput_event_touch *touch, bool down)
{
	struct input_point point;

	if (down)
		point = point_at(libinput_event_touch_get_x_transformed(touch, CONTROL_TOUCH_MAX),
				 libinput_event_touch_get_y_transformed(touch, CONTROL_TOUCH_MAX));
	input_router_touch(router, connection->device, libinput_event_touch_get_slot(touch),
			   down ? &point : nullptr, libinput_event_touch_get_time_usec(touch));
}

static void
read_event(struct input_router *router, struct input_connection *connection,
	   struct libinput_event *event)
{
	switch (libinput_event_get_type(event)) {
	case LIBINPUT_EVENT_KEYBOARD_KEY:
		read_key(router, connection, libinput_event_get_keyboard_event(event));
		break;
	case LIBINPUT_EVENT_POINTER_MOTION:
		read_motion(router, connection, libinput_event_get_pointer_event(event));
		break;
	case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
		read_position(router, connection, libinput_event_get_pointer_event(event));
		break;
	case LIBINPUT_EVENT_POINTER_BUTTON:
		read_button(router, connection, libinput_event_get_pointer_event(event));
		break;
	case LIBINPUT_EVENT_TOUCH_DOWN:
	case LIBINPUT_EVENT_TOUCH_MOTION:
		read_touch(router, connection, libinput_event_get_touch_event(event), true);
		break;
	case LIBINPUT_EVENT_TOUCH_UP:
	case LIBINPUT_EVENT_TOUCH_CANCEL:
		read_touch(router, connection, libinput_event_get_touch_event(event), false);
		break;
	default:
		break;
	}
}

void
input_read_libinput(struct input_router *router, struct libinput *libinput)
{
	struct libinput_event *event;

	libinput_dispatch(libinput);
	while ((event = libinput_get_event(libinput))) {
		struct input_connection *connection =
			libinput_device_get_user_data(libinput_event_get_device(event));

		if (connection)
			read_event(router, connection, event);
		libinput_event_destroy(event);
	}
}
