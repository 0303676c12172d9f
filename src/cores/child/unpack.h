/* Takes a game out of a zip or 7z file, for a core that does not read them itself. */
#pragma once

#include "cores/core_info.h"

#define UNPACK_EXTENSIONS "zip|7z"

/*
 * Unpacks every file into the folder, since a disc's tracks lie beside its cue sheet. Then `path`
 * is the one to load. Gives up on the frontend if there is none with one of the extensions.
 */
void unpack_game(char path[static CORE_PATH_SIZE], const char *extensions, const char *folder);
