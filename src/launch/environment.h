/*
 * The variables that a program starts with: ours, and the cabinet's volume and rotation. ALSA is
 * given a config whose default output is the cabinet's, turned down to its volume, so a program
 * obeys the volume without knowing of it.
 */
#pragma once

#include "launch/command_line.h"

struct environment {
	char **variables;
	char volume[32], rotation[32], alsa[LAUNCH_PATH_SIZE];
	int alsa_hook, alsa_output; /* files in memory, which last until it is closed */
};

/* Returns false with errno set; it must be closed either way. */
bool environment_open(struct environment *environment, const struct command_line *line);
void environment_close(struct environment *environment);
