/* Loads a game into its core, with the folders that it needs. */
#pragma once

#include "cores/supervisor.h"

/* Gives up on the frontend if the core or the game cannot run. */
void game_load(const struct core_brief *brief, const char *scratch);
/* Where this game's own saves are kept. */
void game_save_folder(const struct core_brief *brief, char *folder, size_t size);
