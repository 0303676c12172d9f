/*
 * The screen. A thread of its own finds the card, connector and mode, and brings the picture back
 * after an unplugged cable, a busy card or a failed flip. The frame thread only polls and presents:
 * between open and close, no call here waits or allocates. There is no descriptor to watch, and
 * all calls come from one thread. src/host/pacer.h shows the loop.
 */
#pragma once

#include <stdint.h>

#include "base/picture_view.h"
#include "kms/geometry.h"
#include "kms/options.h"
#include "kms/timing.h"

#define DISPLAY_TEXT_SIZE 200

enum display_status {
	DISPLAY_CHANGING, /* starting, or acting on a wish, new options or a fault */
	DISPLAY_SHOWING,
	DISPLAY_ASLEEP,
	DISPLAY_RELEASED, /* another program may take the card now */
	DISPLAY_NO_CARD,
	DISPLAY_NO_ACCESS,
	DISPLAY_NO_SCREEN,
	DISPLAY_BUSY,
	DISPLAY_REFUSED, /* the screen is too small, or the card takes none of its modes */
};

enum display_wish {
	DISPLAY_WISH_SHOW,
	DISPLAY_WISH_SLEEP,
	DISPLAY_WISH_RELEASE,
};

struct display_info {
	enum display_status status;
	/* What is wrong and its cure, or empty. While showing, an option that could not be met. */
	char problem[DISPLAY_TEXT_SIZE];
	uint32_t modesets; /* HDMI sound must be opened again whenever this grows */

	/* The screen last shown; all zeros before the first. */
	char card[DISPLAY_NAME_SIZE];      /* "/dev/dri/card1" */
	char driver[DISPLAY_NAME_SIZE];    /* "vc4" */
	char connector[DISPLAY_NAME_SIZE]; /* "HDMI-A-1" */
	char mode[DISPLAY_NAME_SIZE];      /* "1920x1080 at 60.00 Hz" */
	struct geometry geometry;
	enum display_scaling scaling;
};

struct display_state {
	struct display_info info;
	struct display_timing timing;
};

/* Called on the display's own thread whenever the info has changed: the place to log. */
typedef void display_listener(void *context, const struct display_info *info);

struct display;

/*
 * Returns at once, so call it early: the modeset overlaps the rest of start-up. Having no screen
 * is not a failure; nullptr, with errno, means no memory or thread. `listener` may be nullptr.
 */
struct display *display_open(const struct display_options *options, display_listener *listener,
			     void *context);
/* Puts the console's picture back. */
void display_close(struct display *display);

/* Both cost nothing when the value is the same as before. */
void display_set_options(struct display *display, const struct display_options *options);
void display_set_wish(struct display *display, enum display_wish wish);

/* Call at the start of every frame. The result is good until the next call. */
const struct display_state *display_poll(struct display *display, int64_t now_ns);
/* Fits the picture to the screen, as kms/placement.h says, and flips. */
struct display_commit display_present(struct display *display, const struct picture_view *picture);

/* "plane", "mixed", "cpu" or "auto". */
const char *display_scaling_name(enum display_scaling scaling);
