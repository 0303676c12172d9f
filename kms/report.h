/*
 * What `flipcade doctor` says of the display. Making a report changes nothing on screen, and it
 * works while another process holds the card.
 */
#pragma once

#include <stdint.h>

#include "kms/display.h"

#define DISPLAY_REPORT_MAX_CONNECTORS 16

struct display_report_connector {
	char card[DISPLAY_NAME_SIZE], driver[DISPLAY_NAME_SIZE], name[DISPLAY_NAME_SIZE];
	const char *state; /* "connected", "disconnected" or "unknown" */
	int32_t modes;
};

struct display_report {
	/*
	 * DISPLAY_SHOWING: the card is free, and this is what a cabinet would choose.
	 * DISPLAY_BUSY: a process holds it, perhaps the cabinet; the mode and the scaling path are
	 * those on screen now. Any other status comes with no screen.
	 */
	struct display_info info;
	int32_t connector_count;
	struct display_report_connector connectors[DISPLAY_REPORT_MAX_CONNECTORS];
};

void display_report(struct display_report *report, const struct display_options *options);
