#include <errno.h>
#include <string.h>

#include "cli/headless.h"

static enum cli_status
play(struct headless *headless, struct match *match, struct recording *recording)
{
	const char *path = headless->arguments->operand;
	struct game_input inputs[GAME_SEATS];
	struct sound_events sounds;

	while (recording_next(recording, inputs)) {
		match_tick(match, inputs, &sounds);
		headless_add_tick(headless, match, inputs, &sounds);
	}
	if (recording->error[0])
		return cli_error(CLI_FAILED, "%s: %s", path, recording->error);
	if (recording->final_hash != match_hash(match))
		return cli_error(
			CLI_FAILED,
			"%s: the replay ends differently from the recorded game, so the recording is damaged",
			path);
	return CLI_OK;
}

static enum cli_status
replay_file(const struct cli_arguments *arguments, FILE *file)
{
	static struct headless headless;
	static struct match match;
	struct recording recording;

	if (!recording_open(&recording, file))
		return cli_error(CLI_FAILED, "%s: %s", arguments->operand, recording.error);

	enum cli_status status = headless_open(&headless, arguments, recording.game);

	if (status != CLI_OK)
		return status;
	if (headless.setup.levels_hash != recording.setup.levels_hash)
		return headless_close(
			&headless, &match,
			cli_error(
				CLI_FAILED,
				"%s: the recording was made with other levels; pass the --config or --level that names them",
				arguments->operand));
	headless.setup.seed = recording.setup.seed;
	headless.setup.seats = recording.setup.seats;
	headless.setup.first_level = recording.setup.first_level;
	memcpy(headless.setup.options, recording.setup.options, sizeof(recording.setup.options));
	match_start(&match, recording.game, &headless.setup, BOT_NOVICE);
	status = headless_begin(&headless, &match);
	if (status == CLI_OK)
		status = play(&headless, &match, &recording);
	return headless_close(&headless, &match, status);
}

static enum cli_status
replay_run(const struct cli_arguments *arguments)
{
	FILE *file = fopen(arguments->operand, "rbe");

	if (!file)
		return cli_error(CLI_FAILED, "cannot read %s: %s", arguments->operand,
				 strerror(errno));

	const enum cli_status status = replay_file(arguments, file);

	fclose(file);
	return status;
}

const struct command replay_command = {
	.name = "replay",
	.operand = "FILE",
	.summary = "Play a recording again",
	.details = "It ends with the same line of JSON as the game that was recorded.",
	.options = CLI_SIZE | CLI_SHOT | CLI_WAV | CLI_LEVEL,
	.run = replay_run,
};
