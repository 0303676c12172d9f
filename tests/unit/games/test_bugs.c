#include "tests/unit/games/bugs_rig.h"

#include "gfx/picture.h"

#define OPEN_ROW "..............\n"
#define NESTS "1.2.3.4.......\n"

static struct bugs_level parsed;

TEST(each_colony_starts_with_one_bug_and_the_cpu_takes_empty_seats)
{
	start(1, 1 << 1, BOT_NOVICE, 1);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		assert_int_equal(state->colonies[seat].count, 1);
		assert_int_equal(state->bugs[seat * BUGS_CAP].hp, 100);
		assert_int_equal(state->core.seats[seat].cpu, seat != 1);
	}
	run(SECONDS(15), IDLE);
	assert_true(state->colonies[0].orders > 0);
	assert_int_equal(state->colonies[1].orders, 0);
	match.setup.options[BUGS_OPTION_COLONIES] = 2;
	bugs_round_start(&play);
	assert_int_equal(bugs_sides_left(state), 0x6);
	assert_int_equal(state->colonies[2].count, 1);
	assert_int_equal(state->core.seats[0].cpu, 0);
}

TEST(bugs_wander_at_random_and_face_their_way)
{
	struct bugs_point ends[2];

	for (uint32_t seed = 0; seed < 2; seed++) {
		start_bare(seed);

		struct bugs_bug *bug = put(0, AT(120, 120), 0);

		bugs_wander(bug);
		for (int32_t tick = 0; tick < SECONDS(4); tick++) {
			const struct bugs_point from = bug->at;

			run(1, IDLE);
			if (!bug->resting)
				assert_in_range(int_abs(angle_difference(
							bugs_bearing(from, bug->at), bug->angle)),
						0, DEGREES(1));
		}
		ends[seed] = bug->at;
		assert_false(bugs_within(bug->at, AT(120, 120), FIXED(8)));
	}
	assert_false(bugs_within(ends[0], ends[1], FIXED(8)));
}

TEST(an_order_sends_the_nearest_bug_that_is_not_fighting)
{
	start_bare(1);

	const struct bugs_bug *fighter = put(0, AT(120, 150), 0), *near = put(0, AT(70, 120), 180);

	put(1, AT(135, 150), 180);
	run(1, IDLE);
	run(1, TOUCH(120, 120));
	assert_int_equal(fighter->mode, BUG_FIGHTING);
	assert_int_equal(near->mode, BUG_RUNNING);
	assert_int_equal(state->bugs[0].mode, BUG_WANDERING);
	run(GAME_HZ, IDLE);
	assert_true(bugs_within(near->at, AT(120, 120), FIXED(5)));
}

TEST(a_bug_sent_to_a_fight_joins_it)
{
	start_bare(1);

	const struct bugs_bug *helper = put(0, AT(135, 70), 90), *enemy = put(1, AT(135, 150), 180);

	put(0, AT(120, 150), 0);
	run(1, IDLE);
	run(1, TOUCH(150, 155));
	run(GAME_HZ, IDLE);
	assert_int_equal(helper->mode, BUG_FIGHTING);
	assert_ptr_equal(&state->bugs[helper->foe], enemy);
}

TEST(the_cursor_follows_stick_trackball_and_finger_and_snaps_to_food)
{
	const struct bugs_point *cursor = &state->colonies[0].cursor;

	start_bare(1);
	run(GAME_HZ, (struct game_input){ .buttons = BUTTON_RIGHT });
	assert_int_equal(cursor->x, FIXED(228));
	run(1, (struct game_input){ .motion_x = -108, .motion_y = 66 });
	assert_true(bugs_within(*cursor, AT(120, 100), 1));
	bugs_food_put(state, FOOD_CAKE, AT(132, 110));
	run(10, IDLE);
	assert_true(bugs_within(*cursor, AT(132, 110), 1));
	run(1, (struct game_input){ .buttons = BUTTON_A });
	assert_true(bugs_within(state->bugs[0].goal, AT(132, 110), 1));
	run(18, (struct game_input){ .stick_y = STICK_MAX });
	run(10, IDLE);
	assert_true(cursor->y > FIXED(150));
	run(1, TOUCH(-30000, 200));
	assert_true(bugs_within(*cursor, AT(12, 200), 1));
}

TEST(bodies_collide_as_circles)
{
	for (int32_t degrees = 0; degrees < 360; degrees += 45) {
		start_bare(1);

		const struct bugs_bug *a = put(0, AT(120, 120), 0),
				      *b = put(0, bugs_ahead(a->at, DEGREES(degrees), FIXED(9)), 0);

		run(20, IDLE);
		assert_int_equal(fixed_round(bugs_distance(a->at, b->at)), 16);
		assert_in_range(
			int_abs(angle_difference(bugs_bearing(a->at, b->at), DEGREES(degrees))), 0,
			DEGREES(1));
		assert_int_equal(a->mode, BUG_WANDERING);
	}
}

TEST(enemies_stop_and_strike_for_20_to_30_about_every_1_75_seconds)
{
	const int32_t blows = 60;
	int32_t least = INT32_MAX, most = 0, ticks = 0;

	start_bare(1);

	struct bugs_bug *a = put(0, AT(112, 120), 0), *b = put(1, AT(127, 120), 180);

	ticks_until_hurt(b);

	const struct bugs_point stand = a->at;

	for (int32_t blow = 0; blow < blows; blow++) {
		a->hp = b->hp = 100;
		ticks += ticks_until_hurt(b);
		least = int_min(least, 100 - b->hp);
		most = int_max(most, 100 - b->hp);
	}
	assert_int_equal(least, 20);
	assert_int_equal(most, 30);
	assert_in_range(ticks / blows, 102, 108);
	assert_true(bugs_within(a->at, stand, FIXED(1)));
}

TEST(a_brawl_opens_out_into_fights_that_do_not_touch)
{
	start_bare(1);

	struct bugs_bug *brawlers[6];

	for (int32_t i = 0; i < COUNT_OF(brawlers); i++) {
		brawlers[i] = put(i % 2, AT(112 + i % 2 * 15, 104 + i / 2 * 16), i % 2 * 180);
		brawlers[i]->hp = 500;
	}
	run(SECONDS(1), IDLE);
	for (int32_t i = 0; i < COUNT_OF(brawlers); i++) {
		assert_int_equal(brawlers[i]->mode, BUG_FIGHTING);
		for (int32_t j = 0; j < i; j++)
			assert_false(bugs_within(brawlers[i]->at, brawlers[j]->at, FIXED(22)));
	}
}

TEST(a_bug_taken_from_behind_strikes_late)
{
	for (uint32_t seed = 0; seed < 20; seed++) {
		const bool from_behind = seed % 2;

		start_bare(seed);

		const struct bugs_bug *attacker = put(0, AT(112, 120), 0);

		put(1, AT(127, 120), from_behind ? 0 : 180);
		assert_int_equal(ticks_until_hurt(attacker) > GAME_HZ, from_behind);
	}
}

TEST(a_kill_gives_10_xp_and_frees_the_victor)
{
	start_bare(1);

	struct bugs_bug *victor = put(0, AT(112, 120), 0), *victim = put(1, AT(127, 120), 0);

	victim->hp = 20;
	ticks_until_hurt(victim);
	assert_false(bugs_alive(victim));
	assert_int_equal(victor->xp, 10);
	assert_int_equal(victor->mode, BUG_WANDERING);
	assert_int_equal(state->colonies[1].count, 1);
}

TEST(a_bug_multiplies_at_every_15_xp_up_to_the_cap_and_is_a_giant_at_150)
{
	start_bare(1);
	for (int32_t xp = 1; xp <= 150; xp++) {
		bugs_gain_xp(&play, 0, 1);
		assert_int_equal(state->colonies[0].count, int_min(1 + xp / 15, BUGS_CAP));
		assert_int_equal(state->bugs[0].giant, xp == 150);
	}
	assert_int_equal(state->bugs[0].hp, 250);
	assert_in_range(bugs_roll_damage(state, &state->bugs[0]), 40, 60);
}

TEST(blocks_wear_away_when_bumped)
{
	start_bare(1);
	state->cells[6][7] = BUGS_BLOCK_BUMPS;

	const struct bugs_point block = bugs_cell_centre(7, 6);
	const struct bugs_bug *bug = put(0, bugs_cell_centre(5, 6), 0);

	run(1, TOUCH(180, (int16_t)fixed_round(block.y)));
	run(50, IDLE);
	assert_in_range(state->cells[6][7], 1, BUGS_BLOCK_BUMPS - 1);
	assert_true(bug->at.x <= block.x - FIXED(15));
	run(SECONDS(2), IDLE);
	assert_int_equal(state->cells[6][7], 0);
	assert_true(bug->at.x > block.x);
}

TEST(cake_gives_5_xp)
{
	start_bare(1);
	feed(&state->bugs[0], FOOD_CAKE);
	assert_int_equal(state->bugs[0].xp, 5);
	assert_int_equal(state->bugs[0].hp, 100);
}

TEST(an_apple_heals_50_and_at_full_health_adds_15)
{
	static const int32_t healths[] = { 70, 100, 115, 130 };

	start_bare(1);
	state->bugs[0].hp = 20;
	for (int32_t i = 0; i < COUNT_OF(healths); i++) {
		feed(&state->bugs[0], FOOD_APPLE);
		assert_int_equal(state->bugs[0].hp, healths[i]);
	}
	assert_int_equal(state->bugs[0].xp, 0);
}

/* The least and the most that the nearer of two enemies loses to what a bug has eaten. */
static void
assert_damage(enum bugs_food_kind kind, int32_t xp, int32_t low, int32_t high)
{
	int32_t least = INT32_MAX, most = 0;

	for (uint32_t seed = 0; seed < 80; seed++) {
		start_bare(seed);

		const struct bugs_bug *eater = put(0, AT(120, 120), 0),
				      *farther = put(2, AT(120, 175), 0);
		const struct bugs_bug *nearer = put(1, AT(kind == FOOD_PEPPER ? 135 : 165, 120), 0);

		feed(eater, kind);
		ticks_until_hurt(nearer);
		least = int_min(least, 100 - nearer->hp);
		most = int_max(most, 100 - nearer->hp);
		assert_int_equal(eater->xp, xp);
		assert_int_equal(farther->hp, 100);
		assert_int_equal(nearer->slow_ticks > 0, kind == FOOD_TOADSTOOL);
	}
	assert_int_equal(least, low);
	assert_int_equal(most, high);
}

TEST(a_pepper_adds_5_damage)
{
	assert_damage(FOOD_PEPPER, 0, 25, 35);
}

TEST(an_acorn_gives_2_xp_and_hits_the_nearest_enemy_for_triple_damage)
{
	assert_damage(FOOD_ACORN, 2, 60, 90);
}

TEST(a_toadstool_gives_1_xp_and_its_shot_does_half_damage_and_slows)
{
	int32_t covered[2];

	assert_damage(FOOD_TOADSTOOL, 1, 10, 15);
	for (int32_t poisoned = 0; poisoned < 2; poisoned++) {
		start_bare(1);

		struct bugs_bug *bug = put(0, AT(60, 120), 0);

		bug->slow_ticks = poisoned ? SECONDS(6) : 0;
		run(1, TOUCH(200, 120));
		run(47, IDLE);
		covered[poisoned] = fixed_round(bug->at.x) - 60;
	}
	assert_int_equal(covered[0], 60);
	assert_int_equal(covered[1], 30);
}

TEST(every_food_appears_at_random_on_open_ground)
{
	uint32_t kinds = 0, rows = 0;

	start(1, ALL_SEATS, BOT_NOVICE, 3);
	state->phase = ROUND_FIGHT;
	state->phase_ticks = SECONDS(30);
	for (int32_t i = 0; i < 300; i++) {
		const struct bugs_food *food = &state->foods[0];

		memset(state->foods, 0, sizeof(state->foods));
		while (food->kind == FOOD_NONE)
			bugs_food_tick(&play);
		kinds |= 1U << food->kind;
		rows |= 1U << bugs_row(food->at.y);
		assert_int_equal(state->cells[bugs_row(food->at.y)][bugs_column(food->at.x)], 0);
	}
	assert_int_equal(kinds, (1 << FOOD_KINDS) - 2);
	assert_int_equal(rows, (1 << BUGS_SIDE) - 1);
}

TEST(a_bug_finds_its_way_round_the_walls_of_every_map)
{
	uint32_t random = random_seeded(1);

	for (int32_t trial = 0; trial < testing_count(40, 4000); trial++) {
		const int32_t from = random_below(&random, BUGS_SIDE * BUGS_SIDE);
		const int32_t to = random_below(&random, BUGS_SIDE * BUGS_SIDE);
		struct bugs_bug *bug = &state->bugs[0];

		start(1, 1, BOT_NOVICE, 1 + trial % levels.count);
		if (state->cells[from / BUGS_SIDE][from % BUGS_SIDE] ||
		    state->cells[to / BUGS_SIDE][to % BUGS_SIDE])
			continue;
		state->phase = ROUND_FIGHT;
		memset(state->bugs, 0, sizeof(state->bugs));
		*bug = (struct bugs_bug){ .at = bugs_cell_centre(from % BUGS_SIDE,
								 from / BUGS_SIDE),
					  .goal = bugs_cell_centre(to % BUGS_SIDE, to / BUGS_SIDE),
					  .timer = BUGS_PATIENCE,
					  .mode = BUG_RUNNING,
					  .foe = BUGS_NOBODY };
		while (bug->mode == BUG_RUNNING) {
			bugs_bug_tick(&play, 0);
			bugs_collide(&play);
		}
		assert_true(bugs_within(bug->at, bug->goal, FIXED(5)));
	}
}

static void
fill_colonies(void)
{
	for (int32_t i = 0; i < BUGS_MAX; i++)
		bugs_hatch(state, bugs_seat_of(i), state->colonies[bugs_seat_of(i)].cursor);
}

TEST(no_crowd_pushes_a_bug_into_a_wall)
{
	for (int32_t trial = 0; trial < testing_count(2, 80); trial++) {
		start((uint32_t)trial, ALL_SEATS, BOT_EXPERT, 3 + trial);
		fill_colonies();
		state->bugs[0].giant = state->bugs[BUGS_CAP].giant = 1;
		for (int32_t tick = 0; tick < SECONDS(25); tick++) {
			match_tick_bots(&match, &sounds);
			for (const struct bugs_bug *bug = state->bugs; bug < state->bugs + BUGS_MAX;
			     bug++)
				assert_true(!bugs_alive(bug) ||
					    (bugs_within(bug->at, bugs_inside(bug->at, 0), 1) &&
					     !state->cells[bugs_row(bug->at.y)]
							  [bugs_column(bug->at.x)]));
		}
	}
}

TEST(after_three_minutes_the_spray_closes_in)
{
	start_bare(1);

	const struct bugs_bug *sheltered = put(0, BUGS_MIDDLE, 0);

	run(SECONDS(180) - 1, IDLE);
	assert_int_equal(state->phase, ROUND_FIGHT);
	run(1, IDLE);
	assert_int_equal(state->phase, ROUND_SUDDEN_DEATH);
	bugs_gain_xp(&play, 0, BUGS_MULTIPLY_XP);
	assert_int_equal(state->colonies[0].count, 2);
	assert_int_equal(play_round(0), 0);
	assert_int_equal(sheltered->hp, 100);
}

TEST(a_newcomer_takes_over_a_colony_and_the_cpu_takes_a_leaver_s)
{
	start(1, 1 << 1, BOT_NOVICE, 1);
	run(BUGS_READY_TICKS, IDLE);
	run(1, (struct game_input){ .flags = INPUT_JOIN });
	assert_int_equal(state->phase, ROUND_FIGHT);
	assert_int_equal(state->colonies[0].count, 3);
	assert_int_equal(state->core.seats[0].cpu, 0);
	run(SECONDS(5), IDLE);
	assert_int_equal(state->colonies[0].orders, 0);
	run(1, (struct game_input){ .flags = INPUT_LEAVE });
	run(SECONDS(8), IDLE);
	assert_true(state->colonies[0].orders > 0);
}

TEST(every_match_ends_on_every_map_even_with_no_orders)
{
	for (int32_t i = 0; i < testing_count(8, 160); i++) {
		start((uint32_t)i, ALL_SEATS, BOT_NOVICE, 1 + i % levels.count);
		state->core.gauges[0] = SECONDS(testing_count(5, 180));
		assert_in_range(play_round(0), 0, GAME_SEATS - 1);
	}
}

TEST(no_seat_has_an_edge)
{
	const int32_t matches = testing_count(4, 1000);
	int32_t wins[GAME_SEATS] = {}, squares = 0;

	for (int32_t i = 0; i < matches; i++) {
		start((uint32_t)i, ALL_SEATS, BOT_NOVICE, 1 + i % levels.count);
		wins[play_round(ALL_SEATS)]++;
	}
	print_message("wins by seat: %d %d %d %d\n", wins[0], wins[1], wins[2], wins[3]);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		squares += (wins[seat] - matches / 4) * (wins[seat] - matches / 4);
	/* Chi-squared with three degrees of freedom passes 11.3 by chance once in a hundred. */
	assert_true(squares * 10 < 113 * (matches / 4));
}

TEST(a_novice_s_orders_beat_idleness_nine_times_in_ten)
{
	const int32_t matches = testing_count(4, 200);
	int32_t wins = 0;

	for (int32_t i = 0; i < matches; i++) {
		const int32_t seat = i / levels.count % GAME_SEATS;

		start((uint32_t)i, 1U << seat | 1U << (3 - seat), BOT_NOVICE, 1 + i % levels.count);
		match.setup.options[BUGS_OPTION_COLONIES] = 2;
		bugs_round_start(&play);
		wins += play_round(1U << seat) == seat;
	}
	print_message("orders won %d of %d\n", wins, matches);
	assert_true(wins * 10 >= matches * 9);
}

/* Pixels of the seat's own ramp within the bug's circle. */
static int32_t
colour_showing(const struct canvas *canvas, int32_t index)
{
	const struct bugs_bug *bug = &state->bugs[index];
	const struct rect around =
		rect_intersection(canvas->bounds, RECT(fixed_round(bug->at.x) - 8,
						       fixed_round(bug->at.y) - 8, 16, 16));
	int32_t count = 0;

	for (int32_t i = 0; i < around.width * around.height; i++) {
		for (int32_t shade = 0; shade < RAMP_SHADES; shade++)
			count += *canvas_at(canvas, around.x + i % around.width,
					    around.y + i / around.width) ==
				 palette_shade(palette_seat_ramp(bugs_seat_of(index)), shade);
	}
	return count;
}

TEST(in_four_full_colonies_every_bug_shows_its_colour)
{
	static uint32_t pixels[GAME_FIELD * GAME_FIELD];
	const struct canvas canvas = canvas_wrap(pixels, GAME_FIELD, GAME_FIELD);

	for (int32_t map = 1; map <= testing_count(2, levels.count); map++) {
		start(1, ALL_SEATS, BOT_NOVICE, map);
		fill_colonies();
		for (int32_t tick = 0; tick < SECONDS(8); tick++)
			match_tick_bots(&match, &sounds);
		picture_begin_frame();
		bugs_game.draw(&match.setup, state, &canvas);
		for (int32_t i = 0; i < BUGS_MAX; i++) {
			const struct bugs_bug *bug = &state->bugs[i];

			if (bugs_alive(bug) && bug->hurt_ticks == 0 && bug->hatch_ticks == 0)
				assert_in_range(colour_showing(&canvas, i), 24, 256);
		}
	}
}

/* Parses `head` and then so many open rows. */
static bool
parse(const char *head, int32_t open_rows)
{
	return parse_rows(&bugs_game, &parsed, head, OPEN_ROW, open_rows);
}

TEST(a_map_reads_the_same_however_it_was_saved)
{
	assert_int_equal(levels.count, 8);
	assert_true(parse("name: Yard\ntheme: pond\n1#*c.......234\n", 13));
	assert_string_equal(parsed.name, "Yard");
	assert_int_equal(parsed.theme, THEME_POND);
	assert_int_equal(parsed.cells[0][1], BUGS_WALL);
	assert_int_equal(parsed.cells[0][2], BUGS_BLOCK_BUMPS);
	assert_int_equal(parsed.cakes[0].x, bugs_cell_centre(3, 0).x);
	assert_int_equal(parsed.nests[3].x, bugs_cell_centre(13, 0).x);

	const struct bugs_level clean = parsed;

	assert_true(parse(
		"\xef\xbb\xbfName = Yard \r\n\r\nTHEME Pond ; wet\r\n  1#*C   ....234 \t\r\n\r\n",
		13));
	assert_memory_equal(&parsed, &clean, sizeof(clean));
}

TEST(a_broken_map_is_refused_with_its_line_and_cause)
{
	static const struct {
		const char *head;
		int32_t open_rows, line;
		const char *cause;
	} broken[] = {
		{ NESTS "...............\n", 12, 2, "15 columns" },
		{ NESTS "...x..........\n", 12, 2, "column 4" },
		{ NESTS, 14, 15, "more than 14 rows" },
		{ NESTS, 12, 13, "13 rows" },
		{ "1.2.3.........\n", 13, 14, "no nest 4" },
		{ NESTS "2.............\n", 12, 2, "nest 2 is on the map twice" },
		{ NESTS ".....#........\n....#.#.......\n.....#........\n", 10, 3, "column 6 off" },
		{ NESTS "cccccccccccccc\nccccccc.......\n", 11, 3, "at most 20 cakes" },
		{ "theme: moon\n" NESTS, 13, 1, "theme" },
	};

	for (int32_t i = 0; i < COUNT_OF(broken); i++) {
		assert_false(parse(broken[i].head, broken[i].open_rows));
		assert_int_equal(reader.error_line, broken[i].line);
		assert_non_null(strstr(reader.error, broken[i].cause));
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_colony_starts_with_one_bug_and_the_cpu_takes_empty_seats),
		cmocka_unit_test(bugs_wander_at_random_and_face_their_way),
		cmocka_unit_test(an_order_sends_the_nearest_bug_that_is_not_fighting),
		cmocka_unit_test(a_bug_sent_to_a_fight_joins_it),
		cmocka_unit_test(the_cursor_follows_stick_trackball_and_finger_and_snaps_to_food),
		cmocka_unit_test(bodies_collide_as_circles),
		cmocka_unit_test(enemies_stop_and_strike_for_20_to_30_about_every_1_75_seconds),
		cmocka_unit_test(a_brawl_opens_out_into_fights_that_do_not_touch),
		cmocka_unit_test(a_bug_taken_from_behind_strikes_late),
		cmocka_unit_test(a_kill_gives_10_xp_and_frees_the_victor),
		cmocka_unit_test(
			a_bug_multiplies_at_every_15_xp_up_to_the_cap_and_is_a_giant_at_150),
		cmocka_unit_test(blocks_wear_away_when_bumped),
		cmocka_unit_test(cake_gives_5_xp),
		cmocka_unit_test(an_apple_heals_50_and_at_full_health_adds_15),
		cmocka_unit_test(a_pepper_adds_5_damage),
		cmocka_unit_test(an_acorn_gives_2_xp_and_hits_the_nearest_enemy_for_triple_damage),
		cmocka_unit_test(a_toadstool_gives_1_xp_and_its_shot_does_half_damage_and_slows),
		cmocka_unit_test(every_food_appears_at_random_on_open_ground),
		cmocka_unit_test(a_bug_finds_its_way_round_the_walls_of_every_map),
		cmocka_unit_test(no_crowd_pushes_a_bug_into_a_wall),
		cmocka_unit_test(after_three_minutes_the_spray_closes_in),
		cmocka_unit_test(a_newcomer_takes_over_a_colony_and_the_cpu_takes_a_leaver_s),
		cmocka_unit_test(every_match_ends_on_every_map_even_with_no_orders),
		cmocka_unit_test(no_seat_has_an_edge),
		cmocka_unit_test(a_novice_s_orders_beat_idleness_nine_times_in_ten),
		cmocka_unit_test(in_four_full_colonies_every_bug_shows_its_colour),
		cmocka_unit_test(a_map_reads_the_same_however_it_was_saved),
		cmocka_unit_test(a_broken_map_is_refused_with_its_line_and_cause),
	};

	level_set_load(&levels, &bugs_game, nullptr, nullptr, nullptr);

	const int failed = cmocka_run_group_tests(tests, nullptr, nullptr);

	level_set_free(&levels);
	return failed;
}
