#include "cli/command.h"
#include "host/loop.h"

static enum cli_status
run(const struct cli_arguments *arguments)
{
	return (enum cli_status)loop_run(&(struct loop_options){ .config = arguments->config,
								 .data = arguments->data,
								 .timing = arguments->timing });
}

const struct command run_command = {
	.name = "",
	.summary = "Run the arcade cabinet on this machine's screen, controls and speaker",
	.options = CLI_TIMING,
	.run = run,
};
