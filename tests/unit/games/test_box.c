#include "tests/unit/games/rig.h"

#include "games/box/box.h"

static struct box_state *const state = (struct box_state *)&match.state;

static struct box_player *
begin(void)
{
	start_game(&box_game, 1, 1, BOT_NOVICE, DIFFICULTY_NORMAL);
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
		state->gems[0] = (struct box_gem){ .x = player->x, .y = player->y };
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

TEST(a_dash_smashes_a_hazard_and_must_recharge)
{
	const struct box_player *player = begin();

	put_mine(player->x + FIXED(40), player->y, 0);
	hold(BUTTON_A, 20);
	assert_int_equal(state->hazards[0].kind, BOX_NO_HAZARD);
	assert_int_equal(state->core.seats[0].score, 100);
	assert_int_equal(player->x, FIXED(180));
	hold(0, 1);
	hold(BUTTON_A, 20);
	assert_int_equal(player->x, FIXED(180));
	assert_int_equal(player->wrecked, 0);
}

TEST(the_last_gem_of_a_wave_clears_the_swarm)
{
	const struct box_player *player = begin();

	put_mine(FIXED(30), FIXED(30), 0);
	state->gems_to_go = 1;
	state->gems[0] = (struct box_gem){ .x = player->x, .y = player->y };
	hold(0, 1);
	assert_int_equal(state->core.level, 2);
	assert_int_equal(state->hazards[0].kind, BOX_NO_HAZARD);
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
		cmocka_unit_test(a_dash_smashes_a_hazard_and_must_recharge),
		cmocka_unit_test(the_last_gem_of_a_wave_clears_the_swarm),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
