#include "cabinet/service/switches.h"

#include <string.h>

#define LIT_TICKS 8
#define MOTION_WRAP 100000

static void
take_source(struct switches *switches, const struct control_event *event)
{
	switches->last_edge =
		(struct switch_edge){ event->source.device, event->source.source, CONTROL_NONE,
				      event->time_us, event->source.down };
	if (switches->edge_count < SWITCHES_MAX_EDGES)
		switches->edges[switches->edge_count++] = switches->last_edge;
}

bool
switch_chooses(enum control control)
{
	return control_seat(control) >= 0 &&
	       (control_button(control) == CONTROL_A || control_button(control) == CONTROL_START);
}

/* A switch is named just ahead of the control that it works, with the same timestamp. */
static void
take_button(struct switches *switches, const struct control_event *event)
{
	const enum control control = event->button.control;

	switches->down[control] = event->button.down;
	if (event->button.synthetic)
		return;
	if (event->button.down)
		switches->lit_ticks[control] = LIT_TICKS;
	if (switches->edge_count == 0 || switches->last_edge.time_us != event->time_us)
		return;
	switches->last_edge.control = control;
	switches->edges[switches->edge_count - 1] = switches->last_edge;
	if (event->button.down && switch_chooses(control))
		switches->chooser = switches->last_edge;
}

static void
add_motion(int32_t *sum, int32_t counts)
{
	*sum = (*sum + counts % MOTION_WRAP) % MOTION_WRAP;
}

void
switches_take(struct switches *switches, const struct control_event *event)
{
	if (event->kind == CONTROL_EVENT_BUTTON) {
		take_button(switches, event);
	} else if (event->kind == CONTROL_EVENT_SOURCE) {
		take_source(switches, event);
	} else if (event->kind == CONTROL_EVENT_TOUCH_DOWN) {
		switches->touched = true;
		switches->raw_touch = (struct point){ event->touch.raw_x, event->touch.raw_y };
	} else if (event->kind == CONTROL_EVENT_SPIN || event->kind == CONTROL_EVENT_MOVE) {
		add_motion(&switches->motion.x, event->motion.dx);
		add_motion(&switches->motion.y, event->motion.dy);
	}
}

void
switches_forget_news(struct switches *switches)
{
	switches->edge_count = 0;
	switches->touched = false;
}

void
switches_end_tick(struct switches *switches)
{
	switches_forget_news(switches);
	for (int32_t control = 0; control < CONTROL_COUNT; control++)
		switches->lit_ticks[control] -= switches->lit_ticks[control] > 0;
}

bool
switch_same_device(const struct switch_edge *a, const struct switch_edge *b)
{
	return strcmp(a->device.name, b->device.name) == 0 &&
	       strcmp(a->device.port, b->device.port) == 0 && a->device.unit == b->device.unit;
}

bool
switch_same(const struct switch_edge *a, const struct switch_edge *b)
{
	return switch_same_device(a, b) && a->source.kind == b->source.kind &&
	       a->source.code == b->source.code;
}
