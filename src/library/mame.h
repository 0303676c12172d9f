/* Debian's MAME, which runs arcade sets and knows their titles. */
#pragma once

#include <stdio.h>

#include "library/listing.h"

/* Finds it on the PATH or among Debian's games. */
bool mame_find(char path[SETTINGS_PATH_SIZE]);
/* The command that runs a set, which also finds BIOS sets above the set's own folder. */
void mame_command(char command[SETTINGS_TEXT_SIZE], const char *path);
/*
 * What `mame -listfull` prints, or nullptr. That takes seconds, so it is kept in any cache folder
 * until MAME changes.
 */
FILE *mame_open_titles(const char *path, const struct scan_options *options);
