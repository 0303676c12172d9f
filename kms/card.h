/* An open card that can set modes atomically, and what it showed before we came. */
#pragma once

#include <xf86drmMode.h>

#include "kms/options.h"

struct card {
	int fd;
	char path[DISPLAY_NAME_SIZE], driver[DISPLAY_NAME_SIZE];
	drmModeAtomicReq *console;
};

/* Returns nullptr, with errno, for a file that cannot be opened or has no atomic modesetting. */
struct card *card_open(const char *path);
/* Accepts nullptr. */
void card_close(struct card *card);

/* Becomes the card's master, if nobody else is and the kernel allows it. */
bool card_claim(struct card *card);

/* Adds to a request the switching off of every connector, CRTC and plane. */
void card_blank(const struct card *card, drmModeAtomicReq *request);
/* Only the first call counts. */
void card_save_console(struct card *card);
void card_restore_console(struct card *card);
