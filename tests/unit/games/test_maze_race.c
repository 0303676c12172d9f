/* What makes Maze a race: the wraith, the beams, the gems, the medals and the ending. */
#include "tests/unit/games/maze_rig.h"

#define CORRIDOR "time 100\ngold 10\nmap\n0.0.0S0.0.0.0.0.0.0P\n"

static void
meet_wraith(void)
{
	begin(CORRIDOR);
	HOLD(MAZE_WRAITH_REST, 0);
	assert_int_equal(state->wraith.rest, 0);
}

static void
wait_to_be_caught(void)
{
	state->player.heading += DEGREES(180);
	for (int32_t ticks = 0; !heard(MAZE_SOUND_CAUGHT); ticks++) {
		assert_true(ticks < SECONDS(5));
		HOLD(1, 0);
	}
}

TEST(the_wraith_keeps_still_while_faced_and_takes_time_from_behind)
{
	meet_wraith();

	const struct maze_vector place = state->wraith.position;

	HOLD(SECONDS(5), 0);
	assert_memory_equal(&place, &state->wraith.position, sizeof(place));

	const int32_t deadline = state->clock + (int32_t)state->core.ticks;

	wait_to_be_caught();
	assert_int_equal(state->clock + (int32_t)state->core.ticks, deadline - MAZE_FALL_COST);
	assert_int_equal(state->wraith.rest, MAZE_WRAITH_REST);
}

TEST(its_touch_is_free_early_in_a_credit)
{
	meet_wraith();
	state->core.seats[0].age = 0;

	const int32_t deadline = state->clock + (int32_t)state->core.ticks;

	wait_to_be_caught();
	assert_int_equal(state->clock + (int32_t)state->core.ticks, deadline);
}

TEST(running_at_it_scatters_it_and_scores_nothing)
{
	meet_wraith();
	HOLD(70, .buttons = BUTTON_UP);
	assert_true(state->wraith.rest > 0 && !state->wraith.sting);
	assert_int_equal(state->core.seats[0].score, 0);
}

TEST(the_arrow_shuns_a_beam_and_a_step_aside_falls_off_it)
{
	begin("map\n0S>_>_0.0P\n0.....0.\n0.0.0.0.\n");
	assert_int_equal(level.cells[0].next[MAZE_PORTAL_GOAL], MAZE_MAP_SIDE);
	assert_int_equal(level.cells[0].quick[MAZE_PORTAL_GOAL], 1);
	state->player.heading = 0;
	HOLD(40, .buttons = BUTTON_UP);
	assert_true(state->player.body.grounded);
	assert_int_equal(maze_way_heading(&level, state), 0);
	HOLD(14, .buttons = BUTTON_B | BUTTON_LEFT);
	HOLD(70, 0);
	assert_int_equal(state->phase, MAZE_FALLING);
}

/* Over a few seeds, without the detours for gems. */
static int32_t
experts_ticks(void)
{
	int32_t ticks = 0;

	for (uint32_t seed = 1; seed <= 6; seed++) {
		const struct game_setup setup = level_set_setup(
			&(struct level_set){ &level, 1, 1, 0 }, &maze_game, seed, 1);

		match_start(&match, &maze_game, &setup, BOT_EXPERT);
		memset(state->gems, 0xff, sizeof(state->gems));
		while (state->phase != MAZE_WARPING && state->core.phase == GAME_PLAYING)
			match_tick_bots(&match, nullptr);
		assert_int_equal(state->phase, MAZE_WARPING);
		ticks += state->level_ticks;
	}
	return ticks;
}

TEST(every_level_after_the_first_has_a_short_cut_and_gold_within_reach)
{
	for (int32_t i = 1; i < BUILT_IN_LEVELS; i++) {
		assert_true(parses(maze_level_format.built_in[i].text));

		const int32_t daring = experts_ticks();

		for (struct maze_cell *cell = level.cells; cell < level.cells + MAZE_CELLS; cell++)
			memcpy(cell->quick, cell->next, sizeof(cell->next));

		const int32_t safe = experts_ticks();

		assert_in_range(daring, 0, safe - 1);
		assert_int_equal(maze_medal_for(&level, daring / 6), MEDAL_GOLD);
	}
}

TEST(the_seed_and_the_level_alone_place_the_gems_and_the_platforms)
{
	static struct maze_state direct;

	start_game(&maze_game, 1, 1, BOT_NOVICE, DIFFICULTY_NORMAL);
	match.setup.first_level = 2;

	struct game_setup setup = match.setup;

	core_start(&maze_game, &setup, &direct);
	while (state->core.level < 2)
		match_tick_bots(&match, nullptr);
	assert_memory_equal(direct.gems, state->gems, sizeof(direct.gems));
	assert_int_equal(direct.moment.ticks, state->moment.ticks);
	setup.seed++;
	core_start(&maze_game, &setup, &direct);
	assert_memory_not_equal(direct.gems, state->gems, sizeof(direct.gems));
	assert_int_not_equal(direct.moment.ticks, state->moment.ticks);
}

TEST(a_gem_scores_once_and_sends_the_wraith_away)
{
	begin("map\n0S0o0.0$0P\n");
	assert_true(maze_gem_in(state, 2));
	HOLD(60, .buttons = BUTTON_UP);
	assert_int_equal(state->core.seats[0].score, MAZE_COIN_POINTS + MAZE_GEM_POINTS);
	assert_true(state->wraith.rest > MAZE_WRAITH_REST - 20);
}

TEST(a_slower_time_earns_a_lesser_medal)
{
	static const int32_t waits[MEDAL_KINDS] = {
		[MEDAL_NONE] = 17, [MEDAL_BRONZE] = 15, [MEDAL_SILVER] = 10, [MEDAL_GOLD] = 6
	};

	for (int32_t medal = 0; medal < MEDAL_KINDS; medal++) {
		begin(CORRIDOR);
		HOLD(SECONDS(waits[medal]), 0);
		HOLD(SECONDS(4), .buttons = BUTTON_UP);
		assert_int_equal(state->medals[medal], 1);
	}
}

TEST(the_expert_wins_in_10_to_20_minutes_with_a_score_that_follows_the_seed)
{
	const uint32_t first = play_credit(&maze_game, PERSONA_EXPERT, 1, SECONDS(1200));

	assert_int_not_equal(play_credit(&maze_game, PERSONA_EXPERT, 2, SECONDS(1200)), first);
	assert_int_equal(state->core.phase, GAME_FINISHED);
	assert_true(state->core.seats[0].won && state->core.ticks > SECONDS(600));
}

TEST(a_long_credit_ends_at_the_next_portal_however_many_levels_remain)
{
	begin(CORRIDOR);
	state->credit_ticks = MAZE_LONGEST_CREDIT;
	HOLD(SECONDS(4) + MAZE_WARP_TICKS + MAZE_ENDING_TICKS, .buttons = BUTTON_UP);
	assert_int_equal(state->core.phase, GAME_FINISHED);
}

TEST(a_novice_lasts_90_to_180_seconds_even_with_50_ms_of_lag)
{
	for (int32_t lagging = 0; lagging < 2; lagging++) {
		uint32_t ticks = 0;

		for (uint32_t seed = 1; seed <= 5; seed++) {
			play_credit(&maze_game, lagging ? PERSONA_LAG_50 : PERSONA_NOVICE, seed,
				    SECONDS(600));
			ticks += state->core.ticks;
		}
		assert_in_range(ticks / 5, SECONDS(90), SECONDS(180));
	}
}

TEST(the_ghost_shows_only_on_the_same_level)
{
	static struct maze_state ghost;

	begin(CORRIDOR);
	ghost = *state;
	ghost.player.body.position.x += FIXED(5);
	assert_true(ghost_shows(&ghost));
	ghost.core.level++;
	assert_false(ghost_shows(&ghost));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_wraith_keeps_still_while_faced_and_takes_time_from_behind),
		cmocka_unit_test(its_touch_is_free_early_in_a_credit),
		cmocka_unit_test(running_at_it_scatters_it_and_scores_nothing),
		cmocka_unit_test(the_arrow_shuns_a_beam_and_a_step_aside_falls_off_it),
		cmocka_unit_test(every_level_after_the_first_has_a_short_cut_and_gold_within_reach),
		cmocka_unit_test(the_seed_and_the_level_alone_place_the_gems_and_the_platforms),
		cmocka_unit_test(a_gem_scores_once_and_sends_the_wraith_away),
		cmocka_unit_test(a_slower_time_earns_a_lesser_medal),
		cmocka_unit_test(
			the_expert_wins_in_10_to_20_minutes_with_a_score_that_follows_the_seed),
		cmocka_unit_test(a_long_credit_ends_at_the_next_portal_however_many_levels_remain),
		cmocka_unit_test(a_novice_lasts_90_to_180_seconds_even_with_50_ms_of_lag),
		cmocka_unit_test(the_ghost_shows_only_on_the_same_level),
	};

	level_set_load(&levels, &maze_game, nullptr, nullptr, nullptr);
	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
