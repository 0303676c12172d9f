#include "tests/unit/games/rig.h"

#include "base/fixed.h"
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
	assert_int_equal(racer->core.seats[0].score, 2000 + 10 * 50);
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

TEST(boost_is_faster_than_throttle_and_drinks_more)
{
	begin_on_an_empty_road();
	hold(BUTTON_A, 60);
	assert_int_equal(driver->fuel, 59 * RACER_FUEL_SECOND);
	hold(BUTTON_B, 120);
	assert_int_equal(racer->speed, RACER_BOOST_SPEED);
	assert_int_equal(driver->fuel, 56 * RACER_FUEL_SECOND);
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
score_after_passing(int32_t right)
{
	begin_on_an_empty_road();
	for (int32_t i = 0; i < 2; i++) {
		put_car(RACER_STEADY, right, 40);
		hold(0, 60);
	}
	return racer->core.seats[0].score;
}

TEST(near_misses_score_in_a_chain)
{
	const uint32_t wide = score_after_passing(36);

	assert_int_equal(score_after_passing(20), wide + 100 + 200);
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
	hold(0, SECONDS(10));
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
		    22 * SUB);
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

/* Tracks every place that a driver at full boost could be, steering at under half the car's rate.
 */
static void
assert_stage_is_fair(int32_t stage)
{
	const uint64_t between_barriers = UINT64_MAX << 10 >> 5;
	uint64_t reachable = between_barriers;

	racer->distance += stage % RACER_STAGES * RACER_STAGE_LENGTH * SUB;
	racer->core.level = (uint16_t)(stage + 1);
	for (int32_t tick = 0; racer->core.level == stage + 1; tick++) {
		hold_unharmed(BUTTON_B);
		if (tick % 2 == 0)
			reachable =
				(reachable | reachable << 1 | reachable >> 1) & between_barriers;
		for (int32_t i = 0; i < RACER_MAX_CARS; i++) {
			if (!racer->cars[i].kind)
				continue;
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
			assert_stage_is_fair((seed * 7) % (4 * RACER_STAGES));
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

TEST(the_median_novice_lasts_90_to_180_seconds)
{
	const int32_t credits = testing_count(9, 201);
	int32_t too_short = 0, too_long = 0;

	for (int32_t seed = 0; seed < credits; seed++) {
		begin(seed, DIFFICULTY_NORMAL, BOT_NOVICE);
		while (racer->core.phase == GAME_PLAYING)
			match_tick_bots(&match, nullptr);
		assert_true(racer->core.ticks > SECONDS(20));
		too_short += racer->core.ticks < SECONDS(90);
		too_long += racer->core.ticks > SECONDS(180);
	}
	assert_true(too_short <= credits / 2 && too_long <= credits / 2);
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
		cmocka_unit_test(boost_is_faster_than_throttle_and_drinks_more),
		cmocka_unit_test(
			traffic_comes_at_1_8_a_second_moves_down_and_comes_and_goes_unseen),
		cmocka_unit_test(hitting_a_car_is_a_crash_that_costs_fuel_and_then_shields),
		cmocka_unit_test(a_glancing_blow_skids_unless_it_is_a_lorry),
		cmocka_unit_test(oil_starts_a_skid_that_only_counter_steering_saves),
		cmocka_unit_test(near_misses_score_in_a_chain),
		cmocka_unit_test(a_blocker_cuts_in_and_a_weaver_swings),
		cmocka_unit_test(a_can_refuels_and_an_empty_tank_ends_the_credit_until_a_continue),
		cmocka_unit_test(a_second_driver_joins_and_the_faster_moves_up_the_field),
		cmocka_unit_test(traffic_never_overlaps_and_always_leaves_a_way_through),
		cmocka_unit_test(the_expert_finishes_six_stages_and_the_next_lap_is_faster),
		cmocka_unit_test(the_median_novice_lasts_90_to_180_seconds),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
