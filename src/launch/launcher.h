/*
 * Sees one launch at a time through, on a thread of its own: the virtual controls, the start, and
 * the end. Only launcher_destroy() waits.
 */
#pragma once

#include "launch/launch.h"

enum launch_place {
	LAUNCH_ON_DESKTOP, /* a plain child, which finds its own controls */
	LAUNCH_AS_CHILD,
	LAUNCH_IN_UNIT,
};

struct launcher;

/* Returns nullptr with errno set. */
struct launcher *launcher_create(enum launch_place place);
/* Ends any program. Takes nullptr. */
void launcher_destroy(struct launcher *launcher);

/* Gets the controls ready. The last launch must be over. */
void launcher_prepare(struct launcher *launcher, const struct launch *launch);
/* These three may be called every tick. The program starts once it is allowed to. */
void launcher_allow(struct launcher *launcher);
void launcher_end(struct launcher *launcher);
void launcher_set_controls(struct launcher *launcher, const struct launch_controls *held);
/* How the latest launch stands. */
struct launch_report launcher_report(struct launcher *launcher);
