/* Finds the best screen on all the cards, and the modes worth trying on it. It changes nothing. */
#pragma once

#include <stdint.h>
#include <xf86drmMode.h>

#include "kms/card.h"
#include "kms/display.h"
#include "kms/report.h"

#define MONITOR_MAX_MODES 6

struct monitor {
	uint32_t connector_id, connector_type;
	char name[DISPLAY_NAME_SIZE];
	int32_t rotation; /* from the options, or else the panel's hint */
	int32_t mode_count;
	drmModeModeInfo modes[MONITOR_MAX_MODES]; /* best first */
};

struct monitor_search {
	const struct display_options *options;
	bool probe;        /* ask the hardware, slowly, instead of what the kernel last saw */
	struct card *held; /* a card that is open already, or nullptr; it is never closed here */
	struct display_report *report; /* to list every connector in, or nullptr */

	struct card *card; /* the result: `held`, a card that the caller must close, or nullptr */
	struct monitor monitor;
	enum display_status failure; /* when there is no card */
	bool held_is_present;
};

void monitor_search(struct monitor_search *search);
/* Without a probe: the screen is still plugged in, and its link is good. */
bool monitor_is_working(const struct card *card, const struct monitor *monitor,
			const struct display_options *options);
/* True if the `connector` option is automatic or names this one. */
bool monitor_is_wanted(const char *name, const struct display_options *options);
