/* Where a value ends and its comment starts, and which quotes are not part of it. */
#pragma once

#include "config/table.h"

/* Cuts `raw` in place, and returns the value within it. */
char *quoting_extract(char *raw, enum setting_type type);
/* Cuts the blanks off both ends. */
char *quoting_trim(char *text);
