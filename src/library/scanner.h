/*
 * Keeps the library up to date, off the frame thread. It starts from the index, and then looks at
 * the disk every two seconds, so a USB stick or a new game shows up by itself.
 */
#pragma once

#include "library/library.h"

struct scanner;

/* With a nullptr data folder it keeps no index. Returns nullptr with errno set. */
struct scanner *scanner_create(const char *data_folder);
/* Cuts short any scan. Takes nullptr. */
void scanner_destroy(struct scanner *scanner);

/* Call it when the settings have changed. */
void scanner_refresh(struct scanner *scanner);
/* Once a tick. Returns a new library, after which the last one must not be read; or nullptr. */
const struct library *scanner_poll(struct scanner *scanner, const struct settings *settings,
				   const struct plan_trust *trust, uint64_t now_us);
/* For a virtual clock: the next poll then has the result of any scan that is under way. */
void scanner_wait(const struct scanner *scanner);
