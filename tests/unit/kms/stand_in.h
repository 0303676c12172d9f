/*
 * Stands in for the kernel under the real libdrm, and for kms/dri.c, to show what no virtual card
 * does. Each card has one connector, one CRTC and one plane, and follows vc4's rules: a limit on
 * the pixel clock, planes that may scale, commits only from the master, one flip in flight, and a
 * master only among those who opened the card while it had none.
 */
#pragma once

#include <stdint.h>
#include <xf86drmMode.h>

#include "kms/object.h"

#define STAND_IN_CARDS 4
#define STAND_IN_MODES 8
#define STAND_IN_CONSOLE_FB 99
#define STAND_IN_VBLANK_US 1000

struct stand_in_card {
	const char *driver; /* nullptr for no such card */
	uint32_t connector_type, connection;
	drmModeModeInfo modes[STAND_IN_MODES]; /* the preferred one first */
	bool no_outputs, denied, scales, offers_nearest, only_rgb565;
	bool copies;        /* the buffer at each flip, as virtual cards and SPI panels do */
	uint32_t max_clock; /* 0 for no limit */
	bool other_master;
	int flip_error;
	int32_t failing_flips, stalling_flips;

	uint64_t values[PROPERTY_COUNT];
	drmModeModeInfo mode;
	bool we_are_master;
	uint32_t last_pixel_at_flip;
	int32_t probes, open_files, buffers;
};

/* Change these only between stand_in_lock() and stand_in_unlock() while a display is open. */
extern struct stand_in_card stand_in_cards[STAND_IN_CARDS];

void stand_in_lock(void);
void stand_in_unlock(void);
void stand_in_send_hotplug(void);
/* A pixel of the framebuffer on the plane. */
uint32_t stand_in_pixel(const struct stand_in_card *card, int32_t x, int32_t y);
