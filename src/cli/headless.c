#include "cli/headless.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "audio/wav.h"
#include "base/text.h"
#include "base/words.h"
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
					    nullptr);

	for (int32_t i = 0; config_problem(config, i); i++)
		print_problem(stderr, config_problem(config, i));
	config_resolve(config, store, settings);
	words_set_language((enum language)settings->cabinet.language);
	config_free(config);
	store_close(store);
	return CLI_OK;
}

/* A number is a level of the usual game, and anything else names a file. */
static enum cli_status
load_levels(struct headless *headless, const struct game *game, const struct game_settings *chosen,
	    int64_t *first_level)
{
	const char *level = headless->arguments->level;

	if (!level || text_to_integer(level, 1, GAME_MAX_FIRST_LEVEL, first_level)) {
		level_set_load(&headless->levels, game, chosen->levels, print_problem, stderr);
		if (chosen->only_own_levels)
			level_set_drop_built_in(&headless->levels, game);
		return CLI_OK;
	}
	if (!game->levels || level[strspn(level, "-0123456789")] == '\0')
		return cli_error(CLI_USAGE, "--level takes a number from 1 to %d%s, not '%s'",
				 GAME_MAX_FIRST_LEVEL, game->levels ? " or a file" : "", level);
	level_set_load_file(&headless->levels, game, level, print_problem, stderr);
	if (headless->levels.count > 0)
		return CLI_OK;
	level_set_free(&headless->levels);
	return cli_error(CLI_FAILED, "%s is not a level of %s", level, game->name);
}

enum cli_status
headless_open(struct headless *headless, const struct cli_arguments *arguments,
	      const struct game *game)
{
	const struct game_settings *chosen = &headless->settings.games[registry_find(game->name)];
	enum cli_status status = read_settings(&headless->settings, arguments);
	int64_t first_level = 0;

	headless->arguments = arguments;
	if (status == CLI_OK)
		status = offscreen_open(&headless->canvas, arguments,
					headless->settings.display.rotate);
	if (status == CLI_OK)
		status = load_levels(headless, game, chosen, &first_level);
	if (status != CLI_OK)
		return status;
	headless->setup = level_set_setup(&headless->levels, game, arguments->seed, 0);
	headless->setup.first_level = (int32_t)first_level;
	memcpy(headless->setup.options, chosen->options, sizeof(chosen->options));
	return CLI_OK;
}

static enum cli_status
cannot_write(const char *path, const char *cause)
{
	return cli_error(CLI_FAILED, "cannot write %s: %s", path, cause);
}

enum cli_status
headless_begin(struct headless *headless, const struct match *match)
{
	const struct cli_arguments *arguments = headless->arguments;

	if (arguments->wav && !(headless->wav = wav_create(arguments->wav)))
		return cannot_write(arguments->wav, strerror(errno));
	if (arguments->record && !(headless->record_file = fopen(arguments->record, "wbe")))
		return cannot_write(arguments->record, strerror(errno));
	if (headless->record_file)
		recording_begin(&headless->recording, headless->record_file, match);
	return CLI_OK;
}

static void
draw(const struct headless *headless, const struct match *match)
{
	match_draw(match, &headless->canvas);
	hud_draw(&(struct hud){ .safe = headless->canvas.bounds }, match, &headless->canvas);
}

void
headless_add_tick(struct headless *headless, const struct match *match,
		  const struct game_input inputs[GAME_SEATS], const struct sound_events *sounds)
{
	headless->ticks++;
	if (headless->record_file)
		recording_add(&headless->recording, inputs);
	if (headless->arguments->given & CLI_SIZE)
		draw(headless, match);
	if (headless->wav) {
		struct audio_frame frame = {
			.volume = (uint8_t)headless->settings.audio.volume,
			.music_cut = (uint8_t)(100 - headless->settings.audio.music_volume)
		};

		match_audio(match, sounds, &frame);
		wav_add_tick(headless->wav, &frame, INT64_C(1000000000) / GAME_HZ);
	}
}

static void
print_result(const struct headless *headless, const struct match *match)
{
	const struct game_core *core = &match->state.core;

	printf("{\"game\": \"%s\", \"ticks\": %d, \"score\": [", match->game->name,
	       headless->ticks);
	for (int32_t seat = 0; match->setup.seats >> seat; seat++)
		printf("%s%u", seat ? ", " : "", core->seats[seat].score);
	printf("], \"level\": %u, \"over\": %s, \"hash\": \"%016" PRIx64 "\"}\n", core->level,
	       core->phase != GAME_PLAYING ? "true" : "false", match_hash(match));
}

enum cli_status
headless_close(struct headless *headless, const struct match *match, enum cli_status status)
{
	const struct cli_arguments *arguments = headless->arguments;

	if (headless->wav && !wav_close(headless->wav))
		status = cannot_write(arguments->wav, strerror(errno));
	if (headless->record_file) {
		recording_finish(&headless->recording, match);
		if (ferror(headless->record_file) | fclose(headless->record_file))
			status = cannot_write(arguments->record, strerror(errno));
	}
	if (status == CLI_OK && arguments->shot) {
		draw(headless, match);

		const char *cause = offscreen_save(&headless->canvas, arguments->shot);

		if (cause)
			status = cannot_write(arguments->shot, cause);
	}
	if (status == CLI_OK)
		print_result(headless, match);
	level_set_free(&headless->levels);
	return status;
}
