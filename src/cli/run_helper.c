#include <errno.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "cli/command.h"
#include "helper/helper.h"

static enum cli_status
run([[maybe_unused]] const struct cli_arguments *arguments)
{
	/* So that `killall -HUP flipcade` reloads the cabinet without ending a backup. */
	prctl(PR_SET_NAME, "run-helper");
	if (helper_serve(STDIN_FILENO))
		return CLI_OK;
	return cli_error(CLI_FAILED, "only flipcade-helper.socket can start run-helper: %s",
			 strerror(errno));
}

const struct command run_helper_command = {
	.name = "run-helper",
	.summary = "Do one thing that needs root for the cabinet, as flipcade-helper.service",
	.hidden = true,
	.run = run,
};
