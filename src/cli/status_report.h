/* One cabinet's state, health, address and takings, for `flipcade status` and for the broker. */
#pragma once

#include <stdio.h>

#include "cli/command.h"
#include "config/settings.h"
#include "host/live_status.h"
#include "store/store.h"

struct status_report {
	struct settings settings;
	bool running;
	struct live_status live; /* zeros unless it is running */
	bool has_books;          /* else the rest is zeros */
	char error[STORE_PATH_SIZE + 256];
	struct audit lifetime, period, today;
	int64_t meter_owed;
	char folder[STORE_PATH_SIZE];
};

/* Reads the config and the books, and asks the cabinet. */
void status_report_gather(struct status_report *report, const struct cli_arguments *arguments);
/* A line for each fact, or one line of JSON. */
void status_report_print(const struct status_report *report, enum cli_format format, FILE *out);
