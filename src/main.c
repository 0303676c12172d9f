#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "cli/command.h"

static const struct command *const commands[] = {
	&check_command,      &doctor_command,       &self_test_command, &inputs_command,
	&scores_command,     &audits_command,       &status_command,    &publish_command,
	&library_command,    &script_command,       &autoplay_command,  &replay_command,
	&relay_command,      &try_command,          &run_core_command,  &run_program_command,
	&run_helper_command, &system_files_command,
};

/* Options may come before the command; all but --help and --version take a value. */
static int
find_command_word(int argc, char **argv)
{
	for (int i = 1; i < argc; i++) {
		if (argv[i][0] != '-')
			return i;
		if (!strchr(argv[i], '=') && strcmp(argv[i], "--help") != 0 &&
		    strcmp(argv[i], "-h") != 0)
			i++;
	}
	return 0;
}

static enum cli_status
run_cabinet(int argc, char **argv)
{
	struct command command = run_command;
	char details[2048] =
		"Or: flipcade COMMAND [OPTION...], where each command has its own --help:";

	for (int32_t i = 0; i < COUNT_OF(commands); i++) {
		const size_t used = strlen(details);

		if (!commands[i]->hidden)
			snprintf(details + used, sizeof(details) - used, "\n  %-10s%s",
				 commands[i]->name, commands[i]->summary);
	}
	command.name = "";
	command.details = details;
	return cli_run(&command, argc, argv);
}

static enum cli_status
dispatch(int argc, char **argv)
{
	const int word = find_command_word(argc, argv);

	if (argc == 2 && strcmp(argv[1], "--version") == 0) {
		puts("flipcade " FLIPCADE_VERSION);
		return CLI_OK;
	}
	if (word == 0)
		return run_cabinet(argc, argv);
	for (int32_t i = 0; i < COUNT_OF(commands); i++) {
		if (strcmp(argv[word], commands[i]->name) == 0) {
			memmove(&argv[word], &argv[word + 1],
				(size_t)(argc - word) * sizeof(*argv));
			return cli_run(commands[i], argc - 1, argv);
		}
	}
	return cli_error(CLI_USAGE, "unknown command '%s'; --help lists the commands", argv[word]);
}

int
main(int argc, char **argv)
{
	/* A file size limit is then only a failed write, like a full disk. */
	signal(SIGXFSZ, SIG_IGN);

	const enum cli_status status = dispatch(argc, argv);

	if (fflush(stdout) != 0 || ferror(stdout))
		return (int)cli_error(CLI_FAILED, "cannot write the output: %s", strerror(errno));
	return (int)status;
}
