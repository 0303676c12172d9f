/* What `scores` and `audits` share: the store, and text that stays text in CSV and JSON. */
#pragma once

#include "cli/command.h"
#include "store/store.h"

/* Opens a snapshot of the store, has `print` print it, and closes it. */
enum cli_status export_run(const struct cli_arguments *arguments,
			   void (*print)(const struct store *store, enum cli_format format));

void export_csv_text(const char *text);
void export_json_text(const char *raw);
/* Local time, as 2031-12-24 18:30:00. */
const char *export_time(int64_t unix_seconds, char text[32]);
