/*
 * A command is one file that defines NAME_command. The command line is parsed in one place, so
 * an option is spelled, checked and explained the same way wherever it is taken.
 */
#pragma once

#include <stdint.h>

struct settings;

enum cli_status {
	CLI_OK = 0,
	CLI_FAILED = 1,
	CLI_USAGE = 2,
};

/* Every command also takes --config, --data and --help. */
enum cli_option {
	CLI_TIMING = 1 << 0,
	CLI_FORMAT = 1 << 1,
	CLI_SIZE = 1 << 2,
	CLI_SEED = 1 << 3,
	CLI_SKILL = 1 << 4,
	CLI_PLAYERS = 1 << 5,
	CLI_TICKS = 1 << 6,
	CLI_SHOT = 1 << 7,
	CLI_WAV = 1 << 8,
	CLI_RECORD = 1 << 9,
	CLI_LINKED = 1 << 10,
	CLI_LISTEN = 1 << 11,
	CLI_CORE = 1 << 17,
	CLI_LEVEL = 1 << 20,
};

enum cli_format {
	CLI_FORMAT_TABLE,
	CLI_FORMAT_CSV,
	CLI_FORMAT_JSON,
};

/* Text that was not given is nullptr. */
struct cli_arguments {
	uint32_t given; /* enum cli_option bits */
	const char *operand;
	const char *config, *data, *timing, *shot, *wav, *record, *listen, *skill, *level;
	const char *core;
	enum cli_format format;
	int32_t width, height; /* of the display */
	uint32_t seed;
	int32_t players, ticks, linked;
};

struct command {
	const char *name;
	const char *operand; /* such as "FILE", if it needs one */
	const char *summary;
	const char *details; /* more help, or nullptr */
	bool hidden;         /* a unit runs it, so --help does not list it */
	uint32_t options;
	enum cli_status (*run)(const struct cli_arguments *arguments);
};

extern const struct command run_command, check_command, doctor_command, inputs_command,
	library_command, scores_command, audits_command, status_command, publish_command,
	script_command, autoplay_command, replay_command, relay_command, run_program_command,
	try_command, run_core_command, run_helper_command, system_files_command, self_test_command;

/* Prints "flipcade: MESSAGE" on standard error and returns `status`. */
[[gnu::format(printf, 2, 3)]] enum cli_status cli_error(enum cli_status status, const char *format,
							...);

/* Reads the settings that the cabinet would use, and prints their problems on standard error. */
void cli_read_settings(const struct cli_arguments *arguments, struct settings *settings);

/* Parses the words after the command's name, and runs it. */
enum cli_status cli_run(const struct command *command, int argc, char **argv);
