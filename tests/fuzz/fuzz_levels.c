/* Every game reads the text, and any that takes it for a level must be able to play and draw it. */
#include "tests/fuzz/fuzz.h"

#include "games/registry.h"
#include "play/level_set.h"
#include "play/match.h"

#define PLAYED_TICKS 200

static void
play_first_level(const struct game *game, const struct level_set *levels)
{
	static struct match match;
	static uint32_t pixels[GAME_FIELD * GAME_FIELD];
	const struct canvas canvas = canvas_wrap(pixels, GAME_FIELD, GAME_FIELD);
	const struct game_setup setup = level_set_setup(levels, game, 1, 1);

	match_start(&match, game, &setup, BOT_EXPERT);
	for (int32_t tick = 0; tick < PLAYED_TICKS; tick++)
		match_tick_bots(&match, nullptr);
	match_draw(&match, &canvas);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	for (int32_t i = 0; i < registry_count(); i++) {
		const struct game *game = registry_game(i);
		struct level_reader reader;

		if (!game->levels)
			continue;

		struct level_set one = { .levels = malloc(game->levels->level_size),
					 .count = 1,
					 .built_in_count = 1 };

		if (level_parse(game->levels, (const char *)data, size, &reader, one.levels))
			play_first_level(game, &one);
		else
			REQUIRE(reader.error_line >= 1 && reader.error[0]);
		level_set_free(&one);
	}
	return 0;
}
