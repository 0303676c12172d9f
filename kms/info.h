/* Puts the state of the display into words, for the log and for the doctor. */
#pragma once

#include "kms/display.h"
#include "kms/scanout.h"

/* Sets the status and its problem, and leaves what is said of the screen. */
void info_set_status(struct display_info *info, enum display_status status,
		     const struct display_options *options);
/* Sets DISPLAY_SHOWING, with any option that was not met as the problem. */
void info_set_showing(struct display_info *info, const struct card *card,
		      const struct monitor *monitor, const struct scanout *scanout,
		      const struct display_options *options);
