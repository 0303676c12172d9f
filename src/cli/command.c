#include "cli/command.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/text.h"
#include "config/config.h"
#include "games/game.h"
#include "play/course.h"

#define MAX_DISPLAY_SIDE 16384

enum {
	CLI_CONFIG = 1 << 28,
	CLI_DATA = 1 << 29,
	CLI_HELP = 1 << 30,
	CLI_COMMON = CLI_CONFIG | CLI_DATA | CLI_HELP,
};

static const struct option_help {
	int32_t bit;
	const char *name, *value, *help;
} options[] = {
	{ CLI_TIMING, "timing", "FILE", "log each frame's times as CSV" },
	{ CLI_FORMAT, "format", "FORMAT", "table (default), csv or json" },
	{ CLI_SKILL, "skill", "SKILL",
	  "novice (default), expert, idle, masher, late, lag50 or lag100" },
	{ CLI_LEVEL, "level", "N|FILE", "start at level N, or play only the level in FILE" },
	{ CLI_SEED, "seed", "N",
	  "where all chance comes from (default 1); `today` is the day's course" },
	{ CLI_PLAYERS, "players", "N", "how many bots play (default 1)" },
	{ CLI_TICKS, "ticks", "N", "stop after N ticks, 60 to the second" },
	{ CLI_SIZE, "size", "WxH", "the display's size (default 1920x1080)" },
	{ CLI_SHOT, "shot", "PNG", "save the last frame" },
	{ CLI_WAV, "wav", "FILE", "save the sound" },
	{ CLI_RECORD, "record", "FILE", "save a recording for `flipcade replay`" },
	{ CLI_LINKED, "linked", "N", "play as one of N linked cabinets" },
	{ CLI_LISTEN, "listen", "HOST:PORT", "the address to listen on" },
	{ CLI_CORE, "core", "CORE", "a libretro core, by short name or path" },
	{ CLI_CONFIG, "config", "FILE", "read this config file and no other" },
	{ CLI_DATA, "data", "DIR", "the folder for credits, scores and audits" },
	{ CLI_HELP, "help", nullptr, "show this help" },
};

enum cli_status
cli_error(enum cli_status status, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	fputs("flipcade: ", stderr);
	vfprintf(stderr, format, values);
	fputc('\n', stderr);
	va_end(values);
	return status;
}

void
cli_read_settings(const struct cli_arguments *arguments, struct settings *settings)
{
	struct config *config = config_peek(arguments->config, arguments->data, settings);

	for (int32_t i = 0; config_problem(config, i); i++)
		fprintf(stderr, "%s\n", config_problem(config, i));
	config_free(config);
}

static bool
takes(const struct command *command, const struct option_help *option)
{
	return ((command->options | CLI_COMMON) & option->bit) != 0;
}

static void
print_help(const struct command *command)
{
	printf("Usage: flipcade%s%s [OPTION...]%s%s\n\n%s.\n\n", *command->name ? " " : "",
	       command->name, command->operand ? " " : "", command->operand ? command->operand : "",
	       command->summary);
	if (command->details)
		printf("%s\n\n", command->details);
	puts("Options:");
	for (int32_t i = 0; i < COUNT_OF(options); i++) {
		char spelled[32];

		if (!takes(command, &options[i]))
			continue;
		snprintf(spelled, sizeof(spelled), "--%s %s", options[i].name,
			 options[i].value ? options[i].value : "");
		printf("  %-20s%s\n", spelled, options[i].help);
	}
}

static bool
parse_number(const char *name, const char *text, int64_t low, int64_t high, int64_t *number)
{
	if (text_to_integer(text, low, high, number))
		return true;
	cli_error(CLI_USAGE, "--%s takes a whole number from %lld to %lld, not '%s'", name,
		  (long long)low, (long long)high, text);
	return false;
}

static bool
parse_count(const char *name, const char *text, int32_t low, int32_t high, int32_t *count)
{
	int64_t number;

	if (!parse_number(name, text, low, high, &number))
		return false;
	*count = (int32_t)number;
	return true;
}

static bool
parse_seed(const char *text, uint32_t *seed)
{
	int64_t number = course_seed_of_day(time(nullptr));

	if (strcasecmp(text, "today") != 0 &&
	    !parse_number("seed", text, INT64_MIN, INT64_MAX, &number))
		return false;
	*seed = (uint32_t)number ^ (uint32_t)((uint64_t)number >> 32) * 0x9e3779b1u;
	return true;
}

static bool
parse_size(const char *text, struct cli_arguments *arguments)
{
	char *end;
	const long width = strtol(text, &end, 10);
	const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;

	if (*end != '\0' || width < 1 || height < 1 || width > MAX_DISPLAY_SIDE ||
	    height > MAX_DISPLAY_SIDE) {
		cli_error(CLI_USAGE,
			  "--size takes a size such as 1920x1080, at most %d a side, not '%s'",
			  MAX_DISPLAY_SIDE, text);
		return false;
	}
	arguments->width = (int32_t)width;
	arguments->height = (int32_t)height;
	return true;
}

static bool
parse_format(const char *text, enum cli_format *format)
{
	static const char *const names[] = { "table", "csv", "json" };

	for (int32_t i = 0; i < COUNT_OF(names); i++) {
		if (strcasecmp(text, names[i]) == 0) {
			*format = (enum cli_format)i;
			return true;
		}
	}
	cli_error(CLI_USAGE, "--format takes table, csv or json, not '%s'", text);
	return false;
}

static bool
take_option(int bit, const char *value, struct cli_arguments *arguments)
{
	const struct {
		int bit;
		const char **field;
	} texts[] = {
		{ CLI_CONFIG, &arguments->config }, { CLI_DATA, &arguments->data },
		{ CLI_TIMING, &arguments->timing }, { CLI_SHOT, &arguments->shot },
		{ CLI_WAV, &arguments->wav },       { CLI_RECORD, &arguments->record },
		{ CLI_LISTEN, &arguments->listen }, { CLI_CORE, &arguments->core },
		{ CLI_SKILL, &arguments->skill },   { CLI_LEVEL, &arguments->level },
	};

	for (int32_t i = 0; i < COUNT_OF(texts); i++) {
		if (texts[i].bit == bit)
			*texts[i].field = value;
	}
	switch (bit) {
	case CLI_FORMAT:
		return parse_format(value, &arguments->format);
	case CLI_SIZE:
		return parse_size(value, arguments);
	case CLI_SEED:
		return parse_seed(value, &arguments->seed);
	case CLI_PLAYERS:
		return parse_count("players", value, 1, GAME_SEATS, &arguments->players);
	case CLI_TICKS:
		return parse_count("ticks", value, 0, INT32_MAX, &arguments->ticks);
	case CLI_LINKED:
		return parse_count("linked", value, 2, GAME_SEATS, &arguments->linked);
	default:
		return true;
	}
}

static enum cli_status
parse_options(const struct command *command, int argc, char **argv, struct cli_arguments *arguments)
{
	struct option taken[COUNT_OF(options) + 1] = {};
	int32_t count = 0;
	int index = 0;

	for (int32_t i = 0; i < COUNT_OF(options); i++) {
		if (takes(command, &options[i]))
			taken[count++] =
				(struct option){ options[i].name,
						 options[i].value ? required_argument : no_argument,
						 nullptr, options[i].bit };
	}
	/* Long only, or a word such as -seed would be taken letter by letter. */
	for (int bit; (bit = getopt_long_only(argc, argv, ":", taken, &index)) != -1;) {
		if (bit == ':')
			return cli_error(CLI_USAGE, "%s needs a value", argv[optind - 1]);
		if (bit == '?')
			return cli_error(CLI_USAGE, "unknown option '%s'; --help lists the options",
					 argv[optind - 1]);
		if (optarg && *optarg == '\0')
			return cli_error(CLI_USAGE, "--%s needs a value", taken[index].name);
		if (!take_option(bit, optarg, arguments))
			return CLI_USAGE;
		arguments->given |= (uint32_t)bit;
	}
	return CLI_OK;
}

enum cli_status
cli_run(const struct command *command, int argc, char **argv)
{
	struct cli_arguments arguments = {
		.width = 1920, .height = 1080, .seed = 1, .players = 1, .ticks = SECONDS(3600)
	};
	const enum cli_status status = parse_options(command, argc, argv, &arguments);

	if (status != CLI_OK)
		return status;
	if (arguments.given & CLI_HELP) {
		print_help(command);
		return CLI_OK;
	}
	if (command->operand) {
		if (optind == argc)
			return cli_error(CLI_USAGE, "%s needs a %s; see --help", command->name,
					 command->operand);
		arguments.operand = argv[optind++];
	}
	if (optind < argc)
		return cli_error(CLI_USAGE, "unexpected argument '%s'; see --help", argv[optind]);
	return command->run(&arguments);
}
