/* What the cabinet says about a program that it wants run, and what it is told. Plain data. */
#pragma once

#include "config/settings.h"
#include "input/controls.h"

#define LAUNCH_PATH_SIZE 1024
#define LAUNCH_TEXT_SIZE 256

/* What a program must take from the cabinet. */
struct launch_cabinet {
	int32_t rotation; /* degrees clockwise */
	int32_t volume;   /* in percent */
	char sound_device[SETTINGS_LINE_SIZE],
		connector[SETTINGS_NAME_SIZE]; /* see audio/choice.h */
	bool has_pointer, has_touch;
};

struct launch {
	struct launch_cabinet cabinet;
	struct program_settings program;
	char file[LAUNCH_PATH_SIZE]; /* the whole path of a folder's entry; otherwise empty */
	char title[LAUNCH_TEXT_SIZE];
};

struct launch_point {
	int32_t x, y;
};

/* What the program should see held. A seat's CONTROL_BACK stands for its coin key. */
struct launch_controls {
	uint16_t buttons[CONTROL_SEATS]; /* a bit for each enum control_button */
	int32_t axes[CONTROL_SEATS][CONTROL_AXES];
	struct launch_point motion[CONTROL_SEATS]; /* of spinners and trackballs, on this tick */
	struct launch_point
		fingers[CONTROL_FINGERS]; /* to CONTROL_TOUCH_MAX, on the display's own axes */
	uint32_t fingers_down;
};

/* A program that fails within this time has never started. */
#define LAUNCH_START_SECONDS 10

/* One that is asked to end has this long to save. */
#define LAUNCH_SAVE_SECONDS 5

enum launch_state {
	LAUNCH_STARTING,
	LAUNCH_RUNNING,
	LAUNCH_FINISHED,
	LAUNCH_CRASHED, /* after a fair time of play */
	LAUNCH_FAILED,  /* it never started, or failed at once */
};

struct launch_report {
	enum launch_state state;
	char cause[LAUNCH_TEXT_SIZE]; /* of a crash or a failure */
	int32_t seconds;              /* for which it ran, once it has finished by itself */
};

static inline bool
launch_is_over(enum launch_state state)
{
	return state >= LAUNCH_FINISHED;
}
