/*
 * Keeps a library of the programs' folders, read off the frame thread. It looks again every few
 * seconds, so a USB stick that is mounted late, or a new ROM, shows up by itself.
 */
#pragma once

#include "library/listing.h"

struct scanner;

/* Returns nullptr with errno set. */
struct scanner *scanner_create(void);
/* Takes nullptr. */
void scanner_destroy(struct scanner *scanner);

/* Call it when the settings have changed. */
void scanner_refresh(struct scanner *scanner);
/* Once a tick. Returns a new library, after which the last one must not be read; or nullptr. */
const struct library *scanner_poll(struct scanner *scanner, const struct settings *settings);
/* For a virtual clock: the next poll then has the result of any scan that is under way. */
void scanner_wait(const struct scanner *scanner);
