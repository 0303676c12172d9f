/* What the tests and wizards need beyond the panel: which switch moved, and raw touches. */
#pragma once

#include "gfx/shape.h"
#include "input/controls.h"

#define SWITCHES_MAX_EDGES 16

/* A switch that moved, and the control it means now, which may be CONTROL_NONE. */
struct switch_edge {
	struct control_device device;
	struct control_source source;
	enum control control;
	uint64_t time_us;
	bool down;
};

struct switches {
	/* Since the last tick. */
	struct switch_edge edges[SWITCHES_MAX_EDGES];
	int32_t edge_count;
	bool touched;

	bool down[CONTROL_COUNT];
	int32_t lit_ticks[CONTROL_COUNT]; /* keeps the shortest pulse in sight */
	struct point raw_touch;           /* where a finger last landed, 0 to CONTROL_TOUCH_MAX */
	struct point motion;              /* of every spinner and trackball, summed */
	struct switch_edge last_edge;
	struct switch_edge chooser; /* the switch that last chose something */
};

void switches_take(struct switches *switches, const struct control_event *event);
void switches_forget_news(struct switches *switches);
void switches_end_tick(struct switches *switches);

bool switch_chooses(enum control control);
bool switch_same_device(const struct switch_edge *a, const struct switch_edge *b);
bool switch_same(const struct switch_edge *a, const struct switch_edge *b);
