#include "input/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define SEAT_NAMES(p)                                                                              \
	p ".up", p ".down", p ".left", p ".right", p ".a", p ".b", p ".c", p ".d", p ".start",     \
		p ".back", p ".e", p ".f", p ".g", p ".h"

static const char *const control_names[CONTROL_COUNT] = {
	SEAT_NAMES("p1"), SEAT_NAMES("p2"), SEAT_NAMES("p3"), SEAT_NAMES("p4"), "coin1",
	"coin2",          "coin3",          "coin4",          "service",        "power",
};

static const char *const axis_names[CONTROL_AXES] = { "x", "y", "look_x", "look_y" };

static int32_t
find_name(const char *const *names, int32_t count, const char *name)
{
	int32_t index = 0;

	while (index < count && strcasecmp(names[index], name) != 0)
		index++;
	return index;
}

const char *
control_name(enum control control)
{
	return control == CONTROL_NONE ? "none" : control_names[control];
}

enum control
control_from_name(const char *name)
{
	int32_t index = find_name(control_names, CONTROL_COUNT, name);

	return index < CONTROL_COUNT ? (enum control)index : CONTROL_NONE;
}

enum control_axis
control_axis_from_name(const char *name)
{
	return (enum control_axis)find_name(axis_names, CONTROL_AXES, name);
}

bool
control_event_is_activity(const struct control_event *event)
{
	switch (event->kind) {
	case CONTROL_EVENT_BUTTON:
		return !event->button.synthetic;
	case CONTROL_EVENT_AXIS:
		return abs(event->axis.value) > CONTROL_AXIS_MAX / 2;
	default:
		return true;
	}
}

bool
control_event_describe(const struct control_event *event, char text[CONTROL_TEXT_MAX])
{
	static const char *const touches[] = { "down", "move", "up" };

	switch (event->kind) {
	case CONTROL_EVENT_BUTTON:
		snprintf(text, CONTROL_TEXT_MAX, "%s %s", control_name(event->button.control),
			 event->button.down ? "down" : "up");
		return true;
	case CONTROL_EVENT_AXIS:
		snprintf(text, CONTROL_TEXT_MAX, "p%d.%s %.2f", event->axis.seat + 1,
			 axis_names[event->axis.axis],
			 event->axis.value / (double)CONTROL_AXIS_MAX);
		return true;
	case CONTROL_EVENT_SPIN:
		snprintf(text, CONTROL_TEXT_MAX, "p%d.spin %d", event->motion.seat + 1,
			 event->motion.dx);
		return true;
	case CONTROL_EVENT_MOVE:
		snprintf(text, CONTROL_TEXT_MAX, "p%d.move %d %d", event->motion.seat + 1,
			 event->motion.dx, event->motion.dy);
		return true;
	case CONTROL_EVENT_TOUCH_DOWN:
	case CONTROL_EVENT_TOUCH_MOVE:
	case CONTROL_EVENT_TOUCH_UP:
		snprintf(text, CONTROL_TEXT_MAX, "touch%d %s %.3f %.3f", event->touch.finger + 1,
			 touches[event->kind - CONTROL_EVENT_TOUCH_DOWN],
			 event->touch.x / (double)CONTROL_TOUCH_MAX,
			 event->touch.y / (double)CONTROL_TOUCH_MAX);
		return true;
	default:
		return false;
	}
}
