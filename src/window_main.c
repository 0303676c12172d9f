/* build/flipcade-window, for trying the cabinet on a desktop. */
#include <string.h>

#include "cli/command.h"
#include "host/window/window.h"

#define DEFAULT_WIDTH 960
#define DEFAULT_HEIGHT 540

static enum cli_status
run(const struct cli_arguments *arguments)
{
	const bool sized = arguments->given & CLI_SIZE;
	const struct window_options options = {
		.config = arguments->config,
		.data = arguments->data,
		.width = sized ? arguments->width : DEFAULT_WIDTH,
		.height = sized ? arguments->height : DEFAULT_HEIGHT,
	};

	return window_run(&options) ? CLI_OK : CLI_FAILED;
}

int
main(int argc, char **argv)
{
	static const struct command command = {
		.name = "",
		.summary = "Run the arcade cabinet in a window, 960x540 unless --size is given",
		.options = CLI_SIZE,
		.run = run,
	};

	/* A core runs in another process of this same program. */
	if (argc == 2 && strcmp(argv[1], run_core_command.name) == 0)
		return (int)cli_run(&run_core_command, 1, argv);
	return (int)cli_run(&command, argc, argv);
}
