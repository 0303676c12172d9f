/*
 * A match played with no cabinet round it, as autoplay and replay do: the settings and levels that
 * go in, and the frames, sound, recording and closing JSON line that come out.
 */
#pragma once

#include "cli/command.h"
#include "config/settings.h"
#include "play/level_set.h"
#include "play/recording.h"

struct showing {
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

/* Reads the settings and the game's levels. After CLI_OK, showing_close() must follow. */
enum cli_status showing_open(struct showing *showing, const struct cli_arguments *arguments,
			     const struct game *game);
/* Opens the output files for a match that has just started. */
enum cli_status showing_begin(struct showing *showing, const struct match *match);
/* Call it after each tick of the match. */
void showing_add_tick(struct showing *showing, const struct match *match,
		      const struct game_input inputs[GAME_SEATS],
		      const struct sound_events *sounds);
/* Finishes the files. If they and `status` are fine, prints the closing line. */
enum cli_status showing_close(struct showing *showing, const struct match *match,
			      enum cli_status status);
