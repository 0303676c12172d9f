#include "tests/unit/games/maze_rig.h"

/* The start is at x = 4.5, z = 7.5, and faces east. */
#define YARD_ROW "0.0.0.0.0.0.0.0.0.0.\n"
#define YARD "map\n" YARD_ROW YARD_ROW "0.0S0.0.0.0.0.0.0.0.0P\n" YARD_ROW YARD_ROW "end\n"
#define assert_near(value, centimetres, slack)                                                     \
	assert_in_range((value) - CENTIMETRES(centimetres) + CENTIMETRES(slack), 0,                \
			2 * CENTIMETRES(slack))

static struct maze_body *const body = &((struct maze_state *)&match.state)->player.body;

static void
hold_until(uint16_t buttons, enum maze_phase phase)
{
	for (int32_t ticks = 0; state->phase != (int32_t)phase; ticks++) {
		assert_true(ticks < SECONDS(20));
		HOLD(1, .buttons = buttons);
	}
}

static uint32_t
colour_seen(int32_t x, int32_t y)
{
	static uint32_t pixels[GAME_FIELD * GAME_FIELD];
	const struct canvas canvas = canvas_wrap(pixels, GAME_FIELD, GAME_FIELD);

	state->notice.ticks = 0;
	maze_game.draw(&match.setup, state, &canvas);
	return *canvas_at(&canvas, x, y);
}

TEST(a_rectangle_has_a_centre_three_angles_a_size_and_a_look)
{
	assert_true(parses(
		"rect 1 2.5 -3  90 90 0  4 6  bricks red blue\nrect 0 0 0  0 0 90  1 1  colour pink\n" YARD));

	const struct maze_rect *rect = &level.rects[0];

	assert_memory_equal(&rect->centre, &VECTOR(FIXED(1), CENTIMETRES(250), FIXED(-3)),
			    sizeof(rect->centre));
	assert_int_equal(rect->half[AXIS_WIDTH], FIXED(2));
	assert_int_equal(rect->half[AXIS_HEIGHT], FIXED(3));
	assert_near(rect->axes[AXIS_WIDTH].z, 100, 1);
	assert_near(rect->axes[AXIS_HEIGHT].y, -100, 1);
	assert_near(level.rects[1].axes[AXIS_WIDTH].y, 100, 1);
	assert_int_equal(level.looks[rect->look].pattern, PATTERN_BRICKS);
	assert_int_equal(level.looks[level.rects[1].look].main, RAMP_PINK);
}

TEST(colours_and_gradients_are_drawn_where_their_rectangles_stand)
{
	begin(YARD
	      "rect 8 1.3 6.5  90 90 0  2 2  colour green\nrect 8 1.3 8.5  90 90 0  2 2  gradient red blue\n");

	const uint32_t top = colour_seen(150, 50), bottom = colour_seen(150, 130),
		       flat = colour_seen(90, 70);

	assert_true(top >> 16 > (top & 0xff) && bottom >> 16 < (bottom & 0xff));
	assert_true((flat >> 8 & 0xff) > 2 * (flat >> 16));
	assert_int_equal(colour_seen(100, 75), flat);
}

TEST(walking_and_sidestepping_follow_the_view)
{
	static const struct {
		uint16_t buttons;
		int32_t degrees;
	} moves[] = {
		{ BUTTON_UP, 0 },
		{ BUTTON_DOWN, 180 },
		{ BUTTON_B | BUTTON_RIGHT, 90 },
		{ BUTTON_B | BUTTON_LEFT | BUTTON_UP, -45 },
	};

	for (int32_t i = 0; i < COUNT_OF(moves); i++) {
		begin(YARD);
		state->player.heading = DEGREES(50);
		HOLD(15, .buttons = moves[i].buttons);
		assert_true(
			int_abs(angle_difference(vector_angle(body->velocity.x, body->velocity.z),
						 DEGREES(50 + moves[i].degrees))) < DEGREES(1));
		assert_near(maze_length(body->velocity) * GAME_HZ, 650, 2);
	}
}

TEST(one_stick_turns_and_then_straightens_along_the_path)
{
	begin(YARD);
	HOLD(7, .buttons = BUTTON_RIGHT);
	HOLD(7, 0);
	assert_in_range(state->player.heading, DEGREES(8), DEGREES(20));
	assert_near(body->position.z, 750, 1);
	HOLD(90, .buttons = BUTTON_UP);
	assert_int_equal(state->player.heading, 0);
}

TEST(a_mouse_looks_freely_and_frees_left_and_right_to_sidestep)
{
	begin(YARD);
	HOLD(1, .motion_x = 10, .motion_y = -100);
	HOLD(30, .buttons = BUTTON_RIGHT);
	assert_int_equal(state->player.heading, 10 * MAZE_MOUSE_TURN);
	assert_int_equal(state->player.pitch, MAZE_REST_PITCH + 100 * MAZE_MOUSE_TURN);
	assert_true(body->position.z > FIXED(10));
	HOLD(2, .motion_y = INT16_MAX);
	assert_int_equal(state->player.pitch, -MAZE_MAX_PITCH);
	assert_true(maze_game.desk_keys);
}

TEST(the_second_stick_looks_while_the_first_moves)
{
	begin(YARD);
	HOLD(10, .stick_x = -STICK_MAX, .look_x = STICK_MAX);
	assert_int_equal(state->player.heading, 10 * MAZE_TURN_SPEED);
	assert_true(body->position.z < FIXED(7));
}

TEST(a_brush_or_a_drag_never_turns_the_touch_stick_into_sidestepping)
{
	begin(YARD);
	HOLD(1, .motion_x = 2);
	HOLD(20, .buttons = BUTTON_RIGHT);
	assert_near(body->position.z, 750, 1);
	HOLD(5, .motion_x = 20);

	const int32_t heading = state->player.heading;

	HOLD(20, .buttons = BUTTON_RIGHT, .stick_x = STICK_MAX);
	assert_near(body->position.z, 750, 1);
	assert_true(state->player.heading > heading + DEGREES(30));
}

TEST(a_jump_needs_the_ground_and_gravity_ends_it)
{
	int32_t highest = 0;

	begin(YARD);
	for (int32_t tick = 0; tick < 60; tick++) {
		HOLD(1, .buttons = tick < 30 && tick % 2 == 0 ? BUTTON_A : 0);
		highest = int_max(highest, body->position.y - MAZE_RADIUS);
	}
	assert_near(highest, 142, 3);
	assert_true(body->grounded);
	assert_near(body->position.y, 75, 1);
}

TEST(a_jump_pressed_just_past_the_edge_still_crosses_the_gap)
{
	begin("map\n0S..0.0.0.0P\n");
	while (body->grounded)
		HOLD(1, .buttons = BUTTON_UP);
	HOLD(5, .buttons = BUTTON_UP);
	HOLD(50, .buttons = BUTTON_UP | BUTTON_A);
	assert_true(body->grounded && body->position.x > FIXED(6));
}

TEST(the_sphere_slides_along_a_wall_without_losing_its_speed_that_way)
{
	begin(YARD "rect 15 1 9  0 90 0  30 2  colour red\n");
	state->player.heading = DEGREES(45);
	HOLD(120, .buttons = BUTTON_UP);
	assert_near(body->position.z, 825, 1);
	assert_near(body->velocity.x * GAME_HZ, 455, 10);
}

TEST(slopes_are_climbed_up_to_37_degrees)
{
	for (int32_t degrees = 10; degrees <= 80; degrees++) {
		char text[400];

		snprintf(text, sizeof(text), YARD "rect 7 0 7.5  0 0 %d  40 10  colour red\n",
			 degrees);
		begin(text);
		HOLD(100, .buttons = BUTTON_UP);
		HOLD(20, 0);
		assert_int_equal(body->position.y > FIXED(2), degrees <= 37);
		assert_true(body->grounded);
	}
}

TEST(seams_between_floors_and_walls_do_not_slow_a_walker)
{
	begin("map\n#2#3#2#3#2#3#2#3\n0S0=0.0=0.0=0.0P\n");
	body->position.z = MAZE_CELL + MAZE_RADIUS;
	HOLD(10, .buttons = BUTTON_UP);
	for (int32_t tick = 0; tick < 150; tick++) {
		HOLD(1, .buttons = BUTTON_UP);
		assert_int_equal(body->velocity.x, MAZE_WALK_SPEED);
		assert_true(body->grounded);
	}
}

TEST(a_ferry_carries_its_rider_even_through_a_jump)
{
	begin("map\n0S0-0-0-0-0P\n");
	body->position.x = CENTIMETRES(450);
	HOLD(80, 0);
	HOLD(100, .buttons = BUTTON_A);
	assert_near(body->position.x, 1350, 5);
	assert_true(body->grounded);
}

TEST(coins_are_picked_up_once_and_chain)
{
	begin("map\n0S0o0o0$0.0.0.0P\n");

	const int32_t clock = state->clock;

	HOLD(90, .buttons = BUTTON_UP);
	HOLD(90, .buttons = BUTTON_DOWN);
	assert_int_equal(state->coins, 2);
	assert_int_equal(state->core.seats[0].score, 50 + 100 + 250);
	assert_int_equal(state->clock, clock - 180 + SECONDS(5));
}

TEST(a_gate_and_the_portal_stay_shut_without_their_key)
{
	begin("map\n0a0.0S0P0A0.0.\n");
	state->player.heading = 0;
	HOLD(120, .buttons = BUTTON_UP);
	assert_int_equal(state->phase, MAZE_RUNNING);
	assert_near(body->position.x, 1265, 1);
	assert_in_range(maze_way_heading(&level, state), DEGREES(179), DEGREES(181));
	while (!state->keys)
		HOLD(1, .buttons = BUTTON_DOWN);
	hold_until(BUTTON_UP, MAZE_WARPING);
	assert_true(maze_room_at(&level, VECTOR(CENTIMETRES(1350), MAZE_RADIUS, MAZE_CELL / 2),
				 state->moment));
}

TEST(spare_time_carries_over_and_a_second_lap_allows_less)
{
	begin("time 50\nmap\n0S0.0P\n");
	hold_until(BUTTON_UP, MAZE_WARPING);

	const int32_t spare = state->clock;

	assert_int_equal(state->core.seats[0].score, 2000 + 6000 + spare / GAME_HZ * 20);
	hold_until(0, MAZE_ARRIVING);
	assert_int_equal(state->core.level, 2);
	assert_int_equal(state->clock, spare + SECONDS(47));
}

TEST(falls_and_hazards_cost_time_and_return_to_the_last_safe_floor)
{
	static const char *const maps[] = { "map\n0S0...1.\n..0.0.0P\n", "map\n0S0.0!0.0P\n",
					    "map\n0S0.0x0x0P\n" };

	for (int32_t i = 0; i < COUNT_OF(maps); i++) {
		int32_t clock = 0;

		begin(maps[i]);
		state->player.heading = 0;
		state->moment.ticks = 0;
		for (int32_t tick = 0; tick < 300 && state->phase == MAZE_RUNNING; tick++) {
			clock = state->clock;
			HOLD(1, .buttons = BUTTON_UP);
		}
		assert_int_equal(state->clock, clock - 1 - SECONDS(3));
		hold_until(0, MAZE_RUNNING);
		assert_near(body->position.x, 450, 1);
	}
}

TEST(the_clock_ends_an_idle_credit_and_a_continue_restarts_the_level)
{
	begin("time 5\nmap\n0S0o0.0P\n");
	HOLD(30, .buttons = BUTTON_UP);
	HOLD(SECONDS(35) + MAZE_TIME_UP_TICKS - 29, 0);
	assert_int_equal(state->core.phase, GAME_OVER);
	HOLD(1, .flags = INPUT_CONTINUE);
	assert_int_equal(state->clock, SECONDS(35));
	assert_false(maze_item_taken(state, 0));
}

TEST(the_expert_finishes_all_eight_levels_on_every_difficulty_without_a_fall)
{
	level_set_load(&levels, &maze_game, nullptr, nullptr, nullptr);
	assert_int_equal(levels.count, BUILT_IN_LEVELS);
	for (int32_t difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
		struct game_setup setup = level_set_setup(&levels, &maze_game, 1, 1);

		setup.options[OPTION_DIFFICULTY] = difficulty;
		match_start(&match, &maze_game, &setup, BOT_EXPERT);
		while (state->core.level <= BUILT_IN_LEVELS) {
			match_tick_bots(&match, nullptr);
			assert_int_equal(state->core.phase, GAME_PLAYING);
			assert_int_not_equal(state->phase, MAZE_FALLING);
		}
	}
	level_set_free(&levels);
}

/* The bot's stick is rounded to eight directions, as on an arcade panel. */
TEST(every_level_can_be_finished_in_time_on_a_digital_stick)
{
	for (int32_t i = 0; i < BUILT_IN_LEVELS; i++) {
		begin(maze_level_format.built_in[i].text);
		while (state->phase != MAZE_WARPING) {
			const struct game_input wish =
				maze_bot(&match.setup, state, 0, &match.bots[0]);

			HOLD(1, .buttons = wish.buttons | input_towards(wish.stick_x, wish.stick_y,
									STICK_MAX / 2));
			assert_int_equal(state->core.phase, GAME_PLAYING);
		}
	}
}

TEST(a_thumb_a_little_off_straight_ahead_keeps_to_the_path)
{
	begin(YARD);
	HOLD(150, .stick_x = 25, .stick_y = -STICK_MAX);
	assert_near(body->position.z, 750, 50);
}

TEST(ice_is_slow_to_stop_on_and_a_spring_reaches_four_metres)
{
	begin("map\n0S0.0~0~0~0~0*4.4.4P\n");
	HOLD(80, .buttons = BUTTON_UP);
	HOLD(18, 0);
	assert_in_range(body->velocity.x, MAZE_WALK_SPEED * 4 / 10, MAZE_WALK_SPEED * 6 / 10);
	hold_until(BUTTON_UP, MAZE_WARPING);
}

/* A player who strays can always jump into the sea and come back, unless walled in. */
TEST(no_floor_of_a_built_in_level_is_a_trap)
{
	for (int32_t i = 0; i < BUILT_IN_LEVELS; i++) {
		assert_true(parses(maze_level_format.built_in[i].text));
		for (int32_t index = 0; index < MAZE_CELLS; index++) {
			const struct maze_cell *cell = &level.cells[index];

			if (cell->ground == GROUND_FLOOR && cell->thing != THING_TREE &&
			    cell->thing != THING_TORCH && cell->thing != THING_HOT &&
			    cell->next[MAZE_PORTAL_GOAL] == MAZE_NONE)
				fail_msg("%s: row %d, cell %d", level.name,
					 index / MAZE_MAP_SIDE + 1, index % MAZE_MAP_SIDE + 1);
		}
	}
}

TEST(a_level_reads_the_same_however_it_was_saved)
{
	static struct maze_level clean;

	assert_true(parses(
		"name Yard\nsky night\nmap\n0S0o\n..0P\nend\nrect 1 2 3 0 0 0 1 1 colour red\n"));
	clean = level;
	assert_true(parses(
		"\xef\xbb\xbfName = Yard \r\n\r\nSKY Night\t\r\nmap\r\n  0S0o  ; start\r\n\r\n  ..0P \r\nEnd\r\nrect 1  2 3.0 0 0 0 1 1 Colour RED"));
	assert_memory_equal(&level, &clean, sizeof(level));
}

static void
assert_refused(const char *text, int32_t line, const char *cause)
{
	assert_level_error(parses(text), line, cause);
}

TEST(a_broken_level_is_refused_with_its_line_and_cause)
{
	assert_refused("sky night\n", 1, "no map");
	assert_refused("\nskies night\n", 2, "unknown word 'skies'");
	assert_refused("map\n0S0P\n0.0?\n", 3, "'0?' in column 3");
	assert_refused("map\n0S0P0\n", 2, "two characters");
	assert_refused("map\n0S0P\n0S\n", 3, "second 'S'");
	assert_refused("map\n0S0.\nend\n", 3, "no portal");
	assert_refused("map\n0S....0P\nend\n", 3, "no way from 'S' to 'P'");
	assert_refused("map\n0S0A0a0P\nend\n", 3, "no way from 'S' to 'a'");
	assert_refused("map\n0S0B0P\nend\n", 3, "no key 'b'");
	assert_refused("map\n0S0P\nend\nrect 1.5 1 1.5 0 0 0 1 1 colour red\n", 4,
		       "where the player starts");
	assert_refused("map\n0S>>3P\nend\n", 3, "too steep");
	assert_refused("map\n0S0P>>\nend\n", 3, "floor at each end");
	assert_refused("rect 0 0 0 0 0 0 0 1 colour red\n", 1, "width is too small");
	assert_refused("rect 0 0 0 0 0 0 1 1 colour red moves 30 0 0 1\n", 1, "10 metres a second");
}

static const char *
repeated(const char *first, const char *piece, int32_t count)
{
	static char text[32768];
	char *end = stpcpy(text, first);

	while (count-- > 0)
		end = stpcpy(end, piece);
	return text;
}

TEST(an_oversized_level_is_refused_just_past_each_limit)
{
	static const char rect[] = "rect 9 9 9 0 0 0 1 1 colour red\n";

	assert_true(parses(repeated("map\n0S0P", "0.", 30)));
	assert_refused(repeated("map\n0S0P", "0.", 31), 2, "at most 32 cells");
	assert_true(parses(repeated("map\n0S0P\n", "0.\n", 31)));
	assert_refused(repeated("map\n0S0P\n", "0.\n", 32), 34, "at most 32 cells");
	assert_true(parses(repeated("map\n0S0P\n", "0o0o0o0o0o0o0o0o\n", 24)));
	assert_refused(repeated("map\n0S0P0o\n", "0o0o0o0o0o0o0o0o\n", 24), 26, "more than 192");
	assert_true(parses(repeated("map\n0S0P\nend\n", rect, MAZE_MAX_RECTS - 4)));
	assert_refused(repeated("map\n0S0P\nend\n", rect, MAZE_MAX_RECTS - 3), 384,
		       "more than 384");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_rectangle_has_a_centre_three_angles_a_size_and_a_look),
		cmocka_unit_test(colours_and_gradients_are_drawn_where_their_rectangles_stand),
		cmocka_unit_test(walking_and_sidestepping_follow_the_view),
		cmocka_unit_test(one_stick_turns_and_then_straightens_along_the_path),
		cmocka_unit_test(a_mouse_looks_freely_and_frees_left_and_right_to_sidestep),
		cmocka_unit_test(the_second_stick_looks_while_the_first_moves),
		cmocka_unit_test(a_brush_or_a_drag_never_turns_the_touch_stick_into_sidestepping),
		cmocka_unit_test(a_jump_needs_the_ground_and_gravity_ends_it),
		cmocka_unit_test(a_jump_pressed_just_past_the_edge_still_crosses_the_gap),
		cmocka_unit_test(the_sphere_slides_along_a_wall_without_losing_its_speed_that_way),
		cmocka_unit_test(slopes_are_climbed_up_to_37_degrees),
		cmocka_unit_test(seams_between_floors_and_walls_do_not_slow_a_walker),
		cmocka_unit_test(a_ferry_carries_its_rider_even_through_a_jump),
		cmocka_unit_test(coins_are_picked_up_once_and_chain),
		cmocka_unit_test(a_gate_and_the_portal_stay_shut_without_their_key),
		cmocka_unit_test(spare_time_carries_over_and_a_second_lap_allows_less),
		cmocka_unit_test(falls_and_hazards_cost_time_and_return_to_the_last_safe_floor),
		cmocka_unit_test(the_clock_ends_an_idle_credit_and_a_continue_restarts_the_level),
		cmocka_unit_test(
			the_expert_finishes_all_eight_levels_on_every_difficulty_without_a_fall),
		cmocka_unit_test(every_level_can_be_finished_in_time_on_a_digital_stick),
		cmocka_unit_test(a_thumb_a_little_off_straight_ahead_keeps_to_the_path),
		cmocka_unit_test(ice_is_slow_to_stop_on_and_a_spring_reaches_four_metres),
		cmocka_unit_test(no_floor_of_a_built_in_level_is_a_trap),
		cmocka_unit_test(a_level_reads_the_same_however_it_was_saved),
		cmocka_unit_test(a_broken_level_is_refused_with_its_line_and_cause),
		cmocka_unit_test(an_oversized_level_is_refused_just_past_each_limit),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
