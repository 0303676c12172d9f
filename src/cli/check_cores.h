/* What `flipcade check` can tell of a program's core without loading it. */
#pragma once

#include "config/settings.h"

/* `name` is the key at fault. A fault that is not `fatal` is a warning. */
typedef void check_complaint_fn(void *context, const char *name, const char *cause, bool fatal);

/* Without `on_cabinet`, the config may be for another machine, so what is missing is not fatal. */
/* `folder` holds its games, and is empty for a single file. */
void check_core(const struct settings *settings, const struct program_settings *program,
		const char *folder, bool on_cabinet, check_complaint_fn *complain, void *context);
