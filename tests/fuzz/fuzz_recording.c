/*
 * Any recording is refused with a cause or plays, which also gives the games arbitrary input. What
 * is refused is played as a ghost's tape, which has no wrong form.
 */
#include "tests/fuzz/fuzz.h"

#include <string.h>
#include <sys/param.h>

#include "games/registry.h"
#include "play/level_set.h"
#include "play/recording.h"
#include "play/tape.h"

#define PLAYED_TICKS 1500

static struct match match;

static const struct level_set *
levels_of(const struct game *game)
{
	static struct level_set sets[REGISTRY_MAX_GAMES];
	struct level_set *levels = &sets[registry_find(game->name)];

	if (!levels->levels)
		level_set_load(levels, game, nullptr, nullptr, nullptr);
	return levels;
}

static void
play_tape(const struct game *game, const uint8_t *data, size_t size)
{
	static struct tape tape;
	const struct game_setup setup = level_set_setup(levels_of(game), game, 1, 1);
	struct tape_reader reader = {};

	tape.length = MIN(size, sizeof(tape.bytes));
	memcpy(tape.bytes, data, tape.length);
	match_start(&match, game, &setup, BOT_NOVICE);
	for (int32_t tick = 0; tick < PLAYED_TICKS && tape_next(&tape, &reader); tick++)
		match_tick(&match, (struct game_input[GAME_SEATS]){ reader.input }, nullptr);
}

static void
play(struct recording *recording)
{
	const struct level_set *levels = levels_of(recording->game);
	struct game_input inputs[GAME_SEATS];

	recording->setup.levels = levels->levels;
	recording->setup.level_count = recording->setup.built_in_level_count = levels->count;
	match_start(&match, recording->game, &recording->setup, BOT_NOVICE);
	while (recording->ticks < PLAYED_TICKS && recording_next(recording, inputs))
		match_tick(&match, inputs, nullptr);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	FILE *file = fmemopen(nullptr, size + 1, "w+");
	struct recording recording;

	fwrite(data, 1, size, file);
	rewind(file);
	if (recording_open(&recording, file)) {
		play(&recording);
	} else {
		const struct game *game = registry_game((int32_t)size % registry_count());

		REQUIRE(recording.error[0]);
		if (game->draw_with_ghost)
			play_tape(game, data, size);
	}
	fclose(file);
	return 0;
}
