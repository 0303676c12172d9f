/* A core's own process: it loads the game, answers the cabinet's requests, saves and exits. */
#pragma once

#include "cores/supervisor.h"

/* `scratch` is an empty folder that is removed afterwards. */
[[noreturn]] void runner_run(const struct core_brief *brief, int memory, int doorbell,
			     const char *scratch);
