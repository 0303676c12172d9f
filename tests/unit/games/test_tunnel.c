#include "tests/unit/games/rig.h"

#include <math.h>

#include "games/tunnel/art.h"

#define HOME 8 /* the lane in which a bare run starts */
#define MIDDLE_OF(lane) (FIXED(lane) + FIXED_ONE / 2)
#define BARE_ROWS 100

/* The search may change its input this often, and its plan must bear being this early or late. */
#define STEP_TICKS 4
#define TIMINGS 3
#define MAX_STEPS 1024
#define MAX_TRIES 200000
#define CHOICES 6
#define SEEN_SLOTS (1 << 16)

static struct tunnel_state *const state = (struct tunnel_state *)(void *)match.state.bytes;
static struct tunnel_runner *const runner =
	&((struct tunnel_state *)(void *)match.state.bytes)->runner;
static const struct tunnel_play play = { &match.setup, (void *)match.state.bytes, &sounds };

static void
start(uint32_t seed, enum game_difficulty difficulty, enum bot_skill skill)
{
	start_game(&tunnel_game, seed, 1, skill, difficulty);
}

static void
run_out_phase(void)
{
	const uint8_t phase = runner->phase;

	while (runner->phase == phase && state->core.phase == GAME_PLAYING)
		hold(0, 1);
}

/* Stops early if the run does. */
static void
run_to(int32_t z, uint16_t buttons)
{
	while (runner->z < z && runner->phase == RUNNER_RUNNING)
		hold(buttons, 1);
}

static void
enter_stage(int32_t level)
{
	state->core.level = (uint16_t)level;
	tunnel_run_begin_stage(&play);
	run_out_phase();
}

static void
put_rows(int32_t first, int32_t count, enum tunnel_tile tile)
{
	for (int32_t row = first; row < first + count; row++)
		memset(state->course.rows[row].tiles, (int)tile, TUNNEL_LANES);
}

static void
start_bare(int32_t level)
{
	start(1, DIFFICULTY_NORMAL, BOT_EXPERT);
	end_grace();
	enter_stage(level);
	state->course = (struct tunnel_course){ .length = BARE_ROWS };
	put_rows(0, BARE_ROWS, TILE_PLAIN);
	runner->x = MIDDLE_OF(HOME);
}

static struct tunnel_spot
lane_edge_on_screen(const struct tunnel_view *view, int32_t lane, float z)
{
	return tunnel_view_project(view,
				   tunnel_view_point(view, view->edges[tunnel_lane(lane)], z));
}

TEST(the_lane_gives_the_angle_and_the_radius_falls_as_one_over_the_distance)
{
	start_bare(1);
	runner->x = FIXED(HOME);

	const struct tunnel_view view = tunnel_view(state);

	for (int32_t lane = 0; lane < TUNNEL_LANES; lane++) {
		for (int32_t z = 2; z <= 16; z *= 2) {
			const struct tunnel_spot a =
				lane_edge_on_screen(&view, HOME + lane, (float)z);
			const struct tunnel_spot b = lane_edge_on_screen(&view, lane, (float)z);

			assert_int_equal(tunnel_lane((int32_t)lroundf(atan2f(a.x - b.x, a.y - b.y) *
								      TUNNEL_LANES / TUNNEL_TAU)),
					 lane);
			assert_float_equal(hypotf(a.x - b.x, a.y - b.y) / 2 * (float)z, 481.25,
					   0.1);
		}
	}
}

TEST(the_runner_stays_at_the_bottom_while_the_tunnel_turns)
{
	start_bare(1);
	for (int32_t lane = 0; lane < TUNNEL_LANES; lane++) {
		runner->x = MIDDLE_OF(lane);

		const struct tunnel_view view = tunnel_view(state);
		const struct tunnel_spot left = lane_edge_on_screen(&view, lane, view.distance);
		const struct tunnel_spot right =
			lane_edge_on_screen(&view, lane + 1, view.distance);

		assert_float_equal((left.x + right.x) / 2, TUNNEL_RUNNER_X, 0.1);
		assert_float_equal(left.y, TUNNEL_RUNNER_Y, 0.1);
		assert_true(left.x < right.x);
	}
}

TEST(left_and_right_turn_and_wrap_round)
{
	start_bare(1);
	runner->x = MIDDLE_OF(0);
	hold(BUTTON_LEFT, 10);
	assert_int_equal(fixed_floor(runner->x), TUNNEL_LANES - 1);
	hold(BUTTON_RIGHT, 16);
	assert_int_equal(fixed_floor(runner->x), 0);
	run(10, (struct game_input){ .stick_x = STICK_MAX / 2 });
	assert_in_range(runner->turning, TUNNEL_TURN_SPEED * 2 / 5, TUNNEL_TURN_SPEED / 2);
}

TEST(standing_on_a_hole_ends_the_run_and_a_hole_alongside_does_not)
{
	start_bare(1);
	state->course.rows[5].tiles[HOME + 1] = TILE_HOLE;
	state->course.rows[10].tiles[HOME] = TILE_HOLE;
	run_to(FIXED(20), 0);
	assert_int_equal(runner->phase, RUNNER_FALLING);
	assert_int_equal(fixed_floor(runner->z), 10);
	assert_true(heard(TUNNEL_SOUND_FALL));
}

TEST(a_jump_a_few_ticks_past_the_edge_still_counts)
{
	for (int32_t late = 1; late <= TUNNEL_LATE_TICKS; late++) {
		start_bare(1);
		put_rows(10, 2, TILE_HOLE);
		while (!runner->past_edge)
			hold(0, 1);
		hold(0, late - 1);
		hold(BUTTON_A, 1);
		run_to(FIXED(20), 0);
		assert_int_equal(runner->phase,
				 late < TUNNEL_LATE_TICKS ? RUNNER_RUNNING : RUNNER_FALLING);
	}
}

TEST(a_quick_turn_back_from_a_side_edge_saves_the_runner)
{
	start_bare(1);
	for (int32_t row = 0; row < BARE_ROWS; row++)
		state->course.rows[row].tiles[HOME + 1] = TILE_HOLE;
	while (!runner->past_edge)
		run(1, (struct game_input){ .stick_x = STICK_MAX / 2 });
	hold(BUTTON_LEFT, 10);
	assert_int_equal(runner->phase, RUNNER_RUNNING);
}

TEST(a_spinner_turns_by_its_counts_however_fast_they_come)
{
	for (int32_t ticks = 1; ticks <= 32; ticks *= 2) {
		start_bare(1);
		run(ticks,
		    (struct game_input){ .motion_x = (int16_t)(4 * TUNNEL_SPIN_COUNTS / ticks) });
		hold(0, 20);
		assert_in_range(MIDDLE_OF(HOME + 4) - runner->x, 0, FIXED_ONE / 100);
	}
}

TEST(cells_are_worth_more_until_a_fall)
{
	start_bare(1);
	state->streak = 2 * TUNNEL_STREAK_STEP;
	state->course.rows[3].cells = 1 << HOME;
	put_rows(10, 2, TILE_HOLE);
	run_to(FIXED(5), 0);
	assert_int_equal(state->core.seats[0].score,
			 5 * TUNNEL_ROW_POINTS + 3 * TUNNEL_CELL_POINTS);
	run_out_phase();
	run_out_phase();
	assert_int_equal(tunnel_cell_worth(state), 1);
}

TEST(a_stage_is_the_same_course_however_it_was_reached)
{
	static struct tunnel_course direct;

	start(5, DIFFICULTY_NORMAL, BOT_NOVICE);
	tunnel_course_build(&direct, &match.setup, 2);
	while (state->core.level < 2)
		match_tick_bots(&match, nullptr);
	assert_memory_equal(&direct, &state->course, sizeof(direct));
}

TEST(the_ghost_shows_only_on_the_same_stage)
{
	static struct tunnel_state ghost;

	start_bare(1);
	ghost = *state;
	ghost.runner.x += FIXED(2);
	assert_true(ghost_shows(&ghost));
	ghost.core.level++;
	assert_false(ghost_shows(&ghost));
}

TEST(no_speed_carries_the_runner_over_a_hole)
{
	for (int32_t part = 0; part < 16; part++) {
		start_bare(TUNNEL_LAST_LEVEL);
		match.setup.options[OPTION_DIFFICULTY] = DIFFICULTY_HARD;
		runner->z += part * FIXED_ONE / 16;
		put_rows(4, 1, TILE_BOOST);
		put_rows(8, 1, TILE_HOLE);
		run_to(FIXED(20), 0);
		assert_int_equal(runner->phase, RUNNER_FALLING);
	}
}

TEST(up_or_a_button_jumps_a_hole)
{
	static const uint16_t buttons[] = { BUTTON_UP, BUTTON_A, BUTTON_B };

	for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
		start_bare(1);
		put_rows(10, 2, TILE_HOLE);
		run_to(MIDDLE_OF(9), 0);
		hold(buttons[i], 1);
		assert_true(heard(TUNNEL_SOUND_JUMP));
		run_to(FIXED(20), 0);
		assert_int_equal(runner->phase, RUNNER_RUNNING);
	}
}

TEST(a_held_jump_repeats_but_not_off_a_hole)
{
	int32_t jumps = 0;

	start_bare(1);
	put_rows(20, 10, TILE_HOLE);
	for (int32_t i = 0; i < 3 * tunnel_stage(1)->jump_ticks; i++) {
		hold(BUTTON_A, 1);
		jumps += heard(TUNNEL_SOUND_JUMP);
	}
	assert_int_equal(jumps, 3);
	run_to(FIXED(40), BUTTON_A);
	assert_int_equal(runner->phase, RUNNER_FALLING);
}

TEST(a_tap_just_before_landing_jumps_again)
{
	start_bare(1);
	hold(BUTTON_A, 1);
	hold(0, tunnel_stage(1)->jump_ticks - 4);
	hold(BUTTON_A, 1);
	hold(0, 10);
	assert_true(runner->air_left > 0);
}

TEST(the_first_four_rows_are_solid_and_the_rest_follow_the_seed)
{
	static struct tunnel_course other;

	for (int32_t level = 1; level <= TUNNEL_STAGES; level++) {
		start(1, DIFFICULTY_NORMAL, BOT_EXPERT);
		enter_stage(level);
		other = state->course;
		start(2, DIFFICULTY_NORMAL, BOT_EXPERT);
		enter_stage(level);
		for (int32_t i = 0; i < 4 * TUNNEL_LANES; i++)
			assert_int_equal(
				state->course.rows[i / TUNNEL_LANES].tiles[i % TUNNEL_LANES],
				TILE_PLAIN);
		assert_memory_not_equal(&other.rows[4], &state->course.rows[4],
					60 * sizeof(other.rows[0]));
	}
}

TEST(speed_rises_steadily_through_and_between_stages)
{
	start(1, DIFFICULTY_NORMAL, BOT_EXPERT);

	const int32_t first = tunnel_speed(&match.setup, 1, 0);
	int32_t before = first;

	for (int32_t level = 1; level <= TUNNEL_STAGES; level++) {
		for (int32_t row = 10; row <= tunnel_stage_rows(level); row += 10) {
			const int32_t speed = tunnel_speed(&match.setup, level, row);

			assert_in_range(speed - before, 1, first / 100);
			before = speed;
		}
	}
	assert_in_range(before, first * 19 / 10, first * 2);
}

TEST(the_score_counts_each_row_once_and_a_fall_returns_to_the_last_gate)
{
	start_bare(1);
	state->course.rows[10].gate = 1;
	put_rows(21, 1, TILE_HOLE);
	run_to(FIXED(20), 0);
	assert_int_equal(state->core.seats[0].score, 20 * TUNNEL_ROW_POINTS);
	run_out_phase();
	run_out_phase();
	assert_int_equal(state->core.seats[0].lives, 2);
	run_out_phase();
	assert_int_equal(fixed_floor(runner->z), 10);
	put_rows(21, 1, TILE_PLAIN);
	run_to(FIXED(30), 0);
	assert_int_equal(state->core.seats[0].score, 30 * TUNNEL_ROW_POINTS);
}

TEST(the_last_row_wins_the_stage_and_no_falls_doubles_the_bonus)
{
	for (int32_t falls = 0; falls < 2; falls++) {
		start_bare(3);
		state->falls = falls;
		run_out_phase();
		assert_int_equal(runner->phase, RUNNER_LEAVING);
		assert_int_equal(fixed_floor(runner->z), BARE_ROWS - 1);
		assert_int_equal(state->core.seats[0].score,
				 (BARE_ROWS - 1) * TUNNEL_ROW_POINTS + (falls ? 3000 : 6000));
		run_out_phase();
		assert_int_equal(state->core.level, 4);
	}
}

TEST(a_jump_over_the_last_row_wins_too)
{
	start_bare(1);
	run_to(FIXED(BARE_ROWS - 2), 0);
	hold(BUTTON_A, SECONDS(1));
	assert_int_equal(runner->phase, RUNNER_LEAVING);
}

TEST(the_runner_has_six_running_frames_and_a_jumping_one_that_all_differ)
{
	uint32_t poses = 0;

	start_bare(1);
	for (int32_t i = 0; i < 24; i++) {
		hold(0, 1);
		poses |= 1U << tunnel_runner_pose(state);
	}
	assert_int_equal(poses, 0x3f);
	hold(BUTTON_A, 1);
	assert_int_equal(tunnel_runner_pose(state), POSE_JUMP);
	picture_begin_frame();
	for (enum tunnel_pose a = 0; a < POSES; a++) {
		for (enum tunnel_pose b = 0; b < a; b++)
			assert_memory_not_equal(tunnel_fox(a, 0)->pixels, tunnel_fox(b, 0)->pixels,
						sizeof(uint32_t) * FOX_SIDE * FOX_SIDE);
	}
}

TEST(crumbling_tiles_bear_the_runner_for_half_a_second_at_a_time)
{
	start_bare(1);
	put_rows(5, 2, TILE_CRUMBLING);
	put_rows(10, 20, TILE_CRUMBLING);
	run_to(FIXED(40), 0);
	assert_int_equal(runner->phase, RUNNER_FALLING);
	assert_int_equal(fixed_floor(runner->z), 13);
	start_bare(1);
	put_rows(10, 20, TILE_CRUMBLING);
	run_to(FIXED(40), BUTTON_A);
	assert_int_equal(runner->phase, RUNNER_RUNNING);
}

TEST(a_boost_lengthens_a_jump_and_wears_off)
{
	for (int32_t boosted = 0; boosted < 2; boosted++) {
		start_bare(1);
		put_rows(7, 1, boosted ? TILE_BOOST : TILE_PLAIN);
		put_rows(10, 4, TILE_HOLE);
		run_to(FIXED(10), 0);
		hold(BUTTON_A, 1);
		run_to(FIXED(30), 0);
		assert_int_equal(runner->phase, boosted ? RUNNER_RUNNING : RUNNER_FALLING);
		assert_int_equal(runner->boost_left, 0);
	}
}

TEST(a_boost_ends_with_the_landing)
{
	start_bare(1);
	put_rows(7, 1, TILE_BOOST);
	run_to(FIXED(9), 0);
	hold(BUTTON_A, tunnel_stage(1)->jump_ticks);
	assert_true(runner->boost_left > 0);
	hold(BUTTON_A, 1);
	assert_int_equal(runner->boost_left, 0);
}

TEST(a_spring_throws_the_runner_further_than_a_jump)
{
	start_bare(1);
	put_rows(9, 1, TILE_SPRING);
	put_rows(10, 4, TILE_HOLE);
	run_to(FIXED(30), 0);
	assert_int_equal(runner->phase, RUNNER_RUNNING);
}

static int32_t
slide_after_turning(int32_t level)
{
	start_bare(level);
	hold(BUTTON_RIGHT, 20);

	const int32_t x = runner->x;

	hold(0, 20);
	return runner->x - x;
}

TEST(ice_is_slippery_and_the_moon_has_long_jumps)
{
	assert_in_range(slide_after_turning(1), 0, FIXED_ONE / 5);
	assert_in_range(slide_after_turning(7), FIXED_ONE / 2, FIXED_ONE);
	start_bare(8);
	hold(BUTTON_A, 1);
	hold(0, tunnel_stage(1)->jump_ticks + 10);
	assert_true(runner->air_left > 0);
}

TEST(cells_score_within_reach_and_enough_of_them_give_a_life)
{
	start_bare(1);
	state->cells = TUNNEL_CELLS_FOR_LIFE - 2;
	state->course.rows[3].cells = 1 << HOME | 1 << (HOME + 1);
	state->course.rows[5].cells = state->course.rows[8].cells = 1 << HOME;
	state->course.rows[5].cells_aloft = state->course.rows[8].cells_aloft = 1;
	run_to(FIXED(7), 0);
	assert_int_equal(state->core.seats[0].score, 7 * TUNNEL_ROW_POINTS + TUNNEL_CELL_POINTS);
	run_to(FIXED(9), BUTTON_A);
	assert_int_equal(state->core.seats[0].lives, 4);
	assert_int_equal(state->cells, 0);
}

TEST(with_no_input_a_credit_outlasts_30_seconds_and_ends_in_the_first_stage)
{
	for (int32_t seed = 0; seed < testing_count(10, 1000); seed++) {
		start((uint32_t)seed, seed % 3, BOT_EXPERT);
		hold(0, SECONDS(30));
		assert_int_equal(state->core.phase, GAME_PLAYING);
		hold(0, SECONDS(35));
		assert_int_equal(state->core.phase, GAME_OVER);
		assert_int_equal(state->gate_row, 0);
	}
}

TEST(a_continue_starts_the_same_stage_again)
{
	start(1, DIFFICULTY_NORMAL, BOT_EXPERT);
	enter_stage(4);
	hold(0, SECONDS(60));
	assert_int_equal(state->core.phase, GAME_OVER);
	run(1, (struct game_input){ .flags = INPUT_CONTINUE });
	run_out_phase();
	assert_int_equal(runner->phase, RUNNER_RUNNING);
	assert_int_equal(state->core.level, 4);
	assert_int_equal(fixed_floor(runner->z), 0);
}

/* The same inputs drive three runners, for whom they come a step early, on time and a step late. */
struct step {
	struct tunnel_runner runners[TIMINGS];
	int32_t tried;
	uint16_t buttons;
};

static struct step steps[MAX_STEPS];

/* The route only orders the choices: whether one works is up to the game's tick. */
static uint16_t
choice(const struct step *step)
{
	static const uint16_t turns[3][3] = { { BUTTON_LEFT, 0, BUTTON_RIGHT },
					      { 0, BUTTON_LEFT, BUTTON_RIGHT },
					      { BUTTON_RIGHT, 0, BUTTON_LEFT } };
	const struct tunnel_runner *middle = &step->runners[1];
	const int32_t row = fixed_floor(middle->z);
	const int32_t off = tunnel_offset(tunnel_route_x(tunnel_row(&state->course, row)),
					  middle->x + 4 * middle->turning);
	const int32_t reach = middle->z + (middle->z - step->runners[0].z) / 4;
	bool jump = false;

	for (int32_t i = row - 1; i <= row + 1; i++) {
		const int32_t takeoff = tunnel_row(&state->course, i)->takeoff;

		jump |= takeoff && tunnel_takeoff_z(&state->course, i) <= reach;
	}
	return turns[1 + int_clamp(off / (FIXED_ONE / 4), -1, 1)][step->tried / 2] |
	       (jump != step->tried % 2 ? BUTTON_A : 0);
}

static bool
advance(struct tunnel_runner *one, uint16_t buttons)
{
	const struct game_input inputs[GAME_SEATS] = { { .buttons = buttons } };

	if (one->air_left && (buttons & BUTTON_A))
		return false;
	*runner = *one;
	for (int32_t i = 0; i < STEP_TICKS && runner->phase == RUNNER_RUNNING; i++)
		tunnel_game.tick(&match.setup, state, inputs, &sounds);
	*one = *runner;
	return runner->phase != RUNNER_FALLING;
}

/*
 * A boost draws the three further apart. A person goes by what he sees and does not carry that
 * error on, so once all are running plainly again they are put back a step apart.
 */
static void
regroup(struct tunnel_runner runners[TIMINGS])
{
	const int32_t apart = STEP_TICKS * tunnel_speed(&match.setup, state->core.level,
							fixed_floor(runners[1].z) + 1);

	for (int32_t i = 0; i < TIMINGS; i++) {
		if (runners[i].air_left || runners[i].boost_left || runners[i].strain)
			return;
	}
	runners[0].z = int_max(runners[0].z, runners[1].z - apart);
	runners[2].z = int_min(runners[2].z, runners[1].z + apart);
}

static bool
first_visit(const struct tunnel_runner *middle, int32_t depth, uint32_t search)
{
	static uint32_t seen[SEEN_SLOTS];
	const uint32_t key = picture_hash(
		depth << 8 | middle->x >> 13, middle->air_left << 8 | middle->strain,
		(int32_t)search * 4096 + middle->boost_left * 64 + middle->turning / 2048);
	const bool first = seen[key % SEEN_SLOTS] != key;

	seen[key % SEEN_SLOTS] = key;
	return first;
}

/* Depth first. Returns the steps of a plan that takes all three to the last row, or 0. */
static int32_t
search_course(void)
{
	static uint32_t searches;
	int32_t depth = 0;

	searches++;
	steps[0] = (struct step){ .runners = { *runner } };
	for (int32_t i = 1; i < TIMINGS; i++) {
		steps[0].runners[i] = steps[0].runners[i - 1];
		advance(&steps[0].runners[i], 0);
	}
	for (int32_t tries = 0; depth >= 0 && tries < MAX_TRIES; tries++) {
		struct step *step = &steps[depth], *next = step + 1;
		int32_t alive = 0, home = 0;

		if (step->tried == CHOICES || depth + 1 == MAX_STEPS) {
			depth--;
			continue;
		}
		step->buttons = choice(step);
		step->tried++;
		*next = *step;
		next->tried = 0;
		while (alive < TIMINGS && advance(&next->runners[alive], step->buttons))
			home += next->runners[alive++].phase == RUNNER_LEAVING;
		if (home == TIMINGS)
			return depth + 1;
		regroup(next->runners);
		depth += alive == TIMINGS && first_visit(&next->runners[1], depth, searches);
	}
	return 0;
}

/* The plan is then played from a clean copy, through the cabinet's own entry point. */
static bool
passable(void)
{
	static struct match clean;

	match_copy(&clean, &match);

	const int32_t count = search_course();

	match_copy(&match, &clean);
	hold(0, STEP_TICKS);
	for (int32_t i = 0; i < count && runner->phase == RUNNER_RUNNING; i++)
		hold(steps[i].buttons, STEP_TICKS);
	return runner->phase == RUNNER_LEAVING;
}

TEST(the_search_refuses_a_gap_that_needs_perfect_timing)
{
	start_bare(1);
	put_rows(20, 2, TILE_HOLE);
	assert_true(passable());
	start_bare(1);
	put_rows(20, 4, TILE_HOLE);
	assert_false(passable());
	start_bare(1);
	put_rows(20, 4, TILE_HOLE);
	while (runner->past_edge < TUNNEL_LATE_TICKS - 1)
		hold(0, 1);
	run_to(FIXED(30), BUTTON_A);
	assert_int_equal(runner->phase, RUNNER_RUNNING);
}

TEST(every_course_is_passable_with_room_for_a_persons_timing)
{
	for (int32_t seed = 0; seed < testing_count(2, 1000); seed++) {
		for (int32_t difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD;
		     difficulty++) {
			start((uint32_t)seed, difficulty, BOT_EXPERT);
			for (int32_t level = 1;
			     level <= (seed % 10 ? TUNNEL_STAGES : TUNNEL_LAST_LEVEL); level++) {
				enter_stage(level);
				if (!passable())
					fail_msg("seed %d, difficulty %d, level %d", seed,
						 difficulty, level);
			}
		}
	}
}

TEST(the_expert_finishes_every_lap_without_a_fall_and_is_sent_home)
{
	for (int32_t seed = 0; seed < testing_count(3, 90); seed++) {
		start((uint32_t)seed, seed % 3, BOT_EXPERT);
		while (state->core.phase == GAME_PLAYING && runner->phase != RUNNER_FALLING)
			match_tick_bots(&match, nullptr);
		assert_int_equal(state->core.level, TUNNEL_LAST_LEVEL);
		assert_int_equal(state->core.phase, GAME_FINISHED);
		assert_true(state->core.seats[0].won);
		assert_in_range(state->core.ticks, SECONDS(600), SECONDS(1200));
	}
}

TEST(a_run_can_go_on_from_every_gate)
{
	for (int32_t seed = 0; seed < testing_count(3, 90); seed++) {
		int32_t fell_at = 0, falls = 0;

		start((uint32_t)seed, seed % 3, BOT_EXPERT);
		while (state->core.level <= TUNNEL_STAGES && state->core.phase == GAME_PLAYING) {
			match_tick_bots(&match, nullptr);
			if (runner->phase != RUNNER_RUNNING || state->gate_row == fell_at)
				continue;
			fell_at = state->gate_row;
			falls++;
			state->core.seats[0].lives = 2;
			runner->phase = RUNNER_FALLING;
			runner->phase_ticks = 1;
		}
		assert_int_equal(falls, 4 * TUNNEL_STAGES - 1);
	}
}

TEST(the_novices_median_credit_is_90_to_180_seconds)
{
	const int32_t credits = testing_count(41, 1001);
	int32_t short_ones = 0, long_ones = 0;

	for (int32_t seed = 0; seed < credits; seed++) {
		start((uint32_t)seed, DIFFICULTY_NORMAL, BOT_NOVICE);
		while (state->core.phase == GAME_PLAYING && state->core.ticks <= SECONDS(180))
			match_tick_bots(&match, nullptr);
		assert_true(state->core.ticks > SECONDS(20));
		short_ones += state->core.ticks < SECONDS(90);
		long_ones += state->core.ticks > SECONDS(180);
	}
	assert_in_range(short_ones, 0, credits / 2);
	assert_in_range(long_ones, 0, credits / 2);
}

TEST(few_novices_end_by_stage_2_and_a_laggy_tv_costs_little)
{
	const int32_t credits = testing_count(21, 301);
	uint32_t ticks[PERSONA_KINDS] = {};
	int32_t early = 0;

	for (int32_t seed = 0; seed < credits; seed++) {
		for (int32_t i = 0; i < 3; i++) {
			const enum persona_kind kind =
				(enum persona_kind[]){ PERSONA_LAG_100, PERSONA_LAG_50,
						       PERSONA_NOVICE }[i];

			play_credit(&tunnel_game, kind, (uint32_t)seed, SECONDS(1200));
			ticks[kind] += state->core.ticks;
		}
		early += state->core.level <= 2;
	}
	assert_in_range(early, 0, credits / 10);
	assert_true(ticks[PERSONA_LAG_50] > ticks[PERSONA_NOVICE] / 5 * 4);
	assert_true(ticks[PERSONA_LAG_100] > ticks[PERSONA_NOVICE] / 2);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			the_lane_gives_the_angle_and_the_radius_falls_as_one_over_the_distance),
		cmocka_unit_test(the_runner_stays_at_the_bottom_while_the_tunnel_turns),
		cmocka_unit_test(left_and_right_turn_and_wrap_round),
		cmocka_unit_test(standing_on_a_hole_ends_the_run_and_a_hole_alongside_does_not),
		cmocka_unit_test(no_speed_carries_the_runner_over_a_hole),
		cmocka_unit_test(up_or_a_button_jumps_a_hole),
		cmocka_unit_test(a_held_jump_repeats_but_not_off_a_hole),
		cmocka_unit_test(a_tap_just_before_landing_jumps_again),
		cmocka_unit_test(the_first_four_rows_are_solid_and_the_rest_follow_the_seed),
		cmocka_unit_test(speed_rises_steadily_through_and_between_stages),
		cmocka_unit_test(
			the_score_counts_each_row_once_and_a_fall_returns_to_the_last_gate),
		cmocka_unit_test(the_last_row_wins_the_stage_and_no_falls_doubles_the_bonus),
		cmocka_unit_test(a_jump_over_the_last_row_wins_too),
		cmocka_unit_test(
			the_runner_has_six_running_frames_and_a_jumping_one_that_all_differ),
		cmocka_unit_test(crumbling_tiles_bear_the_runner_for_half_a_second_at_a_time),
		cmocka_unit_test(a_boost_lengthens_a_jump_and_wears_off),
		cmocka_unit_test(a_boost_ends_with_the_landing),
		cmocka_unit_test(a_spring_throws_the_runner_further_than_a_jump),
		cmocka_unit_test(ice_is_slippery_and_the_moon_has_long_jumps),
		cmocka_unit_test(cells_score_within_reach_and_enough_of_them_give_a_life),
		cmocka_unit_test(
			with_no_input_a_credit_outlasts_30_seconds_and_ends_in_the_first_stage),
		cmocka_unit_test(a_continue_starts_the_same_stage_again),
		cmocka_unit_test(the_search_refuses_a_gap_that_needs_perfect_timing),
		cmocka_unit_test(every_course_is_passable_with_room_for_a_persons_timing),
		cmocka_unit_test(the_expert_finishes_every_lap_without_a_fall_and_is_sent_home),
		cmocka_unit_test(a_run_can_go_on_from_every_gate),
		cmocka_unit_test(the_novices_median_credit_is_90_to_180_seconds),
		cmocka_unit_test(a_jump_a_few_ticks_past_the_edge_still_counts),
		cmocka_unit_test(a_quick_turn_back_from_a_side_edge_saves_the_runner),
		cmocka_unit_test(a_spinner_turns_by_its_counts_however_fast_they_come),
		cmocka_unit_test(cells_are_worth_more_until_a_fall),
		cmocka_unit_test(a_stage_is_the_same_course_however_it_was_reached),
		cmocka_unit_test(the_ghost_shows_only_on_the_same_stage),
		cmocka_unit_test(few_novices_end_by_stage_2_and_a_laggy_tv_costs_little),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
