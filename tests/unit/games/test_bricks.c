#include "tests/unit/games/rig.h"

#include "games/bricks/bricks.h"

#define CELL_X(column) FIXED(BRICKS_LEFT + (column) * BRICKS_CELL)
#define CELL_Y(row) FIXED(BRICKS_TOP + (row) * BRICKS_CELL)
#define RADIUS BRICKS_BALL_RADIUS
#define FIFTH FIXED_RATIO(1, 5)
#define UP_LEFT DEGREES(225)
#define UP_RIGHT DEGREES(315)
#define DOWN_LEFT DEGREES(135)
#define DOWN_RIGHT DEGREES(45)
#define NEARLY_UP DEGREES(282)
#define NEARLY_DOWN DEGREES(78)
#define EMPTY_ROW "#..............................#\n"
#define SOLID_ROW "################################\n"

static struct bricks_state *const state = (struct bricks_state *)(void *)match.state.bytes;
static const struct bricks_play play = { &match.setup, (void *)match.state.bytes, &sounds };
static struct bricks_level parsed;

static void
start(uint32_t seed, uint32_t seats, enum bot_skill skill)
{
	start_game(&bricks_game, seed, seats, skill, DIFFICULTY_NORMAL);
}

static void
put(int32_t column, int32_t row, enum bricks_cell_kind kind)
{
	bricks_grid_put(&state->grid, (struct bricks_place){ (int16_t)column, (int16_t)row }, kind,
			RAMP_RED, kind == CELL_WALL ? 1 : 2);
}

/* A plain paddle and an empty field, but for five bricks in a corner that keep the stage going. */
static void
start_bare(uint32_t seats)
{
	start(1, seats, BOT_EXPERT);
	state->grid = (struct bricks_grid){};
	for (int32_t row = 0; row < 5; row++)
		put(0, row, CELL_PLAIN);
	for (int32_t seat = 0; seat < BRICKS_SEATS; seat++) {
		state->core.seats[seat].age = 2 * GAME_GRACE_TICKS;
		if (core_playing(&state->core, seat))
			bricks_paddle_launch(&play, seat);
	}
}

static struct bricks_ball *
throw_ball(int32_t x, int32_t y, int32_t angle)
{
	state->balls[0] =
		(struct bricks_ball){ .x = x, .y = y, .angle = angle, .phase = BALL_FLYING };
	return &state->balls[0];
}

static void
assert_heading(const struct bricks_ball *ball, int32_t angle)
{
	assert_in_range(int_abs(angle_difference(ball->angle, angle)), 0, DEGREES(3));
}

static int32_t
ball_count(void)
{
	int32_t count = 0;

	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++)
		count += state->balls[i].phase != BALL_NONE;
	return count;
}

static void
catch_capsule(enum bricks_capsule_kind kind)
{
	state->capsules[0] =
		(struct bricks_capsule){ state->paddles[0].x, FIXED(BRICKS_PADDLE_TOP), kind };
	run(1, IDLE);
}

static void
miss(void)
{
	throw_ball(FIXED(30), FIXED(GAME_FIELD - 1), NEARLY_DOWN);
	run(BRICKS_WRECK_TICKS + 10, IDLE);
}

static bool
in_play(void)
{
	return state->core.phase == GAME_PLAYING;
}

static void
skip_stage(void)
{
	const int32_t stage = state->core.level;

	state->grid = (struct bricks_grid){};
	state->boss.health = 0;
	while (state->core.level == stage && in_play())
		run(1, IDLE);
}

static const struct bricks_level *
level_at(int32_t index)
{
	return (const struct bricks_level *)levels.levels + index;
}

/* Parses `head` and then so many empty rows. */
static bool
parse(const char *head, int32_t empty_rows)
{
	return parse_rows(&bricks_game, &parsed, head, EMPTY_ROW, empty_rows);
}

static void
assert_refused(const char *head, int32_t empty_rows, int32_t line, const char *cause)
{
	assert_level_error(parse(head, empty_rows), line, cause);
}

TEST(a_plain_grid_loads_however_its_bricks_and_gaps_are_written)
{
	assert_true(parse(SOLID_ROW "#****..##......................#\n"
				    "#**............................#\n",
			  15));

	const struct bricks_level dotted = parsed;

	assert_int_equal(dotted.grid.bricks, 3);
	assert_int_equal(dotted.grid.cells[0][2].width, 2);
	assert_int_equal(dotted.grid.cells[0][6].kind, CELL_WALL);
	assert_int_not_equal(dotted.grid.cells[0][0].ramp, dotted.grid.cells[1][0].ramp);
	assert_true(
		parse("#* *   ##                      #\r\n"
		      "#*                             #\r\n",
		      60));
	assert_memory_equal(&parsed, &dotted, sizeof(parsed));
}

TEST(a_brick_with_no_room_is_half_as_wide)
{
	assert_true(parse("Name: Tight\nTIER = 3\n#*#RB.........................*#\n", 17));
	assert_string_equal(parsed.name, "Tight");
	assert_int_equal(parsed.tier, 3);
	assert_int_equal(parsed.grid.bricks, 4);
	assert_int_equal(parsed.grid.cells[0][0].width, 1);
	assert_int_equal(parsed.grid.cells[0][3].width, 2);
	assert_int_equal(parsed.grid.cells[0][29].width, 1);
}

TEST(a_bad_level_is_refused_with_its_line_and_cause)
{
	char tall[2048] = "";

	assert_refused(SOLID_ROW, 17, 18, "no bricks");
	assert_refused(SOLID_ROW
		       "#**#...........................#\n"
		       "###............................#\n",
		       15, 2, "shut the ball out");
	assert_refused("#**............................#\n" SOLID_ROW, 16, 1, "shut the ball out");
	assert_refused("#**............................#\n", 16, 17, "18 or more");
	assert_refused(SOLID_ROW "#**..#\n", 17, 2, "6 columns");
	assert_refused("#**.!..........................#\n", 17, 1, "column 5");
	assert_refused("**.............................#\n", 17, 1, "side walls");
	assert_refused("tier: 5\n", 18, 1, "tier");
	for (size_t row = 0, length = strlen(EMPTY_ROW); row <= BRICKS_ROWS; row++)
		snprintf(tall + row * length, length + 1, "#**............................#\n");
	assert_refused(tall, 0, BRICKS_ROWS + 1, "rows fit");
}

TEST(each_tier_has_eight_levels)
{
	assert_int_equal(levels.count, 32);
	for (int32_t i = 0; i < levels.count; i++)
		assert_int_equal(level_at(i)->tier, 1 + i / 8);
}

TEST(a_face_turns_one_axis_and_a_brick_breaks_and_scores)
{
	start_bare(1);
	put(14, 10, CELL_PLAIN);

	const struct bricks_ball *ball = throw_ball(CELL_X(15), CELL_Y(11) + FIXED(3), UP_RIGHT);

	run(1, IDLE);
	assert_heading(ball, DOWN_RIGHT);
	assert_int_equal(state->grid.cells[10][14].kind, CELL_EMPTY);
	assert_int_equal(state->grid.cells[10][15].kind, CELL_EMPTY);
	assert_int_equal(state->core.seats[0].score, 50);

	put(14, 10, CELL_WALL);
	throw_ball(CELL_X(14) - FIXED(3), CELL_Y(10) + FIXED(4), UP_RIGHT);
	run(1, IDLE);
	assert_heading(ball, UP_LEFT);
	assert_int_equal(state->grid.cells[10][14].kind, CELL_WALL);
}

TEST(a_seam_between_cells_is_a_flat_face)
{
	for (int32_t x = CELL_X(14); x < CELL_X(15); x += FIXED_ONE / 8) {
		start_bare(1);
		for (int32_t column = 12; column < 18; column++)
			put(column, 10, CELL_WALL);
		throw_ball(x, CELL_Y(11) + FIXED(3), UP_RIGHT);
		run(1, IDLE);
		assert_heading(&state->balls[0], DOWN_RIGHT);
	}
}

TEST(outer_and_inner_corners_send_the_ball_back)
{
	const int32_t gap = RADIUS + FIXED_ONE / 4;

	start_bare(1);
	put(14, 10, CELL_WALL);
	throw_ball(CELL_X(14) - gap, CELL_Y(11) + gap, UP_RIGHT);
	run(1, IDLE);
	assert_heading(&state->balls[0], DOWN_LEFT);

	put(15, 11, CELL_WALL);
	throw_ball(CELL_X(15) - gap, CELL_Y(11) + gap, UP_RIGHT);
	run(1, IDLE);
	assert_heading(&state->balls[0], DOWN_LEFT);
}

TEST(where_the_ball_meets_the_paddle_aims_it)
{
	int32_t last = 0;

	for (int32_t offset = -18; offset <= 18; offset += 6) {
		start_bare(1);
		run(1, IDLE);

		const struct bricks_ball *ball = throw_ball(state->paddles[0].x + FIXED(offset),
							    BRICKS_BALL_REST_Y, NEARLY_DOWN);

		run(1, IDLE);
		assert_true(fixed_sin(ball->angle) < 0);
		assert_true(ball->angle > last);
		assert_int_equal(fixed_cos(ball->angle) < 0, offset < 0);
		last = ball->angle;
	}
}

TEST(the_side_of_the_paddle_pushes_the_ball_even_against_the_wall)
{
	for (int32_t x = 145; x < BRICKS_RIGHT - 3; x += 19) {
		start_bare(1);
		state->paddles[0].x = state->paddles[0].target_x = FIXED(x - 22);

		const struct bricks_paddle *paddle = &state->paddles[0];
		const struct bricks_ball *ball =
			throw_ball(FIXED(x), FIXED(BRICKS_PADDLE_TOP + 3), DEGREES(160));

		while (ball->y < FIXED(BRICKS_PADDLE_BOTTOM)) {
			run(1, (struct game_input){ .motion_x = 100 });
			assert_true(ball->x - RADIUS >= paddle->x + paddle->half_width);
			assert_true(ball->x + RADIUS <= FIXED(BRICKS_RIGHT));
		}
	}
}

TEST(speed_is_the_same_in_every_direction)
{
	for (int32_t degrees = 0; degrees < 360; degrees += 7) {
		start_bare(1);

		const struct bricks_ball *ball =
			throw_ball(FIXED(120), FIXED(120), DEGREES(degrees));

		run(10, IDLE);
		assert_in_range(vector_length(ball->x - FIXED(120), ball->y - FIXED(120)),
				state->speed * 10 - FIXED_ONE / 50,
				state->speed * 10 + FIXED_ONE / 50);
	}
}

TEST(speed_rises_with_the_score_to_a_cap)
{
	int32_t last = 0;

	start_bare(1);
	for (uint32_t score = 0; score <= 100000; score += 2500) {
		state->core.seats[0].score = score;
		assert_true(bricks_ball_speed(&match.setup, state) > last);
		last = bricks_ball_speed(&match.setup, state);
	}
	state->core.seats[0].score = 200000;
	assert_int_equal(bricks_ball_speed(&match.setup, state), FIXED(4));
	state->core.seats[0].score = GAME_MAX_SCORE;
	assert_int_equal(bricks_ball_speed(&match.setup, state), FIXED(4));
}

TEST(a_bounce_adds_a_small_random_angle_and_keeps_both_components)
{
	struct bricks_ball ball = {};
	int32_t least = INT32_MAX, most = 0;

	start_bare(1);
	for (int32_t angle = -ANGLE_TURN; angle <= ANGLE_TURN; angle += 256) {
		bricks_ball_turn(state, &ball, angle);
		assert_true(int_abs(fixed_cos(ball.angle)) >= FIFTH);
		assert_true(int_abs(fixed_sin(ball.angle)) >= FIFTH);
		bricks_ball_turn(state, &ball, DOWN_RIGHT);
		least = int_min(least, ball.angle);
		most = int_max(most, ball.angle);
	}
	assert_in_range(most - least, DEGREES(3), DEGREES(4));
}

TEST(a_serve_waits_one_second)
{
	start_bare(1);
	run(SECONDS(1) - 1, (struct game_input){ .buttons = BUTTON_A | BUTTON_LEFT });
	assert_int_equal(state->balls[0].phase, BALL_HELD);
	assert_int_equal(state->balls[0].x, state->paddles[0].x + state->balls[0].grip);
	run(1, IDLE);
	assert_int_equal(state->balls[0].phase, BALL_FLYING);
}

TEST(a_new_players_ball_waits_for_the_button_and_a_miss_keeps_life_and_wide_paddle)
{
	start(3, 1, BOT_NOVICE);
	run(SECONDS(3), IDLE);
	assert_ptr_equal(core_prompt(&bricks_game, &state->core, 0),
			 &bricks_game.prompts[BRICKS_PROMPT_MOVE]);
	hold(BUTTON_RIGHT, 2);
	assert_ptr_equal(core_prompt(&bricks_game, &state->core, 0),
			 &bricks_game.prompts[BRICKS_PROMPT_SERVE]);
	assert_int_equal(state->balls[0].phase, BALL_HELD);
	hold(BUTTON_A, 1);
	assert_int_equal(state->balls[0].phase, BALL_FLYING);

	const int32_t half_width = state->paddles[0].half_width;

	miss();
	assert_int_equal(state->balls[0].phase, BALL_HELD);
	run(GAME_GRACE_TICKS - 1 - (int32_t)state->core.ticks, IDLE);
	assert_int_equal(state->core.seats[0].lives, 3);
	assert_int_equal(state->paddles[0].half_width, half_width);
}

TEST(a_miss_costs_a_life_and_the_next_game_starts_from_zero)
{
	start_bare(1);
	state->core.seats[0].score = 1230;
	for (int32_t lives = 2; lives >= 0; lives--) {
		miss();
		assert_int_equal(state->core.seats[0].lives, lives);
		assert_int_equal(ball_count(), lives > 0);
	}
	run(SECONDS(20), IDLE);
	assert_int_equal(state->core.phase, GAME_OVER);
	assert_int_equal(state->core.seats[0].score, 1230);
	run(1, (struct game_input){ .flags = INPUT_CONTINUE });
	assert_int_equal(state->core.seats[0].score, 0);
	assert_int_equal(state->core.seats[0].lives, 3);
	assert_int_equal(ball_count(), 1);
}

TEST(a_sound_restarts_on_each_hit_but_not_within_20_ms)
{
	start_bare(1);
	run(2, IDLE);
	for (int32_t tick = 0; tick < 6; tick++) {
		throw_ball(FIXED(BRICKS_RIGHT) - RADIUS, FIXED(120), UP_RIGHT);
		state->balls[1] = state->balls[0];
		run(1, IDLE);
		assert_int_equal(sounds.count, tick % 2 == 0);
	}
	assert_int_equal(sounds.events[0].sound, BRICKS_SOUND_WALL);
}

TEST(levels_come_at_random_from_a_rising_tier_each_once_with_a_boss_between)
{
	uint32_t firsts = 0, seen = 0, tunes = 0;
	int32_t played = 0, bosses = 0;

	for (uint32_t seed = 0; seed < 100; seed++) {
		start(seed, 1, BOT_EXPERT);
		firsts |= 1U << state->level_index;
	}
	assert_int_equal(firsts, 0xff);
	for (int32_t stage = 1; stage <= BRICKS_LAST_STAGE; stage++) {
		assert_int_equal(state->core.level, stage);
		if (state->level_index >= 0) {
			assert_int_equal(level_at(state->level_index)->tier, 1 + played++ / 8);
			seen ^= 1U << state->level_index;
		} else {
			assert_int_equal(state->boss.kind, bosses++);
		}
		tunes |= 1U << state->core.tune;
		skip_stage();
	}
	assert_int_equal(seen, UINT32_MAX);
	assert_int_equal(bosses, BOSS_KINDS);
	assert_int_equal(tunes, 0x3e);
	assert_int_equal(state->core.phase, GAME_FINISHED);
}

TEST(an_operators_level_comes_first_in_its_tier)
{
	struct game_setup setup = level_set_setup(&levels, &bricks_game, 1, 1);

	setup.built_in_level_count = 7;
	match_start(&match, &bricks_game, &setup, BOT_EXPERT);
	assert_int_equal(state->level_index, 7);
}

TEST(a_seed_gives_the_same_levels_however_they_are_played)
{
	int32_t order[4];

	for (int32_t pass = 0; pass < 2; pass++) {
		start(9, 1, BOT_EXPERT);
		for (int32_t i = 0; i < COUNT_OF(order); i++) {
			if (pass == 0)
				order[i] = state->level_index;
			assert_int_equal(state->level_index, order[i]);
			for (int32_t tick = 0; tick < pass * 200; tick++)
				match_tick_bots(&match, nullptr);
			skip_stage();
		}
	}
}

TEST(own_levels_alone_are_played_in_order_and_then_the_last_boss_and_the_ending)
{
	struct game_setup setup = level_set_setup(&levels, &bricks_game, 1, 1);

	setup.built_in_level_count = 0;
	setup.level_count = 2;
	match_start(&match, &bricks_game, &setup, BOT_EXPERT);
	end_grace();
	for (int32_t i = 0; i < 2; i++) {
		assert_int_equal(state->level_index, i);
		skip_stage();
	}
	assert_int_equal(state->boss.kind, BOSS_GRINDER);
	skip_stage();
	assert_int_equal(state->core.phase, GAME_FINISHED);
	assert_int_equal(state->phase_ticks, BRICKS_ENDING_TICKS);
	assert_true(state->core.seats[0].won);
}

static void
start_stage(uint16_t stage)
{
	start_bare(1);
	state->core.level = stage;
	bricks_stage_start(&play);
	state->balls[0].held_ticks = UINT16_MAX;
}

TEST(someone_who_joins_at_the_end_gets_a_game_of_their_own)
{
	start_stage(BRICKS_LAST_STAGE);
	match_tick(&match, (struct game_input[GAME_SEATS]){ [1].flags = INPUT_JOIN }, nullptr);
	skip_stage();
	assert_int_equal(state->core.level, 1);
	assert_int_equal(state->core.seats[0].phase, SEAT_OUT);
	assert_int_equal(state->core.seats[1].phase, SEAT_PLAYING);
	assert_int_equal(ball_count(), 1);
}

TEST(the_queen_drops_a_curtain_the_watcher_shuts_its_eye_and_the_grinder_mends_its_guard)
{
	int32_t icicles = 0;

	start_stage(15);
	run(state->boss.spit_ticks, IDLE);
	for (int32_t i = 0; i < BRICKS_MAX_EMBERS; i++)
		icicles += state->boss.embers[i].speed_y > 0 && state->boss.embers[i].speed_x == 0;
	assert_int_equal(icicles, 4);

	start_stage(25);
	run(state->boss.spit_ticks, IDLE);
	bricks_boss_hit(&play, 0);
	assert_int_equal(state->boss.health, state->boss.full_health);
	run(state->boss.shut_ticks, IDLE);
	bricks_boss_hit(&play, 0);
	assert_int_equal(state->boss.health, state->boss.full_health - 1);

	start_stage(BRICKS_LAST_STAGE);
	state->grid = (struct bricks_grid){};
	run(SECONDS(20), IDLE);
	assert_true(state->grid.bricks > 0);
}

TEST(silver_takes_two_hits_and_gold_three)
{
	for (int32_t hits = 2; hits <= 3; hits++) {
		start_bare(1);
		put(14, 10, hits == 2 ? CELL_SILVER : CELL_GOLD);
		for (int32_t hit = 1; hit <= hits; hit++)
			assert_int_equal(
				bricks_grid_hit(&play, (struct bricks_place){ 15, 10 }, 0, 0),
				hit == hits);
		assert_int_equal(state->core.seats[0].score, 50 * hits);
	}
}

TEST(a_blast_takes_its_neighbours_and_sets_off_others_but_spares_walls)
{
	start_bare(1);
	put(10, 10, CELL_BOMB);
	put(12, 11, CELL_BOMB);
	put(14, 12, CELL_GOLD);
	put(16, 12, CELL_PLAIN);
	put(9, 10, CELL_WALL);
	bricks_grid_hit(&play, (struct bricks_place){ 10, 10 }, 0, 0);
	run(30, IDLE);
	assert_int_equal(state->grid.bricks, 6);
	assert_int_equal(state->grid.cells[12][16].kind, CELL_PLAIN);
	assert_int_equal(state->grid.cells[10][9].kind, CELL_WALL);
	assert_int_equal(state->burning, 0);
}

TEST(a_gift_always_drops_a_capsule_and_all_seven_occur)
{
	uint32_t kinds = 0;

	start_bare(1);
	for (int32_t i = 0; i < 500; i++) {
		state->capsules[0].kind = CAPSULE_NONE;
		put(14, 10, CELL_GIFT);
		bricks_grid_hit(&play, (struct bricks_place){ 14, 10 }, 0, 0);
		kinds |= 1U << state->capsules[0].kind;
	}
	assert_int_equal(kinds, 0xfe);
}

TEST(wide_slow_and_life_capsules_give_what_they_say)
{
	start_bare(1);

	const int32_t half_width = state->paddles[0].half_width, speed = state->speed;

	catch_capsule(CAPSULE_WIDE);
	catch_capsule(CAPSULE_SLOW);
	catch_capsule(CAPSULE_LIFE);
	run(20, IDLE);
	assert_int_equal(state->paddles[0].half_width, half_width * 3 / 2);
	assert_true(state->speed < speed * 3 / 4);
	assert_int_equal(state->core.seats[0].lives, 4);
}

TEST(a_caught_ball_leaves_on_the_button_a_lifted_finger_or_by_itself)
{
	const struct game_input finger = { .buttons = BUTTON_POINTER, .pointer_x = BRICKS_MIDDLE };
	const struct {
		struct game_input before, after;
		int32_t ticks;
	} ways[] = { { IDLE, { .buttons = BUTTON_A }, 1 },
		     { finger, IDLE, 1 },
		     { IDLE, IDLE, SECONDS(2) } };

	for (int32_t i = 0; i < COUNT_OF(ways); i++) {
		start_bare(1);
		catch_capsule(CAPSULE_CATCH);
		throw_ball(FIXED(BRICKS_MIDDLE), BRICKS_BALL_REST_Y, NEARLY_DOWN);
		run(30, ways[i].before);
		assert_int_equal(state->balls[0].phase, BALL_HELD);
		run(ways[i].ticks, ways[i].after);
		assert_int_equal(state->balls[0].phase, BALL_FLYING);
	}
}

TEST(with_multiball_only_the_last_ball_costs_a_life)
{
	start_bare(1);
	catch_capsule(CAPSULE_MULTIBALL);
	assert_int_equal(ball_count(), 3);
	miss();
	assert_int_equal(ball_count(), 2);
	assert_int_equal(state->core.seats[0].lives, 3);
}

TEST(the_laser_fires_by_button_or_finger)
{
	const struct game_input triggers[] = {
		{ .buttons = BUTTON_A }, { .buttons = BUTTON_POINTER, .pointer_x = BRICKS_MIDDLE }
	};

	for (int32_t i = 0; i < COUNT_OF(triggers); i++) {
		start_bare(1);
		put(12, 20, CELL_PLAIN);
		put(16, 20, CELL_PLAIN);
		catch_capsule(CAPSULE_LASER);
		run(20, IDLE);
		assert_int_equal(state->grid.bricks, 7);
		run(20, triggers[i]);
		assert_int_equal(state->grid.bricks, 5);
	}
}

TEST(the_exit_leads_to_the_next_stage)
{
	start_bare(1);
	catch_capsule(CAPSULE_EXIT);
	run(30 + BRICKS_CLEAR_TICKS, (struct game_input){ .buttons = BUTTON_RIGHT });
	assert_int_equal(state->core.level, 2);
	assert_false(state->exit_open);
}

TEST(a_drifter_comes_in_sinks_and_deflects_the_ball)
{
	const struct bricks_drifter *drifter = &state->drifters[0];

	start_bare(1);
	state->balls[0].held_ticks = UINT16_MAX;
	run(SECONDS(12), IDLE);
	assert_int_not_equal(drifter->kind, DRIFTER_NONE);
	assert_true(drifter->y > FIXED(50));
	throw_ball(drifter->x, drifter->y - FIXED(6), NEARLY_DOWN);
	run(1, IDLE);
	assert_int_equal(drifter->kind, DRIFTER_NONE);
	assert_true(fixed_sin(state->balls[0].angle) < 0);
	assert_int_equal(state->core.seats[0].score, 150);
}

TEST(the_score_earns_extra_lives)
{
	static const uint32_t scores[] = { 19999, 20000, 79999, 80000, 140000 };
	static const uint8_t lives[] = { 3, 4, 4, 5, 6 };

	start_bare(1);
	for (int32_t i = 0; i < COUNT_OF(scores); i++) {
		state->core.seats[0].score = scores[i];
		run(3, IDLE);
		assert_int_equal(state->core.seats[0].lives, lives[i]);
	}
}

TEST(lightning_helps_with_the_last_brick_and_any_dry_spell)
{
	start_bare(1);
	state->balls[0].held_ticks = UINT16_MAX;
	run(SECONDS(16), IDLE);
	assert_int_equal(state->grid.bricks, 5);
	run(SECONDS(2), IDLE);
	assert_int_equal(state->grid.bricks, 4);
	run(SECONDS(20), IDLE);
	assert_int_equal(state->phase, STAGE_CLEARED);
}

TEST(a_ball_shut_in_by_walls_comes_home)
{
	start_bare(1);
	for (int32_t column = 0; column < BRICKS_COLUMNS; column++) {
		put(column, 10, CELL_WALL);
		put(column, 14, CELL_WALL);
	}
	throw_ball(FIXED(120), CELL_Y(12), UP_RIGHT);
	run(SECONDS(15) + 1, IDLE);
	assert_int_equal(state->balls[0].phase, BALL_HELD);
}

TEST(the_boss_is_hurt_by_the_ball_and_his_embers_shrink_the_paddle)
{
	start_stage(5);

	const int32_t half_width = state->paddles[0].half_width;

	run(SECONDS(6), IDLE);
	assert_true(state->paddles[0].half_width < half_width);
	throw_ball(state->boss.x, FIXED(BRICKS_BOSS_Y + BRICKS_BOSS_HALF_HEIGHT + 3), NEARLY_UP);
	run(1, IDLE);
	assert_int_equal(state->boss.health, state->boss.full_health - 1);
	assert_true(fixed_sin(state->balls[0].angle) > 0);
}

TEST(partners_return_each_others_balls_but_lose_their_own_lives)
{
	start_bare(3);
	put(14, 10, CELL_PLAIN);

	struct bricks_ball *ball = throw_ball(state->paddles[1].x, BRICKS_BALL_REST_Y, NEARLY_DOWN);

	run(1, IDLE);
	ball->x = CELL_X(15);
	ball->y = CELL_Y(11) + RADIUS;
	run(1, IDLE);
	assert_int_equal(state->core.seats[0].score, 0);
	assert_int_equal(state->core.seats[1].score, 50);
	miss();
	assert_int_equal(state->core.seats[0].lives, 2);
	assert_int_equal(state->core.seats[1].lives, 3);
}

static int32_t
travel(struct game_input input, int32_t ticks)
{
	start_bare(1);
	run(ticks, input);
	run(20, IDLE);
	return fixed_round(state->paddles[0].x) - BRICKS_MIDDLE;
}

TEST(stick_analogue_spinner_and_finger_all_steer_within_the_walls)
{
	assert_int_equal(travel((struct game_input){ .buttons = BUTTON_RIGHT }, 1), 1);
	assert_int_equal(travel((struct game_input){ .buttons = BUTTON_LEFT }, 10), -36);
	assert_int_equal(travel((struct game_input){ .stick_x = STICK_MAX / 2 }, 10), 18);
	assert_int_equal(travel((struct game_input){ .motion_x = 70 }, 1), 70);
	assert_int_equal(travel((struct game_input){ .motion_x = INT16_MIN }, 3), -87);
	assert_int_equal(
		travel((struct game_input){ .buttons = BUTTON_POINTER, .pointer_x = 60 }, 1), -60);
	assert_int_equal(
		travel((struct game_input){ .buttons = BUTTON_POINTER, .pointer_x = 900 }, 1), 87);
	assert_int_equal(GAME_FIELD - BRICKS_PADDLE_BOTTOM, 12);
}

static void
assert_balls_are_in_the_open(void)
{
	for (int32_t i = 0; i < BRICKS_MAX_BALLS; i++) {
		const struct bricks_ball *ball = &state->balls[i];
		struct bricks_place place;

		if (ball->phase != BALL_FLYING)
			continue;
		assert_false(bricks_grid_meets(&state->grid, ball->x, ball->y, RADIUS, &place));
		assert_false(bricks_boss_meets(&state->boss, ball->x, ball->y, RADIUS));
		assert_true(int_abs(fixed_cos(ball->angle)) >= FIFTH);
		assert_true(int_abs(fixed_sin(ball->angle)) >= FIFTH);
	}
}

/* The exit is kept shut, so that every brick has to go. */
TEST(the_expert_clears_every_level_and_the_ball_passes_through_nothing)
{
	for (int32_t seed = 1; seed <= testing_count(1, 30); seed++) {
		start((uint32_t)seed, seed % 3 == 0 ? 3 : 1, BOT_EXPERT);
		while (in_play()) {
			state->exit_open = false;
			match_tick_bots(&match, nullptr);
			assert_balls_are_in_the_open();
			assert_true(state->phase_ticks < SECONDS(180));
		}
		assert_int_equal(state->core.phase, GAME_FINISHED);
		assert_int_equal(state->core.level, BRICKS_LAST_STAGE);
		assert_in_range(state->core.ticks, SECONDS(10 * 60), SECONDS(40 * 60));
	}
}

TEST(the_novices_median_credit_is_90_to_180_seconds)
{
	const int32_t credits = testing_count(15, 301);
	int32_t shorter = 0, longer = 0;

	for (int32_t seed = 1; seed <= credits; seed++) {
		start((uint32_t)seed, 1, BOT_NOVICE);
		while (in_play())
			match_tick_bots(&match, nullptr);
		assert_true(state->core.ticks > GAME_GRACE_TICKS);
		shorter += state->core.ticks < SECONDS(90);
		longer += state->core.ticks > SECONDS(180);
	}
	assert_in_range(shorter, 0, credits / 2);
	assert_in_range(longer, 0, credits / 2);
}

TEST(most_late_and_lagging_players_get_a_minute)
{
	const int32_t credits = testing_count(9, 101);

	for (enum persona_kind kind = PERSONA_LATE; kind <= PERSONA_LAG_100; kind++) {
		int32_t lasting = 0;

		for (int32_t seed = 1; seed <= credits; seed++) {
			play_credit(&bricks_game, kind, (uint32_t)seed, SECONDS(60));
			lasting += in_play();
		}
		assert_true(lasting > credits / 2);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_plain_grid_loads_however_its_bricks_and_gaps_are_written),
		cmocka_unit_test(a_brick_with_no_room_is_half_as_wide),
		cmocka_unit_test(a_bad_level_is_refused_with_its_line_and_cause),
		cmocka_unit_test(each_tier_has_eight_levels),
		cmocka_unit_test(a_face_turns_one_axis_and_a_brick_breaks_and_scores),
		cmocka_unit_test(a_seam_between_cells_is_a_flat_face),
		cmocka_unit_test(outer_and_inner_corners_send_the_ball_back),
		cmocka_unit_test(where_the_ball_meets_the_paddle_aims_it),
		cmocka_unit_test(the_side_of_the_paddle_pushes_the_ball_even_against_the_wall),
		cmocka_unit_test(speed_is_the_same_in_every_direction),
		cmocka_unit_test(speed_rises_with_the_score_to_a_cap),
		cmocka_unit_test(a_bounce_adds_a_small_random_angle_and_keeps_both_components),
		cmocka_unit_test(a_serve_waits_one_second),
		cmocka_unit_test(
			a_new_players_ball_waits_for_the_button_and_a_miss_keeps_life_and_wide_paddle),
		cmocka_unit_test(a_miss_costs_a_life_and_the_next_game_starts_from_zero),
		cmocka_unit_test(a_sound_restarts_on_each_hit_but_not_within_20_ms),
		cmocka_unit_test(
			levels_come_at_random_from_a_rising_tier_each_once_with_a_boss_between),
		cmocka_unit_test(an_operators_level_comes_first_in_its_tier),
		cmocka_unit_test(a_seed_gives_the_same_levels_however_they_are_played),
		cmocka_unit_test(
			own_levels_alone_are_played_in_order_and_then_the_last_boss_and_the_ending),
		cmocka_unit_test(someone_who_joins_at_the_end_gets_a_game_of_their_own),
		cmocka_unit_test(
			the_queen_drops_a_curtain_the_watcher_shuts_its_eye_and_the_grinder_mends_its_guard),
		cmocka_unit_test(silver_takes_two_hits_and_gold_three),
		cmocka_unit_test(a_blast_takes_its_neighbours_and_sets_off_others_but_spares_walls),
		cmocka_unit_test(a_gift_always_drops_a_capsule_and_all_seven_occur),
		cmocka_unit_test(wide_slow_and_life_capsules_give_what_they_say),
		cmocka_unit_test(a_caught_ball_leaves_on_the_button_a_lifted_finger_or_by_itself),
		cmocka_unit_test(with_multiball_only_the_last_ball_costs_a_life),
		cmocka_unit_test(the_laser_fires_by_button_or_finger),
		cmocka_unit_test(the_exit_leads_to_the_next_stage),
		cmocka_unit_test(a_drifter_comes_in_sinks_and_deflects_the_ball),
		cmocka_unit_test(the_score_earns_extra_lives),
		cmocka_unit_test(lightning_helps_with_the_last_brick_and_any_dry_spell),
		cmocka_unit_test(a_ball_shut_in_by_walls_comes_home),
		cmocka_unit_test(the_boss_is_hurt_by_the_ball_and_his_embers_shrink_the_paddle),
		cmocka_unit_test(partners_return_each_others_balls_but_lose_their_own_lives),
		cmocka_unit_test(stick_analogue_spinner_and_finger_all_steer_within_the_walls),
		cmocka_unit_test(the_expert_clears_every_level_and_the_ball_passes_through_nothing),
		cmocka_unit_test(the_novices_median_credit_is_90_to_180_seconds),
		cmocka_unit_test(most_late_and_lagging_players_get_a_minute),
	};

	level_set_load(&levels, &bricks_game, nullptr, nullptr, nullptr);

	const int failures = cmocka_run_group_tests(tests, nullptr, nullptr);

	level_set_free(&levels);
	return failures;
}
