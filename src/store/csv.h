/* The audits as CSV, for the command line and for a USB stick, in which text stays text. */
#pragma once

#include <stdio.h>

#include "store/store.h"

constexpr size_t CSV_TIME_SIZE = 32;

void csv_text(FILE *out, const char *text);
/* Local time, as 2031-12-24 18:30:00; empty for 0. Returns `text`. */
const char *csv_time(int64_t unix_seconds, char text[CSV_TIME_SIZE]);
/* `unit_value` is as base/amount.h reads it, or empty. */
void csv_audits(FILE *out, const struct store *store, const char *cabinet, const char *unit_value);
