#include "cli/showing.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "audio/wav.h"
#include "cabinet/ui/hud.h"
#include "cli/offscreen.h"
#include "config/config.h"
#include "play/match_audio.h"
#include "store/store.h"

static void
print_problem(void *context, const char *message)
{
	fprintf(context, "%s\n", message);
}

/* Only what the command line names is read, and nothing is written. */
static enum cli_status
read_settings(struct settings *settings, const struct cli_arguments *arguments)
{
	if (arguments->config && access(arguments->config, R_OK) != 0)
		return cli_error(CLI_FAILED, "cannot read %s: %s", arguments->config,
				 strerror(errno));

	char error[STORE_PATH_SIZE + 128];
	struct store *store = store_open(arguments->data, STORE_READ, error, sizeof(error));

	if (!store)
		return cli_error(CLI_FAILED, "%s", error);

	struct config *config = config_load(&(struct config_source){ .file = arguments->config,
								     .no_files = true,
								     .folder = arguments->data },
					    NULL);

	for (int32_t i = 0; config_problem(config, i); i++)
		print_problem(stderr, config_problem(config, i));
	config_resolve(config, store, settings);
	config_free(config);
	store_close(store);
	return CLI_OK;
}

enum cli_status
showing_open(struct showing *showing, const struct cli_arguments *arguments,
	     const struct game *game)
{
	const struct game_settings *chosen = &showing->settings.games[registry_find(game->name)];
	enum cli_status status = read_settings(&showing->settings, arguments);

	if (status == CLI_OK)
		status = offscreen_open(&showing->canvas, arguments,
					showing->settings.display.rotate);
	if (status != CLI_OK)
		return status;
	showing->arguments = arguments;
	level_set_load(&showing->levels, game, chosen->levels, print_problem, stderr);
	showing->setup = level_set_setup(&showing->levels, game, arguments->seed, 0);
	memcpy(showing->setup.options, chosen->options, sizeof(chosen->options));
	return CLI_OK;
}

static enum cli_status
cannot_write(const char *path, const char *cause)
{
	return cli_error(CLI_FAILED, "cannot write %s: %s", path, cause);
}

enum cli_status
showing_begin(struct showing *showing, const struct match *match)
{
	const struct cli_arguments *arguments = showing->arguments;

	if (arguments->wav && !(showing->wav = wav_create(arguments->wav)))
		return cannot_write(arguments->wav, strerror(errno));
	if (arguments->record && !(showing->record_file = fopen(arguments->record, "wbe")))
		return cannot_write(arguments->record, strerror(errno));
	if (showing->record_file)
		recording_begin(&showing->recording, showing->record_file, match);
	return CLI_OK;
}

static void
draw(const struct showing *showing, const struct match *match)
{
	match_draw(match, &showing->canvas);
	hud_draw(&(struct hud){ .safe = showing->canvas.bounds }, match, &showing->canvas);
}

void
showing_add_tick(struct showing *showing, const struct match *match,
		 const struct game_input inputs[GAME_SEATS], const struct sound_events *sounds)
{
	showing->ticks++;
	if (showing->record_file)
		recording_add(&showing->recording, inputs);
	if (showing->arguments->given & CLI_SIZE)
		draw(showing, match);
	if (showing->wav) {
		struct audio_frame frame = { .volume = (uint8_t)showing->settings.audio.volume };

		match_audio(match, sounds, &frame);
		wav_add_tick(showing->wav, &frame);
	}
}

static void
print_result(const struct showing *showing, const struct match *match)
{
	const struct game_core *core = &match->state.core;

	printf("{\"game\": \"%s\", \"ticks\": %d, \"score\": [", match->game->name, showing->ticks);
	for (int32_t seat = 0; match->setup.seats >> seat; seat++)
		printf("%s%u", seat ? ", " : "", core->seats[seat].score);
	printf("], \"level\": %u, \"over\": %s, \"hash\": \"%016" PRIx64 "\"}\n", core->level,
	       core->phase != GAME_PLAYING ? "true" : "false", match_hash(match));
}

enum cli_status
showing_close(struct showing *showing, const struct match *match, enum cli_status status)
{
	const struct cli_arguments *arguments = showing->arguments;

	if (showing->wav && !wav_close(showing->wav))
		status = cannot_write(arguments->wav, strerror(errno));
	if (showing->record_file) {
		recording_finish(&showing->recording, match);
		if (ferror(showing->record_file) | fclose(showing->record_file))
			status = cannot_write(arguments->record, strerror(errno));
	}
	if (status == CLI_OK && arguments->shot) {
		draw(showing, match);

		const char *cause = offscreen_save(&showing->canvas, arguments->shot);

		if (cause)
			status = cannot_write(arguments->shot, cause);
	}
	if (status == CLI_OK)
		print_result(showing, match);
	level_set_free(&showing->levels);
	return status;
}
