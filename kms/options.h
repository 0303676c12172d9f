/* What an operator may choose about the display. DISPLAY_OPTIONS_AUTO chooses nothing. */
#pragma once

#include <stdint.h>

#include "kms/geometry.h"

#define DISPLAY_NAME_SIZE 32
#define DISPLAY_MODE_SIZE 160
#define DISPLAY_ROTATION_AUTO (-1)

/* The ways to enlarge the canvas, cheapest first. */
enum display_scaling {
	DISPLAY_SCALING_AUTO,
	DISPLAY_SCALING_PLANE, /* the plane, by nearest neighbour */
	DISPLAY_SCALING_MIXED, /* a little on the CPU, finished by the plane's soft filter */
	DISPLAY_SCALING_CPU,
};

struct display_options {
	char connector[DISPLAY_NAME_SIZE]; /* "HDMI-A-1"; empty or "auto" takes the best */
	/* Empty or "auto", "1280x720", "1280x720@50", "720x480i", or an X11 modeline. */
	char mode[DISPLAY_MODE_SIZE];
	int32_t rotation; /* 0, 90, 180, 270, or DISPLAY_ROTATION_AUTO for the panel's hint */
	struct geometry_aspect aspect;
	bool scanlines;
	bool early_flip; /* allows kms/race.h; the commit needs a second core meanwhile */
	enum display_scaling scaling; /* the first path to try */
};

#define DISPLAY_OPTIONS_AUTO ((struct display_options){ .rotation = DISPLAY_ROTATION_AUTO })

/* Says what is wrong with a value for `mode`, or returns nullptr. It touches no card. */
const char *display_mode_problem(const char *text);
