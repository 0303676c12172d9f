#include "tests/unit/games/rig.h"

#include "games/box/box.h"

static struct box_state *const state = (struct box_state *)&match.state;

static struct box_player *
begin(void)
{
	start_game(&box_game, 1, 1, BOT_NOVICE, DIFFICULTY_NORMAL);
	end_grace();
	state->next_hazard = INT32_MAX;
	state->players[0].shield = 0;
	for (int32_t i = 0; i < BOX_GEMS; i++)
		state->gems[i].x = -FIXED(100);
	return &state->players[0];
}

static void
put_mine(int32_t x, int32_t y, int32_t warning)
{
	state->hazards[0] =
		(struct box_hazard){ .kind = BOX_MINE, .x = x, .y = y, .warning = warning };
}

TEST(the_square_starts_at_the_centre_and_stays_there_untouched)
{
	const struct box_player *player = begin();

	hold(0, 30);
	assert_int_equal(player->x, FIXED(120));
	assert_int_equal(player->y, FIXED(120));
}

TEST(it_moves_at_one_speed_in_all_eight_directions)
{
	for (int32_t way = 0; way < 9; way++) {
		const int32_t x = way % 3 - 1, y = way / 3 - 1;
		const struct box_player *player = begin();

		hold(input_towards(x, y, 0), 20);
		assert_int_equal(int_sign(player->x - FIXED(120)), x);
		assert_int_equal(int_sign(player->y - FIXED(120)), y);
		assert_int_equal(
			fixed_round(vector_length(player->x - FIXED(120), player->y - FIXED(120))),
			x || y ? 35 : 0);
	}
}

TEST(releasing_one_axis_leaves_the_other_moving)
{
	const struct box_player *player = begin();

	hold(BUTTON_RIGHT | BUTTON_DOWN, 5);

	const struct box_player before = *player;

	hold(BUTTON_RIGHT, 4);
	assert_int_equal(player->x, before.x + 4 * BOX_SPEED);
	assert_int_equal(player->y, before.y);
}

TEST(no_part_of_it_leaves_the_field_even_in_a_dash)
{
	const struct box_player *player = begin();
	uint32_t random = random_seeded(7);

	for (int32_t i = 0; i < 200; i++) {
		const uint16_t buttons = (uint16_t)random_below(&random, 2 * BUTTON_A);

		for (int32_t tick = 0; tick < 90; tick++) {
			hold(buttons, 1);
			assert_in_range(player->x, FIXED(BOX_HALF), FIXED(GAME_FIELD - BOX_HALF));
			assert_in_range(player->y, FIXED(BOX_HALF), FIXED(GAME_FIELD - BOX_HALF));
		}
	}
}

TEST(quick_gems_chain_and_a_pause_breaks_the_chain)
{
	const struct box_player *player = begin();
	const int32_t waits[] = { 10, 10, BOX_CHAIN_TICKS, 1 }, scores[] = { 50, 150, 300, 350 };

	for (int32_t i = 0; i < COUNT_OF(waits); i++) {
		state->gems[1] = (struct box_gem){ .x = player->x, .y = player->y };
		hold(0, 1);
		assert_int_equal(state->core.seats[0].score, scores[i]);
		hold(0, waits[i]);
	}
}

TEST(a_hazard_is_harmless_while_announced_and_then_costs_a_life)
{
	const struct box_player *player = begin();

	put_mine(player->x, player->y, BOX_WARNING_TICKS);
	hold(0, BOX_WARNING_TICKS);
	assert_int_equal(player->wrecked, 0);
	hold(0, SECONDS(2));
	assert_int_equal(state->core.seats[0].lives, 2);
}

TEST(a_dash_that_smashes_is_ready_again_and_one_that_misses_must_recharge)
{
	const struct box_player *player = begin();

	put_mine(player->x + FIXED(40), player->y, 0);
	hold(BUTTON_A, 20);
	assert_int_equal(state->hazards[0].kind, BOX_NO_HAZARD);
	assert_int_equal(state->core.seats[0].score, 100);
	assert_int_equal(player->x, FIXED(180));
	for (int32_t dash = 0; dash < 2; dash++) {
		hold(0, 1);
		hold(BUTTON_A | BUTTON_LEFT, 1);
		hold(0, 20);
		assert_int_equal(fixed_round(player->x), 120 - 2 * dash);
	}
	assert_int_equal(player->wrecked, 0);
}

TEST(the_last_gem_of_a_wave_clears_the_swarm)
{
	const struct box_player *player = begin();

	put_mine(FIXED(30), FIXED(30), 0);
	state->gems_to_go = 1;
	state->gems[1] = (struct box_gem){ .x = player->x, .y = player->y };
	hold(0, 1);
	assert_int_equal(state->core.level, 2);
	assert_int_equal(state->hazards[0].kind, BOX_NO_HAZARD);
}

TEST(a_hit_in_the_first_30_seconds_costs_no_life)
{
	const struct box_player *player = begin();

	state->core.seats[0].age = 0;
	put_mine(player->x, player->y, 0);
	hold(0, SECONDS(2));
	assert_int_equal(state->hazards[0].kind, BOX_NO_HAZARD);
	assert_int_equal(state->core.seats[0].lives, 3);
}

TEST(only_a_dash_frees_the_caged_gem_which_scores_triple)
{
	const struct box_player *player = begin();

	state->gems[BOX_CAGED_GEM] = (struct box_gem){ .x = player->x, .y = player->y };
	hold(0, 10);
	assert_int_equal(state->core.seats[0].score, 0);
	assert_non_null(core_prompt(&box_game, &state->core, 0));
	hold(BUTTON_A, 1);
	assert_int_equal(state->core.seats[0].score, 150);
}

TEST(a_beam_reaches_every_corner_and_only_a_dash_gets_through)
{
	for (int32_t dashes = 0; dashes < 2; dashes++) {
		begin();
		state->hazards[0] = (struct box_hazard){
			.kind = BOX_BEAM, .x = FIXED(160), .y = FIXED(200), .speed_x = -FIXED(1)
		};
		hold(dashes ? BUTTON_A | BUTTON_RIGHT : BUTTON_LEFT | BUTTON_UP, SECONDS(4));
		assert_int_equal(state->core.seats[0].lives, 2 + dashes);
	}
}

TEST(a_bomb_bursts_into_four_darts)
{
	int32_t darts = 0;

	begin();
	state->hazards[0] = (struct box_hazard){ .kind = BOX_BOMB, .x = FIXED(60), .y = FIXED(60) };
	hold(0, BOX_FUSE_TICKS + 5);
	for (int32_t i = 0; i < BOX_HAZARDS; i++)
		darts += state->hazards[i].kind == BOX_DART;
	assert_int_equal(darts, 4);
}

TEST(smashes_in_a_wave_that_drags_on_score_nothing)
{
	const struct box_player *player = begin();

	state->wave_ticks = BOX_HURRY_TICKS;
	put_mine(player->x + FIXED(40), player->y, 0);
	hold(BUTTON_A, 20);
	assert_int_equal(state->hazards[0].kind, BOX_NO_HAZARD);
	assert_int_equal(state->core.seats[0].score, 0);
}

TEST(the_expert_meets_each_hazard_in_its_wave_and_wins_within_40_minutes)
{
	static const int32_t waves[BOX_HAZARD_KINDS] = { 1, 1, 2, 4, 7, 10 };
	int32_t met[BOX_HAZARD_KINDS] = {};

	start_game(&box_game, 1, 1, BOT_EXPERT, DIFFICULTY_NORMAL);
	while (state->core.phase == GAME_PLAYING && state->core.ticks < SECONDS(40 * 60)) {
		match_tick_bots(&match, nullptr);
		if (met[state->hazards[0].kind] == 0)
			met[state->hazards[0].kind] = state->core.level;
	}
	assert_memory_equal(met, waves, sizeof(met));
	assert_int_equal(state->core.phase, GAME_FINISHED);
	assert_true(state->core.seats[0].won);
}

TEST(a_slow_screen_costs_a_novice_less_than_half_the_score)
{
	uint32_t prompt = 0, lagging = 0;

	for (int32_t seed = 1; seed <= testing_count(8, 100); seed++) {
		prompt += play_credit(&box_game, PERSONA_NOVICE, (uint32_t)seed, SECONDS(60));
		lagging += play_credit(&box_game, PERSONA_LAG_100, (uint32_t)seed, SECONDS(60));
	}
	assert_true(2 * lagging > prompt);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_square_starts_at_the_centre_and_stays_there_untouched),
		cmocka_unit_test(it_moves_at_one_speed_in_all_eight_directions),
		cmocka_unit_test(releasing_one_axis_leaves_the_other_moving),
		cmocka_unit_test(no_part_of_it_leaves_the_field_even_in_a_dash),
		cmocka_unit_test(quick_gems_chain_and_a_pause_breaks_the_chain),
		cmocka_unit_test(a_hazard_is_harmless_while_announced_and_then_costs_a_life),
		cmocka_unit_test(
			a_dash_that_smashes_is_ready_again_and_one_that_misses_must_recharge),
		cmocka_unit_test(the_last_gem_of_a_wave_clears_the_swarm),
		cmocka_unit_test(a_hit_in_the_first_30_seconds_costs_no_life),
		cmocka_unit_test(only_a_dash_frees_the_caged_gem_which_scores_triple),
		cmocka_unit_test(a_beam_reaches_every_corner_and_only_a_dash_gets_through),
		cmocka_unit_test(a_bomb_bursts_into_four_darts),
		cmocka_unit_test(smashes_in_a_wave_that_drags_on_score_nothing),
		cmocka_unit_test(
			the_expert_meets_each_hazard_in_its_wave_and_wins_within_40_minutes),
		cmocka_unit_test(a_slow_screen_costs_a_novice_less_than_half_the_score),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
