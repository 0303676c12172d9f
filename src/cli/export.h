/* What `scores` and `audits` share: the store, and text that stays text in JSON. */
#pragma once

#include "cli/command.h"
#include "config/settings.h"
#include "store/csv.h"

/* Opens a snapshot of the store, has `print` print it, and closes it. */
enum cli_status export_run(const struct cli_arguments *arguments,
			   void (*print)(const struct store *store, const struct settings *settings,
					 enum cli_format format));

void export_json_write(FILE *out, const char *raw);
/* The same, to standard output. */
void export_json_text(const char *raw);
