/* The berry, teams, who stays in a match, and how players of different kinds fare. */
#include "tests/unit/games/bugs_rig.h"

static void
age_credits(void)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		state->core.seats[seat].age = SECONDS(100);
}

/* Gives the round to a side, and goes on to what follows it. */
static void
award_round(int32_t side)
{
	age_credits();
	state->berries[side] = (uint8_t)bugs_berries_to_win(state);
	run(SECONDS(5), IDLE);
}

static int32_t
ticks_to_carry_home(int32_t brood)
{
	int32_t ticks = 0;

	start_bare(1);
	state->bugs[0].at = BUGS_MIDDLE;
	while (state->colonies[0].count < brood)
		put(0, AT(120, 20 * state->colonies[0].count + 120), 0);
	state->berry.wait = 1;
	for (; state->berries[0] == 0 && ticks < SECONDS(60); ticks++)
		run(1, IDLE);
	return ticks;
}

TEST(a_berry_carried_home_makes_a_giant_and_a_large_colony_carries_faster)
{
	assert_in_range(ticks_to_carry_home(1), SECONDS(25), SECONDS(30));
	assert_true(state->bugs[0].giant);
	assert_true(state->berry.wait > 0);
	assert_in_range(ticks_to_carry_home(5), SECONDS(5), SECONDS(6));
}

TEST(an_enemy_stops_the_carrier_which_drops_the_berry_if_it_falls)
{
	start_bare(1);

	struct bugs_bug *carrier = put(0, BUGS_MIDDLE, 0);

	state->berry.wait = 1;
	run(2, IDLE);
	assert_ptr_equal(&state->bugs[state->berry.carrier], carrier);
	assert_int_equal(bugs_nearest_free(state, 0, BUGS_MIDDLE), 0);
	carrier->hp = 1;
	put(1, AT(135, BUGS_MIDDLE_Y), 180);
	run(SECONDS(1), IDLE);
	assert_false(bugs_alive(carrier));
	assert_true(bugs_berry_lies_free(state));
	assert_true(bugs_within(state->berry.at, BUGS_MIDDLE, FIXED(8)));
}

TEST(the_berry_gets_from_the_middle_to_every_nest_of_every_map)
{
	for (int32_t trial = 0; trial < levels.count * GAME_SEATS; trial++) {
		const int32_t seat = trial % GAME_SEATS, carrier = seat * BUGS_CAP;

		start((uint32_t)trial, ALL_SEATS, BOT_NOVICE, 1 + trial / GAME_SEATS);
		state->phase = ROUND_FIGHT;
		state->berry.wait = 1;
		bugs_berry_tick(&play);
		memset(state->bugs, 0, sizeof(state->bugs));
		state->colonies[seat].count = 2;
		put(seat, state->berry.at, 0);
		for (int32_t ticks = 0; state->berries[seat] == 0; ticks++) {
			bugs_bug_tick(&play, carrier);
			bugs_collide(&play);
			bugs_berry_tick(&play);
			assert_true(ticks < SECONDS(30));
		}
	}
}

TEST(a_player_who_is_wiped_out_loses_a_berry_and_always_hatches_again)
{
	start(1, 1, BOT_NOVICE, 1);
	run(BUGS_READY_TICKS, IDLE);
	age_credits();
	for (int32_t time = 0; time < 3; time++) {
		state->berries[0] = 2;
		wipe_out(0);
		wipe_out(1);
		run(BUGS_REHATCH_TICKS + 20, IDLE);
		assert_int_equal(state->berries[0], 1);
		assert_true(core_playing(&state->core, 0) && state->colonies[0].count >= 2);
		assert_int_equal(state->colonies[1].count > 0, time == 0);
	}
}

TEST(team_mates_do_not_fight_and_win_together)
{
	start_bare(1);
	state->match.teams = 1;

	const struct bugs_bug *beetle = put(0, AT(112, 120), 0),
			      *mantis = put(2, AT(126, 120), 180);

	feed(beetle, FOOD_ACORN);
	run(SECONDS(2), IDLE);
	assert_int_equal(beetle->hp + mantis->hp, 200);
	award_round(0);
	assert_int_equal(state->core.phase, GAME_FINISHED);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		assert_int_equal(state->core.seats[seat].won, seat % 2 == 0);
}

TEST(the_briefing_lets_several_choose_teams_and_one_alone_skip_it)
{
	start_game(&bugs_game, 1, 0x3, BOT_NOVICE, DIFFICULTY_NORMAL);
	assert_false(state->match.teams);
	hold(BUTTON_RIGHT | BUTTON_A, 1);
	assert_true(state->match.teams);
	run(1, TOUCH(60, 190));
	assert_false(state->match.teams);
	hold(BUTTON_RIGHT, BUGS_BRIEFING_TICKS);
	assert_int_equal(state->phase, ROUND_READY);
	assert_int_equal(bugs_sides_left(state), 0x3);
	assert_true(state->core.seats[2].cpu && state->core.seats[3].cpu);

	start_game(&bugs_game, 1, 1, BOT_NOVICE, DIFFICULTY_NORMAL);
	hold(BUTTON_RIGHT, SECONDS(2));
	hold(BUTTON_A, 1);
	assert_int_equal(state->phase, ROUND_READY);
	assert_false(state->match.teams);
}

TEST(rematches_on_one_seed_draw_different_maps)
{
	uint32_t maps = 0;

	for (int32_t fidget = 0; fidget < 12; fidget++) {
		start_game(&bugs_game, 1, 0x3, BOT_NOVICE, DIFFICULTY_NORMAL);
		hold(BUTTON_UP, fidget);
		run(BUGS_BRIEFING_TICKS, IDLE);
		maps |= 1U << state->match.map_shift;
	}
	assert_true(__builtin_popcount(maps) >= 4);
}

TEST(in_sudden_death_each_berry_makes_a_giant_and_nobody_hatches_again)
{
	start_bare(1);
	put(0, BUGS_MIDDLE, 0);
	state->berries[0] = 2;
	state->core.gauges[0] = 1;
	run(SECONDS(1), IDLE);
	assert_true(state->bugs[0].giant && state->bugs[1].giant);
	wipe_out(1);
	assert_int_equal(bugs_sides_left(state), 0xd);
}

TEST(a_win_climbs_a_loss_costs_a_life_and_a_continue_repeats_the_round)
{
	start(1, 1, BOT_NOVICE, 1);
	award_round(0);
	assert_int_equal(state->core.level, 2);
	assert_int_equal(state->core.seats[0].score, 2000 + 250 + 180 * 20);
	award_round(0);
	assert_int_equal(state->core.seats[0].lives, 2);
	award_round(1);
	assert_int_equal(state->core.phase, GAME_PLAYING);
	award_round(1);
	assert_int_equal(state->core.phase, GAME_OVER);
	run(1, (struct game_input){ .flags = INPUT_CONTINUE });
	assert_int_equal(state->core.level, 3);
	assert_int_equal(state->core.seats[0].lives, 1);
	assert_int_equal(bugs_sides_left(state), ALL_SEATS);
}

TEST(who_joins_late_in_a_round_gets_the_next_one)
{
	for (uint32_t seats = 0x2; seats <= 0x6; seats += 0x4) {
		start(1, seats, BOT_NOVICE, 1);
		age_credits();
		state->phase = ROUND_SUDDEN_DEATH;
		wipe_out(0);
		run(1, (struct game_input){ .flags = INPUT_JOIN });
		assert_int_equal(state->colonies[0].count, 0);
		for (int32_t seat = 2; seat < GAME_SEATS; seat++)
			wipe_out(seat);
		run(SECONDS(5), IDLE);
		assert_int_equal(state->core.phase, GAME_PLAYING);
		assert_true(core_playing(&state->core, 0));
		assert_int_equal(state->colonies[0].count, 1);
	}
}

TEST(the_top_of_the_ladder_is_a_parade_and_then_the_end)
{
	start(1, 1, BOT_NOVICE, BUGS_LADDER);
	award_round(0);
	assert_int_equal(state->phase, ROUND_PARADE);
	assert_int_equal(state->core.phase, GAME_PLAYING);
	run(SECONDS(11), IDLE);
	assert_int_equal(state->core.phase, GAME_FINISHED);
	assert_true(state->core.seats[0].won);
}

TEST(four_novices_all_play_to_the_end_and_see_giants)
{
	for (int32_t seed = 0; seed < testing_count(4, 200); seed++) {
		bool giant = false;

		start_game(&bugs_game, (uint32_t)seed, ALL_SEATS, BOT_NOVICE, DIFFICULTY_NORMAL);
		state->match.teams = seed % 2 == 0;
		while (state->core.phase == GAME_PLAYING) {
			match_tick_bots(&match, &sounds);
			giant |= heard(BUGS_SOUND_GIANT);
			assert_int_equal(core_player_count(&state->core), GAME_SEATS);
		}
		assert_true(giant);
		assert_in_range(state->core.ticks, SECONDS(60), SECONDS(300));
	}
}

TEST(the_expert_is_done_within_40_minutes_and_can_reach_the_top)
{
	int32_t championships = 0;

	for (int32_t seed = 1; seed <= testing_count(3, 30); seed++) {
		play_credit(&bugs_game, PERSONA_EXPERT, (uint32_t)seed, SECONDS(40 * 60));
		assert_int_not_equal(state->core.phase, GAME_PLAYING);
		championships += state->core.seats[0].won;
	}
	assert_true(championships > 0);
}

TEST(a_slow_screen_costs_a_novice_less_than_half_the_score)
{
	uint32_t prompt = 0, lagging = 0;

	for (int32_t seed = 1; seed <= testing_count(8, 100); seed++) {
		prompt += play_credit(&bugs_game, PERSONA_NOVICE, (uint32_t)seed, SECONDS(60));
		lagging += play_credit(&bugs_game, PERSONA_LAG_100, (uint32_t)seed, SECONDS(60));
	}
	assert_true(2 * lagging > prompt);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			a_berry_carried_home_makes_a_giant_and_a_large_colony_carries_faster),
		cmocka_unit_test(an_enemy_stops_the_carrier_which_drops_the_berry_if_it_falls),
		cmocka_unit_test(the_berry_gets_from_the_middle_to_every_nest_of_every_map),
		cmocka_unit_test(a_player_who_is_wiped_out_loses_a_berry_and_always_hatches_again),
		cmocka_unit_test(team_mates_do_not_fight_and_win_together),
		cmocka_unit_test(the_briefing_lets_several_choose_teams_and_one_alone_skip_it),
		cmocka_unit_test(rematches_on_one_seed_draw_different_maps),
		cmocka_unit_test(in_sudden_death_each_berry_makes_a_giant_and_nobody_hatches_again),
		cmocka_unit_test(a_win_climbs_a_loss_costs_a_life_and_a_continue_repeats_the_round),
		cmocka_unit_test(who_joins_late_in_a_round_gets_the_next_one),
		cmocka_unit_test(the_top_of_the_ladder_is_a_parade_and_then_the_end),
		cmocka_unit_test(four_novices_all_play_to_the_end_and_see_giants),
		cmocka_unit_test(the_expert_is_done_within_40_minutes_and_can_reach_the_top),
		cmocka_unit_test(a_slow_screen_costs_a_novice_less_than_half_the_score),
	};

	level_set_load(&levels, &bugs_game, nullptr, nullptr, nullptr);

	const int failed = cmocka_run_group_tests(tests, nullptr, nullptr);

	level_set_free(&levels);
	return failed;
}
