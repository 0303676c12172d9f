#include <string.h>
#include <strings.h>

#include "base/maths.h"
#include "cli/autoplay_linked.h"
#include "cli/headless.h"
#include "play/persona.h"

static enum cli_status
unknown_game(const char *name)
{
	char names[256] = "";

	for (int32_t i = 0; i < registry_count(); i++) {
		const size_t used = strlen(names);

		snprintf(names + used, sizeof(names) - used, "%s%s", i ? ", " : "",
			 registry_game(i)->name);
	}
	return cli_error(CLI_USAGE, "unknown game '%s'; the games are %s", name, names);
}

static enum cli_status
find_persona(const struct game *game, const char *skill, enum persona_kind *kind)
{
	char names[256] = "";

	for (*kind = 0; *kind < PERSONA_KINDS && persona_name(game, *kind); ++*kind) {
		const size_t used = strlen(names);

		if (!skill || strcasecmp(skill, persona_name(game, *kind)) == 0)
			return CLI_OK;
		snprintf(names + used, sizeof(names) - used, "%s%s", used ? ", " : "",
			 persona_name(game, *kind));
	}
	return cli_error(CLI_USAGE, "unknown --skill '%s'; the skills are %s", skill, names);
}

static void
play(struct headless *headless, struct match *match, enum persona_kind kind)
{
	const int32_t limit = int_min(headless->arguments->ticks, RECORDING_MAX_TICKS);
	struct persona personas[GAME_SEATS];

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		persona_sit(&personas[seat], match, seat, kind);
	while (headless->ticks < limit && match->state.core.phase == GAME_PLAYING) {
		struct game_input inputs[GAME_SEATS] = {};
		struct sound_events sounds;

		for (int32_t seat = 0; seat < headless->arguments->players; seat++)
			inputs[seat] = persona_input(&personas[seat], match, seat);
		match_tick(match, inputs, &sounds);
		headless_add_tick(headless, match, inputs, &sounds);
	}
}

static enum cli_status
autoplay_run(const struct cli_arguments *arguments)
{
	static struct headless headless;
	static struct match match;
	const int32_t index = registry_find(arguments->operand);

	if (index < 0)
		return unknown_game(arguments->operand);

	const struct game *game = registry_game(index);

	if (arguments->players > game->max_players)
		return cli_error(CLI_USAGE, "--players is at most %d for %s", game->max_players,
				 game->name);

	enum persona_kind kind;
	enum cli_status status = find_persona(game, arguments->skill, &kind);

	if (status == CLI_OK && (arguments->given & CLI_LINKED) &&
	    (kind > PERSONA_EXPERT || arguments->level))
		return cli_error(CLI_USAGE,
				 "--linked takes only a novice or an expert, and no --level");
	if (status == CLI_OK)
		status = headless_open(&headless, arguments, game);
	if (status != CLI_OK)
		return status;
	if (arguments->given & CLI_LINKED)
		return autoplay_linked(&headless, game,
				       kind == PERSONA_EXPERT ? BOT_EXPERT : BOT_NOVICE);
	headless.setup.seats = (1u << arguments->players) - 1;
	match_start(&match, game, &headless.setup, BOT_NOVICE);
	status = headless_begin(&headless, &match);
	if (status == CLI_OK)
		play(&headless, &match, kind);
	return headless_close(&headless, &match, status);
}

const struct command autoplay_command = {
	.name = "autoplay",
	.operand = "GAME",
	.summary = "Let bots play one credit",
	.details =
		"It plays for an hour at most unless --ticks is given, and ends with one line of JSON.\n"
		"With --size, every frame is drawn.",
	.options = CLI_SKILL | CLI_SEED | CLI_PLAYERS | CLI_TICKS | CLI_SIZE | CLI_SHOT | CLI_WAV |
		   CLI_RECORD | CLI_LINKED | CLI_LEVEL,
	.run = autoplay_run,
};
