/*
 * A match played without a cabinet or a display, for autoplay and replay. It reads the settings and
 * levels, and writes the picture, the sound, the recording and the closing line of JSON.
 */
#pragma once

#include "cli/command.h"
#include "config/settings.h"
#include "play/level_set.h"
#include "play/recording.h"

struct headless {
	const struct cli_arguments *arguments;
	struct settings settings;
	struct level_set levels;
	struct game_setup setup; /* from the settings, with no seats yet */
	struct canvas canvas;
	struct wav *wav;
	FILE *record_file;
	struct recording recording;
	int32_t ticks;
};

/* Reads the settings and the game's levels. After CLI_OK, headless_close() must follow. */
enum cli_status headless_open(struct headless *headless, const struct cli_arguments *arguments,
			      const struct game *game);
/* Opens the output files for a match that has just started. */
enum cli_status headless_begin(struct headless *headless, const struct match *match);
/* Call it after each tick of the match. */
void headless_add_tick(struct headless *headless, const struct match *match,
		       const struct game_input inputs[GAME_SEATS],
		       const struct sound_events *sounds);
/* Finishes the files. If they and `status` are fine, prints the closing line. */
enum cli_status headless_close(struct headless *headless, const struct match *match,
			       enum cli_status status);
