/* A script saved on Windows cannot run, and Linux says only that it does not exist. */
#pragma once

#include "launch/command_line.h"

/* True, with the cause and the cure in `text`, if a word of the command names such a script. */
bool line_ends_are_wrong(const struct command_line *line, char *text, size_t size);
