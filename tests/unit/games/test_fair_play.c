/* What every game owes a stranger, held against players who play as people do. */
#include <stdlib.h>

#include "games/kit/core.h"
#include "games/registry.h"
#include "tests/unit/games/rig.h"

#define GAME_TEST(name) static void name(void **fixture)
#define MEDIAN_OF 5
#define LONG_ENOUGH SECONDS(600)

GAME_TEST(nobody_is_out_in_the_first_30_seconds)
{
	const struct game *game = *fixture;

	for (enum persona_kind kind = 0; kind < PERSONA_KINDS && persona_name(game, kind); kind++) {
		for (int32_t seed = 1; seed <= testing_count(3, 60); seed++) {
			struct game_setup setup =
				level_set_setup(&levels, game, (uint32_t)seed,
						seed % 2 ? 1 : (1u << game->max_players) - 1);

			setup.options[OPTION_DIFFICULTY] = seed % 3;
			setup.options[OPTION_LIVES] = game->options[OPTION_LIVES].low;
			match_start(&match, game, &setup, BOT_NOVICE);
			persona_play(&match, kind, GAME_GRACE_TICKS - 1);
			if (match.state.core.phase != GAME_PLAYING ||
			    core_player_count(&match.state.core) != __builtin_popcount(setup.seats))
				fail_msg("%s is out on seed %d", persona_name(game, kind), seed);
		}
	}
}

static int
by_size(const void *one, const void *other)
{
	return *(const int32_t *)one - *(const int32_t *)other;
}

static int32_t
median_score(const struct game *game, enum persona_kind kind)
{
	int32_t scores[MEDIAN_OF];

	for (int32_t i = 0; i < MEDIAN_OF; i++)
		scores[i] = (int32_t)play_credit(game, kind, (uint32_t)i + 1, LONG_ENOUGH);
	qsort(scores, MEDIAN_OF, sizeof(*scores), by_size);
	return scores[MEDIAN_OF / 2];
}

GAME_TEST(no_trick_outscores_a_novice_and_doing_nothing_earns_no_grade)
{
	const struct game *game = *fixture;
	const int32_t novice = median_score(game, PERSONA_NOVICE);

	assert_in_range(median_score(game, PERSONA_MASHER), 0, novice - 1);
	assert_in_range(median_score(game, PERSONA_IDLE), 0,
			int_min(novice, (int32_t)game->marks[0]) - 1);
	for (enum persona_kind kind = PERSONA_TRICK;
	     kind < PERSONA_KINDS && persona_name(game, kind); kind++)
		assert_in_range(median_score(game, kind), 0, novice - 1);
	for (int32_t i = 1; i < GAME_MARKS; i++)
		assert_true(game->marks[i] > game->marks[i - 1]);
}

GAME_TEST(each_demo_starts_at_its_level_and_lasts_its_page)
{
	const struct game *game = *fixture;

	for (int32_t i = 0; i < GAME_MAX_DEMOS && game->demos[i].players > 0; i++) {
		struct game_setup setup =
			level_set_setup(&levels, game, 1, (1u << game->demos[i].players) - 1);

		assert_in_range(game->demos[i].players, 1, game->max_players);
		setup.first_level = game->demos[i].level;
		match_start(&match, game, &setup, BOT_EXPERT);
		assert_int_equal(match.state.core.level, game->demos[i].level);
		persona_play(&match, PERSONA_EXPERT, SECONDS(20));
		assert_int_equal(match.state.core.phase, GAME_PLAYING);
	}
}

GAME_TEST(it_starts_at_any_level_even_with_one_level_of_the_operators)
{
	const struct game *game = *fixture;
	const struct level_set one = { .levels = levels.levels, .count = levels.count > 0 };

	for (int32_t level = GAME_MAX_FIRST_LEVEL; level > 0;
	     level -= level > 34 ? 27 : testing_count(3, 1)) {
		struct game_setup setup = level_set_setup(level % 2 ? &one : &levels, game, 1, 1);

		setup.first_level = level;
		match_start(&match, game, &setup, BOT_EXPERT);
		persona_play(&match, PERSONA_EXPERT, SECONDS(5));
		assert_int_equal(match.state.core.ticks, SECONDS(5));
	}
}

int
main(void)
{
	const char *only = getenv("GAME");
	int failures = 0;

	for (int32_t i = 0; i < registry_count(); i++) {
		const struct game *game = registry_game(i);
		void *fixture = (void *)(uintptr_t)game;
		const struct CMUnitTest tests[] = {
			cmocka_unit_test_prestate(nobody_is_out_in_the_first_30_seconds, fixture),
			cmocka_unit_test_prestate(
				no_trick_outscores_a_novice_and_doing_nothing_earns_no_grade,
				fixture),
			cmocka_unit_test_prestate(each_demo_starts_at_its_level_and_lasts_its_page,
						  fixture),
			cmocka_unit_test_prestate(
				it_starts_at_any_level_even_with_one_level_of_the_operators,
				fixture),
		};

		/* A game that sets no marks makes none of these promises. */
		if (game->marks[0] == 0 || (only && strcmp(only, game->name) != 0))
			continue;
		printf("%s\n", game->name);
		level_set_load(&levels, game, nullptr, nullptr, nullptr);
		failures += cmocka_run_group_tests_name(game->name, tests, nullptr, nullptr);
		level_set_free(&levels);
	}
	return failures != 0;
}
