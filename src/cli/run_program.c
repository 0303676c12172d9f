#include <errno.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "cli/command.h"
#include "launch/unit.h"

static enum cli_status
run([[maybe_unused]] const struct cli_arguments *arguments)
{
	/* So that `killall -HUP flipcade` reloads the cabinet without ending the game. */
	prctl(PR_SET_NAME, "run-program");
	if (unit_serve(STDIN_FILENO))
		return CLI_OK;
	return cli_error(CLI_FAILED, "only flipcade-program@.socket can start run-program: %s",
			 strerror(errno));
}

const struct command run_program_command = {
	.name = "run-program",
	.summary = "Run one program for the cabinet, as flipcade-program@.service",
	.hidden = true,
	.run = run,
};
