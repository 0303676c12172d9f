/* The part of `flipcade check` that tries the programs' commands, folders and pictures. */
#pragma once

#include "config/config.h"

/* Prints what it finds, and returns false if that was more than warnings. */
bool check_programs(const struct config *config, const struct store *store,
		    struct settings *settings);
