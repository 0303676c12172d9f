#include <errno.h>
#include <string.h>

#include "cli/command.h"
#include "cores/supervisor.h"

static enum cli_status
run(const struct cli_arguments *)
{
	if (supervisor_serve())
		return CLI_OK;
	return cli_error(CLI_FAILED,
			 "only the cabinet or flipcade-core.socket can start run-core: %s",
			 strerror(errno));
}

const struct command run_core_command = {
	.name = "run-core",
	.summary = "Run libretro cores for the cabinet",
	.hidden = true,
	.run = run,
};
