/* Any recording is refused with a cause or plays, which also gives the games arbitrary input. */
#include "tests/fuzz/fuzz.h"

#include "games/registry.h"
#include "play/level_set.h"
#include "play/recording.h"

#define PLAYED_TICKS 1500

static void
play(struct recording *recording)
{
	static struct level_set sets[REGISTRY_MAX_GAMES];
	static struct match match;
	struct level_set *levels = &sets[registry_find(recording->game->name)];
	struct game_input inputs[GAME_SEATS];

	if (!levels->levels)
		level_set_load(levels, recording->game, nullptr, nullptr, nullptr);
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
	if (recording_open(&recording, file))
		play(&recording);
	else
		REQUIRE(recording.error[0]);
	fclose(file);
	return 0;
}
