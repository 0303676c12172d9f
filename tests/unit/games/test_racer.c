#include "tests/unit/games/rig.h"

#include "base/fixed.h"
#include "games/kit/core.h"
#include "games/racer/art.h"

#define CELLS 64 /* across the road, in the search for a way through */
#define FAR_OFF (1 << 30)

static struct racer *const racer = (struct racer *)&match.state;
static struct racer_driver *const driver = &((struct racer *)&match.state)->drivers[0];

static void
begin(int32_t seed, int32_t difficulty, enum bot_skill skill)
{
	start_game(&racer_game, (uint32_t)seed, 1, skill, (enum game_difficulty)difficulty);
	hold(0, racer->countdown);
}

/* Cruising down the middle of the opening straight, alone. */
static void
begin_on_an_empty_road(void)
{
	begin(1, DIFFICULTY_NORMAL, BOT_EXPERT);
	racer->next_car = racer->next_can = FAR_OFF;
	for (int32_t i = 0; i < RACER_RIVALS; i++)
		racer->rivals[i] -= 5000 * SUB;
	end_grace();
	driver->speed = RACER_CRUISE_SPEED;
	driver->x = GAME_FIELD / 2 * SUB;
}

static int16_t
across_from_driver(int32_t pixels)
{
	return (int16_t)racer_road_across(racer_road_beside(racer, driver->y),
					  driver->x + pixels * SUB);
}

static struct racer_car *
put_car(enum racer_kind kind, int32_t right, int32_t ahead)
{
	const int16_t across = across_from_driver(right);

	racer->cars[0] = (struct racer_car){ .kind = (uint8_t)kind,
					     .y = driver->y - ahead * SUB,
					     .across = across,
					     .home = across,
					     .away = across };
	return &racer->cars[0];
}

static void
hold_unharmed(uint16_t buttons)
{
	driver->shield = 2;
	driver->fuel = racer_tank(&match.setup);
	driver->x = racer_road_beside(racer, driver->y).centre;
	hold(buttons, 1);
}

TEST(the_road_has_no_seam_and_stays_in_the_field)
{
	for (int32_t place = -10; place < RACER_LAP_LENGTH + 10; place++) {
		const struct racer_road here = racer_road_at(place),
					next = racer_road_at(place + 1);

		assert_true(int_abs(next.centre - here.centre) < SUB / 4);
		assert_true(int_abs(next.half_width - here.half_width) < SUB / 16);
		assert_true(here.centre > here.half_width &&
			    here.centre + here.half_width < GAME_FIELD * SUB);
	}
}

TEST(the_scenery_joins_up_from_one_lap_to_the_next)
{
	static uint32_t pixels[2][320 * 240];

	begin_on_an_empty_road();
	racer->core.level = RACER_STAGES;
	for (int32_t i = 0; i < 2; i++) {
		const struct canvas canvas = canvas_wrap(pixels[i], 320, 240);

		racer->distance = i * RACER_LAP_LENGTH * SUB;
		match_draw(&match, &canvas);
	}
	assert_memory_equal(pixels[0], pixels[1], sizeof(pixels[0]));
}

TEST(every_stage_bends_and_narrows)
{
	for (int32_t start = 0; start < RACER_LAP_LENGTH; start += RACER_STAGE_LENGTH) {
		const struct racer_road first = racer_road_at(start);
		int32_t bend = 0, narrowing = 0;

		for (int32_t place = start; place < start + RACER_STAGE_LENGTH; place += 64) {
			const struct racer_road road = racer_road_at(place);

			bend = int_max(bend, int_abs(road.centre - first.centre));
			narrowing = int_max(narrowing, first.half_width - road.half_width);
		}
		assert_true(bend >= 18 * SUB && narrowing >= 8 * SUB);
	}
}

TEST(shake_hides_nothing_on_a_canvas_as_narrow_as_the_field)
{
	static uint32_t pixels[2][GAME_FIELD * GAME_FIELD];
	const struct rect inside = RECT(4, 0, GAME_FIELD - 4, GAME_FIELD);

	begin_on_an_empty_road();
	put_car(RACER_LORRY, 36, 0);
	for (int32_t i = 0; i < 2; i++) {
		const struct canvas whole = canvas_wrap(pixels[i], GAME_FIELD, GAME_FIELD);
		const struct canvas shaken = canvas_clipped(&whole, inside);

		racer_draw(&match.setup, racer, i ? &shaken : &whole);
		canvas_fill(&whole, RECT(0, 0, inside.x, GAME_FIELD), 0);
	}
	assert_memory_equal(pixels[0], pixels[1], sizeof(pixels[0]));
}

TEST(a_checkpoint_gives_fuel_and_points)
{
	begin_on_an_empty_road();
	racer->distance += (RACER_STAGE_LENGTH - 2) * SUB;
	driver->fuel = 10 * RACER_FUEL_SECOND;
	hold(0, 1);
	assert_int_equal(racer->core.level, 2);
	assert_int_equal(driver->fuel / RACER_FUEL_SECOND, 9 + RACER_CHECKPOINT_SECONDS);
	assert_int_equal(racer->core.seats[0].score, 1000 + 10 * 50);
}

TEST(the_car_moves_four_ways_and_stays_on_screen)
{
	static const int32_t ways[][3] = { { BUTTON_LEFT, -1, 0 },
					   { BUTTON_RIGHT, 1, 0 },
					   { BUTTON_UP, 0, -1 },
					   { BUTTON_DOWN, 0, 1 } };

	for (int32_t i = 0; i < COUNT_OF(ways); i++) {
		begin_on_an_empty_road();
		const struct racer_driver before = *driver;

		hold((uint16_t)ways[i][0], 200);
		assert_int_equal(int_sign(driver->x - before.x), ways[i][1]);
		assert_int_equal(int_sign(driver->y - before.y), ways[i][2]);
		assert_in_range(driver->x / SUB, 12, GAME_FIELD - 12);
		assert_in_range(driver->y / SUB, 30, GAME_FIELD - 30);
	}
}

TEST(the_car_follows_a_finger_at_full_throttle)
{
	begin_on_an_empty_road();
	run(90,
	    (struct game_input){ .buttons = BUTTON_POINTER, .pointer_x = 160, .pointer_y = 200 });
	assert_in_range(driver->x / SUB, 159, 161);
	assert_int_equal(racer->speed, RACER_THROTTLE_SPEED);
}

TEST(each_step_up_in_speed_burns_more_fuel_for_the_distance)
{
	static const int32_t pedals[][2] = { { 0, RACER_CRUISE_SPEED },
					     { BUTTON_A, RACER_THROTTLE_SPEED },
					     { BUTTON_B, RACER_BOOST_SPEED } };
	int32_t thirst = 0;

	for (int32_t i = 0; i < COUNT_OF(pedals); i++) {
		begin_on_an_empty_road();
		hold((uint16_t)pedals[i][0], 60);
		assert_int_equal(racer->speed, pedals[i][1]);

		const int32_t per_pixel =
			(racer_tank(&match.setup) - driver->fuel) * SUB / racer->speed;
		assert_true(per_pixel > thirst * 6 / 5);
		thirst = per_pixel;
	}
}

TEST(a_driver_who_never_holds_the_throttle_is_told_and_lasts_longer_for_it)
{
	begin_on_an_empty_road();
	hold(BUTTON_LEFT, 1);
	hold(0, SECONDS(6));
	assert_ptr_equal(core_prompt(&racer_game, &racer->core, 0),
			 &racer_game.prompts[RACER_PROMPT_THROTTLE]);
	assert_true(driver->fuel > 56 * RACER_FUEL_SECOND);
}

TEST(a_fast_spin_moves_the_car_as_far_as_a_slow_one)
{
	for (int16_t counts = 1; counts <= 60; counts++) {
		if (60 % counts != 0)
			continue;
		begin_on_an_empty_road();
		run(60 / counts, (struct game_input){ .motion_x = counts });
		run(45, IDLE);
		assert_in_range(driver->x / SUB - GAME_FIELD / 2, 59, 61);
	}
}

TEST(a_crash_is_free_and_the_tank_lasts_for_the_first_30_seconds)
{
	begin_on_an_empty_road();
	racer->core.seats[0].age = 0;
	put_car(RACER_STEADY, 0, 40);
	hold(0, 10);
	assert_int_equal(driver->mode, RACER_WRECKED);
	assert_int_equal(driver->fuel / RACER_FUEL_SECOND, 59);
	driver->fuel = 1;
	hold(BUTTON_B, SECONDS(29));
	assert_true(core_playing(&racer->core, 0));
}

TEST(passing_a_rival_gains_a_place_and_scores_once)
{
	begin_on_an_empty_road();
	hold(0, SECONDS(1));
	assert_int_equal(driver->place, RACER_RIVALS + 1);
	for (int32_t pass = 0; pass < 2; pass++) {
		const uint32_t score = racer->core.seats[0].score;

		racer->rivals[0] = driver->y - 2 * SUB;
		hold_unharmed(0);
		assert_int_equal(racer->core.gauges[0], RACER_RIVALS + 1);
		for (int32_t tick = 0; tick < 3; tick++)
			hold_unharmed(0);
		assert_int_equal(racer->core.gauges[0], RACER_RIVALS);
		assert_int_equal(racer->core.seats[0].score - score >= 50, pass == 0);
	}
}

/* A hash of the first cars sent, whatever the pedal. */
static uint64_t
traffic_met(int32_t seed, uint16_t pedal)
{
	uint64_t hash = 0;
	int32_t count = 0;

	begin(seed, DIFFICULTY_NORMAL, BOT_EXPERT);
	while (count < 150) {
		const struct racer before = *racer;
		uint64_t batch = 0;

		hold_unharmed(pedal);
		for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
			const struct racer_car *car = &racer->cars[i];

			if (!car->kind || car->kind == RACER_CAN ||
			    (before.cars[i].kind && car->y >= before.cars[i].y))
				continue;
			batch += match_hash_bytes(car->kind, &car->home, sizeof(car->home));
			count++;
		}
		hash += batch * (uint64_t)count;
	}
	return hash;
}

TEST(a_seed_gives_the_same_traffic_at_any_speed)
{
	assert_int_equal(traffic_met(5, 0), traffic_met(5, BUTTON_B));
	assert_int_not_equal(traffic_met(5, 0), traffic_met(6, 0));
}

TEST(a_ghost_shows_as_a_car_in_sight_and_as_a_distance_beyond)
{
	static uint32_t pixels[2][GAME_FIELD * GAME_FIELD];
	static struct match ghost;

	begin_on_an_empty_road();
	ghost = match;
	for (int32_t lead = 80; lead <= 480; lead += 400) {
		((struct racer *)&ghost.state)->travelled = racer->travelled + lead * SUB;
		for (int32_t i = 0; i < 2; i++) {
			const struct canvas canvas = canvas_wrap(pixels[i], GAME_FIELD, GAME_FIELD);

			match_draw_with_ghost(&match, i ? &ghost : nullptr, &canvas);
		}
		assert_memory_not_equal(pixels[0], pixels[1], sizeof(pixels[0]));
		assert_int_equal(memcmp(pixels[0], pixels[1], sizeof(uint32_t) * 20 * GAME_FIELD) ==
					 0,
				 lead == 80);
	}
}

TEST(traffic_comes_at_1_8_a_second_moves_down_and_comes_and_goes_unseen)
{
	const int32_t unseen = (CANVAS_MAX_SIDE - GAME_FIELD) / 2 * SUB;
	int32_t count = 0;

	begin(7, DIFFICULTY_NORMAL, BOT_EXPERT);
	for (int32_t tick = 0; tick < SECONDS(200); tick++) {
		const struct racer before = *racer;

		hold_unharmed(BUTTON_A);
		for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
			const struct racer_car *was = &before.cars[i], *car = &racer->cars[i];

			if (was->kind == RACER_CAN || (car->kind == RACER_CAN && !was->kind))
				continue;
			if (was->kind && (!car->kind || car->y < was->y))
				assert_true(was->y - racer_car_length(was) / 2 >
					    GAME_FIELD * SUB + unseen);
			if (car->kind && (!was->kind || car->y < was->y)) {
				assert_true(car->y + racer_car_length(car) / 2 < -unseen);
				count++;
			}
		}
	}
	assert_in_range(count, 200 * 17 / 10, 200 * 19 / 10);
}

TEST(hitting_a_car_is_a_crash_that_costs_fuel_and_then_shields)
{
	begin_on_an_empty_road();
	put_car(RACER_STEADY, 0, 40);
	hold(0, 10);
	assert_int_equal(driver->mode, RACER_WRECKED);
	assert_int_equal(driver->fuel / RACER_FUEL_SECOND, 59 - RACER_CRASH_SECONDS);
	hold(0, SECONDS(4));
	assert_int_equal(driver->mode, RACER_DRIVING);
	assert_int_equal(racer->speed, RACER_CRUISE_SPEED);
}

TEST(a_glancing_blow_skids_unless_it_is_a_lorry)
{
	begin_on_an_empty_road();
	put_car(RACER_STEADY, 13, 10);
	hold(0, 1);
	assert_int_equal(driver->mode, RACER_SKIDDING);
	assert_int_equal(driver->skid_side, -1);

	begin_on_an_empty_road();
	put_car(RACER_LORRY, 13, 10);
	hold(0, 1);
	assert_int_equal(driver->mode, RACER_WRECKED);
}

TEST(oil_starts_a_skid_that_only_counter_steering_saves)
{
	static const uint16_t answers[] = { BUTTON_LEFT, BUTTON_RIGHT, 0 };

	for (int32_t i = 0; i < COUNT_OF(answers); i++) {
		begin_on_an_empty_road();
		racer->slicks[0] = (struct racer_slick){ driver->y, across_from_driver(-4), true };
		hold(0, 20);
		assert_int_equal(driver->mode, RACER_SKIDDING);
		hold(answers[i], RACER_SKID_TICKS - 15);
		assert_int_equal(driver->mode, i == 0 ? RACER_DRIVING : RACER_WRECKED);
	}
}

static uint32_t
score_after_passing(int32_t right, uint8_t swerve_ticks)
{
	begin_on_an_empty_road();
	for (int32_t i = 0; i < 2; i++) {
		put_car(RACER_STEADY, right, 40);
		driver->swerve_ticks = swerve_ticks;
		hold(0, 60);
	}
	return racer->core.seats[0].score;
}

TEST(near_misses_score_in_a_chain_for_a_driver_who_swerves)
{
	const uint32_t wide = score_after_passing(36, 60);

	assert_int_equal(score_after_passing(20, 60), wide + 100 + 200);
	assert_int_equal(score_after_passing(20, 0), wide);
}

TEST(a_blocker_cuts_in_and_a_weaver_swings)
{
	for (enum racer_kind kind = RACER_BLOCKER; kind <= RACER_WEAVER; kind++) {
		begin_on_an_empty_road();
		struct racer_car *car = put_car(kind, 36, 180);

		car->away = across_from_driver(0);
		hold(0, 75);
		assert_int_equal(car->across, car->away);
		for (int32_t i = 0; i < 75; i++)
			hold_unharmed(0);
		assert_int_equal(car->across, kind == RACER_WEAVER ? car->home : car->away);
	}
}

TEST(a_can_refuels_and_an_empty_tank_ends_the_credit_until_a_continue)
{
	begin_on_an_empty_road();
	racer->core.level = 3;
	driver->fuel = RACER_FUEL_SECOND / 2;
	put_car(RACER_CAN, 0, 10);
	hold(0, 1);
	assert_int_equal(driver->fuel / RACER_FUEL_SECOND, RACER_CAN_SECONDS);
	hold(0, SECONDS(15));
	assert_int_equal(racer->core.phase, GAME_OVER);
	run(1, (struct game_input){ .flags = INPUT_CONTINUE });
	assert_int_equal(driver->fuel / RACER_FUEL_SECOND, 59);
	assert_int_equal(racer->core.level, 3);
}

TEST(a_second_driver_joins_and_the_faster_moves_up_the_field)
{
	begin_on_an_empty_road();
	match_tick(&match, (struct game_input[GAME_SEATS]){ [1].flags = INPUT_JOIN }, nullptr);
	hold(BUTTON_B, 40);
	assert_int_equal(racer->core.seats[1].phase, SEAT_PLAYING);
	assert_true(driver->y < racer->drivers[1].y - 20 * SUB);
}

static void
assert_cars_apart(const struct racer_car *a, const struct racer_car *b)
{
	if (!b->kind ||
	    int_abs(a->y - b->y) > (racer_car_length(a) + racer_car_length(b)) / 2 + 6 * SUB)
		return;

	const struct racer_road road = racer_road_beside(racer, a->y);
	assert_true(int_abs(racer_road_x(road, a->across) - racer_road_x(road, b->across)) >=
		    (a->kind == RACER_CAN || b->kind == RACER_CAN ? 11 + racer_can_sprite.width / 2
								  : 22) *
			    SUB);
}

/* The cells that a car could touch, wherever in its range it chose to be. */
static uint64_t
cells_closed_by(const struct racer_car *car)
{
	const struct racer_road road = racer_road_beside(racer, driver->y);
	const int32_t reach = RACER_CAR_WIDTH * SUB * RACER_EDGE_UNITS / road.half_width;
	const int32_t cell = 2 * RACER_EDGE_UNITS / CELLS;
	const int32_t low = int_min(car->home, car->away), high = int_max(car->home, car->away);
	const int32_t first = int_max(0, (low - reach + RACER_EDGE_UNITS) / cell);
	const int32_t last = int_min(CELLS - 1, (high + reach + RACER_EDGE_UNITS) / cell);

	assert_true(car->across >= low && car->across <= high);
	if (car->kind == RACER_CAN ||
	    int_abs(car->y - driver->y) > (racer_car_length(car) + RACER_CAR_LENGTH * SUB) / 2)
		return 0;
	return (UINT64_MAX << first) & (UINT64_MAX >> (CELLS - 1 - last));
}

static void
assert_rivals_are_clear_of(const struct racer_car *car)
{
	const struct racer_road road = racer_road_beside(racer, car->y);

	for (int32_t i = 0; i < RACER_RIVALS && car->kind != RACER_CAN; i++) {
		const int32_t y = racer->rivals[i];

		if (y > -200 * SUB &&
		    int_abs(y - car->y) < (racer_car_length(car) + RACER_CAR_LENGTH * SUB) / 2)
			assert_true(int_abs(racer_road_x(road, racer_line_at(racer, y)) -
					    racer_road_x(road, car->across)) >=
				    RACER_CAR_WIDTH * SUB);
	}
}

/* Tracks every place that a driver at full boost could be, steering at under half the car's rate.
 */
static void
assert_stage_is_fair(int32_t stage)
{
	const uint64_t between_barriers = UINT64_MAX << 10 >> 5;
	uint64_t reachable = between_barriers;

	racer->distance += stage % RACER_STAGES * RACER_STAGE_LENGTH * SUB;
	racer->core.level = (uint16_t)(stage + 1);
	for (int32_t tick = 0; racer->core.level == stage + 1 && !racer->ending_ticks; tick++) {
		hold_unharmed(BUTTON_B);
		if (tick % 2 == 0)
			reachable =
				(reachable | reachable << 1 | reachable >> 1) & between_barriers;
		for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
			if (!racer->cars[i].kind)
				continue;
			assert_rivals_are_clear_of(&racer->cars[i]);
			reachable &= ~cells_closed_by(&racer->cars[i]);
			for (int32_t j = 0; j < i; j++)
				assert_cars_apart(&racer->cars[i], &racer->cars[j]);
		}
		assert_true(reachable != 0);
	}
}

TEST(traffic_never_overlaps_and_always_leaves_a_way_through)
{
	for (int32_t difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
		for (int32_t seed = 0; seed < testing_count(12, 1000); seed++) {
			begin(seed, difficulty, BOT_EXPERT);
			assert_stage_is_fair((seed * 7) % RACER_LAST_STAGE);
		}
	}
}

TEST(the_expert_finishes_six_stages_and_the_next_lap_is_faster)
{
	for (int32_t seed = 0; seed < testing_count(3, 90); seed++) {
		begin(seed, seed % 3, BOT_EXPERT);
		while (racer->core.phase == GAME_PLAYING && racer->core.level <= RACER_STAGES)
			match_tick_bots(&match, nullptr);
		assert_int_equal(racer->core.level, RACER_STAGES + 1);
		for (int32_t tick = 0; tick < SECONDS(2); tick++)
			hold_unharmed(BUTTON_A);
		assert_int_equal(racer->speed, RACER_THROTTLE_SPEED * 9 / 8);
	}
}

TEST(the_expert_wins_the_race_in_10_to_40_minutes)
{
	for (int32_t seed = 1; seed <= testing_count(1, 30); seed++) {
		assert_true(play_credit(&racer_game, PERSONA_EXPERT, (uint32_t)seed,
					SECONDS(40 * 60)) > racer_game.marks[GAME_MARKS - 1]);
		assert_int_equal(racer->core.phase, GAME_FINISHED);
		assert_int_equal(racer->ending_ticks, RACER_ENDING_TICKS);
		assert_true(racer->core.seats[0].won);
		assert_in_range(driver->place, 1, 3);
		assert_true(racer->core.ticks > SECONDS(10 * 60));
	}
}

TEST(someone_who_joins_at_the_finish_gets_a_race_of_their_own)
{
	begin_on_an_empty_road();
	racer->core.level = RACER_LAST_STAGE;
	racer->distance += (RACER_LAP_LENGTH - 2) * SUB;
	hold(0, 1);
	match_tick(&match, (struct game_input[GAME_SEATS]){ [1].flags = INPUT_JOIN }, nullptr);
	hold(0, RACER_ENDING_TICKS);
	assert_int_equal(racer->core.level, 1);
	assert_int_equal(racer->core.seats[0].phase, SEAT_OUT);
	assert_int_equal(racer->core.seats[1].phase, SEAT_PLAYING);
	assert_int_equal(racer->core.seats[1].score, 0);
}

static void
assert_median_credit(enum persona_kind kind, int32_t least_seconds, int32_t most_seconds)
{
	const int32_t credits = testing_count(9, 201);
	int32_t too_short = 0, too_long = 0;

	for (int32_t seed = 1; seed <= credits; seed++) {
		play_credit(&racer_game, kind, (uint32_t)seed, SECONDS(most_seconds) + 1);
		assert_true(racer->core.ticks > GAME_GRACE_TICKS);
		too_short += (int32_t)racer->core.ticks < SECONDS(least_seconds);
		too_long += (int32_t)racer->core.ticks > SECONDS(most_seconds);
	}
	assert_true(too_short <= credits / 2 && too_long <= credits / 2);
}

TEST(the_median_novice_lasts_90_to_180_seconds)
{
	assert_median_credit(PERSONA_NOVICE, 90, 180);
}

TEST(lagging_players_get_a_minute_and_late_ones_45_seconds)
{
	for (enum persona_kind kind = PERSONA_LATE; kind <= PERSONA_LAG_100; kind++)
		assert_median_credit(kind, kind == PERSONA_LATE ? 45 : 60, 180);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_road_has_no_seam_and_stays_in_the_field),
		cmocka_unit_test(the_scenery_joins_up_from_one_lap_to_the_next),
		cmocka_unit_test(every_stage_bends_and_narrows),
		cmocka_unit_test(shake_hides_nothing_on_a_canvas_as_narrow_as_the_field),
		cmocka_unit_test(a_checkpoint_gives_fuel_and_points),
		cmocka_unit_test(the_car_moves_four_ways_and_stays_on_screen),
		cmocka_unit_test(the_car_follows_a_finger_at_full_throttle),
		cmocka_unit_test(each_step_up_in_speed_burns_more_fuel_for_the_distance),
		cmocka_unit_test(
			a_driver_who_never_holds_the_throttle_is_told_and_lasts_longer_for_it),
		cmocka_unit_test(a_fast_spin_moves_the_car_as_far_as_a_slow_one),
		cmocka_unit_test(a_crash_is_free_and_the_tank_lasts_for_the_first_30_seconds),
		cmocka_unit_test(passing_a_rival_gains_a_place_and_scores_once),
		cmocka_unit_test(a_seed_gives_the_same_traffic_at_any_speed),
		cmocka_unit_test(a_ghost_shows_as_a_car_in_sight_and_as_a_distance_beyond),
		cmocka_unit_test(
			traffic_comes_at_1_8_a_second_moves_down_and_comes_and_goes_unseen),
		cmocka_unit_test(hitting_a_car_is_a_crash_that_costs_fuel_and_then_shields),
		cmocka_unit_test(a_glancing_blow_skids_unless_it_is_a_lorry),
		cmocka_unit_test(oil_starts_a_skid_that_only_counter_steering_saves),
		cmocka_unit_test(near_misses_score_in_a_chain_for_a_driver_who_swerves),
		cmocka_unit_test(a_blocker_cuts_in_and_a_weaver_swings),
		cmocka_unit_test(a_can_refuels_and_an_empty_tank_ends_the_credit_until_a_continue),
		cmocka_unit_test(a_second_driver_joins_and_the_faster_moves_up_the_field),
		cmocka_unit_test(traffic_never_overlaps_and_always_leaves_a_way_through),
		cmocka_unit_test(the_expert_finishes_six_stages_and_the_next_lap_is_faster),
		cmocka_unit_test(the_expert_wins_the_race_in_10_to_40_minutes),
		cmocka_unit_test(someone_who_joins_at_the_finish_gets_a_race_of_their_own),
		cmocka_unit_test(the_median_novice_lasts_90_to_180_seconds),
		cmocka_unit_test(lagging_players_get_a_minute_and_late_ones_45_seconds),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
