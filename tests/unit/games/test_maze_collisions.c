#include "tests/unit/games/maze_rig.h"

#include "base/random.h"

#include <math.h>

#define RUN_TICKS 400

/* Sheets with no thickness: a sharp corner, a steep gully, a low wedge, slopes and movers. */
static const char obstacle_course[] =
	"map\n#9#9#9#9#9#9#9#9\n#90S0.0=0.0.0P#9\n#90.>>2.0L0.0.#9\n#90.0.0.0.0*0.#9\n#90-0-0-0.0~0.#9\n#90.0.0.0.0.0.#9\n#9#9#9#9#9#9#9#9\nend\n"
	"rect 7 2 16  10 90 0  7 4  colour red\n"
	"rect 7 2 17  -10 90 0  7 4  colour red\n"
	"rect 17 2 16  0 0 60  5 3  colour red\n"
	"rect 15 2 16  0 0 -60  5 3  colour red\n"
	"rect 12 1.5 10.5  0 0 15  8 2  colour red\n"
	"rect 19 0.5 9  20 36 0  3 5  colour red\n"
	"rect 5 1 10  40 38 10  3 4  colour red\n"
	"rect 10 1 4.5  90 80 0  2 2  colour red  moves 9 0 0 1\n"
	"rect 13 5 13  0 0 10  2 2  colour red  moves 0 -4.5 0 1\n";

static uint32_t seed = 1;

struct place {
	double along[AXIS_COUNT];
};

/* In the rectangle's frame, in metres, and by other arithmetic than the game's. */
static struct place
place_in(const struct maze_rect *rect, struct maze_vector point, struct maze_moment moment)
{
	const struct maze_vector offset = maze_subtract(point, maze_rect_centre(rect, moment));
	struct place place;

	for (int32_t i = 0; i < AXIS_COUNT; i++)
		place.along[i] =
			((double)offset.x * rect->axes[i].x + (double)offset.y * rect->axes[i].y +
			 (double)offset.z * rect->axes[i].z) /
			FIXED_ONE / FIXED_ONE;
	return place;
}

static double
clearance(const struct maze_rect *rect, struct place from, struct place to, double share)
{
	double sum = 0;

	for (int32_t i = 0; i < AXIS_COUNT; i++) {
		const double gap = fabs(from.along[i] + (to.along[i] - from.along[i]) * share) -
				   (double)rect->half[i] / FIXED_ONE;

		sum += gap > 0 ? gap * gap : 0;
	}
	return sqrt(sum);
}

/* Tries every rectangle, near or not: the sphere ends clear, and its centre never came close. */
static void
assert_clean_move(struct maze_vector from, const struct maze_body *body, struct maze_moment moment)
{
	struct maze_moment before = moment;

	before.ticks--;
	assert_true(maze_within(maze_subtract(body->position, from), CENTIMETRES(110)));
	for (int32_t i = 0; i < level.rect_count; i++) {
		const struct maze_rect *rect = &level.rects[i];

		if (rect->surface == SURFACE_SHADOW)
			continue;
		const struct place end = place_in(rect, body->position, moment);
		const double left = clearance(rect, end, end, 0);

		if (left > 2)
			continue;
		assert_true(left > (body->hurt ? 0.45 : 0.735));
		for (int32_t quarter = 1; quarter < 4; quarter++)
			assert_true(clearance(rect, place_in(rect, from, before), end,
					      quarter / 4.0) > 0.3);
	}
}

static void
push(struct maze_body *body, int32_t heading, int32_t jump)
{
	body->velocity.x = fixed_mul(fixed_cos(heading), MAZE_WALK_SPEED);
	body->velocity.z = fixed_mul(fixed_sin(heading), MAZE_WALK_SPEED);
	if (body->grounded && jump)
		body->velocity.y = jump;
}

/* Walking or jumping one way or another must take it a metre. */
static bool
can_get_away(const struct maze_body *stuck, struct maze_moment start)
{
	for (int32_t way = 0; way < 32; way++) {
		struct maze_body body = *stuck;
		struct maze_moment moment = start;

		for (int32_t tick = 0; tick < 60; tick++) {
			push(&body, way * ANGLE_TURN / 16, way < 16 ? 0 : MAZE_JUMP_SPEED);
			moment.ticks++;
			maze_body_move(&body, &level, moment);
			if (body.hurt ||
			    !maze_within(maze_subtract(body.position, stuck->position), FIXED_ONE))
				return true;
		}
	}
	return false;
}

/* Somewhere over the map, with room to spare all round. */
static struct maze_body
dropped_anywhere(struct maze_moment moment)
{
	for (;;) {
		const int32_t cell = random_below(&seed, MAZE_CELLS);
		struct maze_vector position = maze_cell_centre(&level, cell);

		position.x += random_between(&seed, -FIXED_ONE, FIXED_ONE);
		position.y += random_between(&seed, FIXED_ONE, FIXED(12));
		position.z += random_between(&seed, -FIXED_ONE, FIXED_ONE);
		if (level.cells[cell].ground == GROUND_FLOOR &&
		    maze_room_at(&level, position, moment))
			return (struct maze_body){ position,
						   { 0, -MAZE_FALL_SPEED, 0 },
						   .ground = MAZE_NONE };
	}
}

static int32_t
run_wild(void)
{
	static const int32_t jumps[] = { 0, 0, MAZE_JUMP_SPEED, MAZE_SPRING_SPEED };
	struct maze_moment moment = { .ticks = (uint32_t)random_below(&seed, 10000) };
	struct maze_body body = dropped_anywhere(moment);
	int32_t heading = 0, jump = 0, tick = 0;

	for (; tick < RUN_TICKS && !body.hurt && body.position.y > MAZE_SEA; tick++) {
		const struct maze_vector from = body.position;

		if (tick == 0 || random_percent(&seed, 3)) {
			heading = random_below(&seed, ANGLE_TURN) &
				  (random_percent(&seed, 30) ? 0xe000 : 0xffff);
			jump = jumps[random_below(&seed, COUNT_OF(jumps))];
		}
		push(&body, heading, jump);
		moment.ticks++;
		maze_body_move(&body, &level, moment);
		assert_clean_move(from, &body, moment);
		if (tick % 40 == 39 && !body.hurt && !can_get_away(&body, moment))
			fail_msg("%s: stuck at %d, %d, %d", level.name, body.position.x,
				 body.position.y, body.position.z);
	}
	return tick;
}

TEST(random_moves_at_top_speed_never_pass_through_or_stick)
{
	const int32_t moves = testing_count(160000, 1000000);

	for (int32_t i = 0; i <= BUILT_IN_LEVELS; i++) {
		const bool course = i == BUILT_IN_LEVELS;

		assert_true(parses(course ? obstacle_course : maze_level_format.built_in[i].text));
		for (int32_t left = moves / 2 / (course ? 1 : BUILT_IN_LEVELS); left > 0;)
			left -= run_wild();
	}
}

TEST(a_sphere_crushed_by_a_platform_is_hurt_rather_than_pushed_through)
{
	begin("map\n0S0.0P\nend\nrect 1.5 3 1.5  0 0 0  3 3  colour red  moves 0 -3 0 1\n");
	for (int32_t tick = 0; tick < 120 && state->phase == MAZE_RUNNING; tick++)
		HOLD(1, 0);
	assert_int_equal(state->phase, MAZE_FALLING);
	assert_true(state->player.body.position.y >= MAZE_RADIUS - MAZE_SKIN);
}

/* Pillars stand five metres apart over one floor; the sphere roams among them. */
static int32_t
tests_among(int32_t pillars)
{
	static char text[32768];
	const int32_t side = int_sqrt(pillars);
	char *end = stpcpy(text, "map\n0S0P\nend\nrect 48 0 48 0 0 0 200 200 colour red\n");
	int32_t tests = 0;

	for (int32_t i = 0; i < pillars; i++)
		end += snprintf(end, 64, "rect %d 1 %d 30 0 0 1 1 colour red thick 2\n",
				5 + i % side * 5, 5 + i / side * 5);
	assert_true(parses(text));
	seed = 1;
	for (int32_t run = 0; run < 100; run++) {
		struct maze_body body = { { 0, FIXED(3), 0 }, .ground = MAZE_NONE };

		body.position.x = random_between(&seed, FIXED(5), FIXED(5 * side));
		body.position.z = random_between(&seed, FIXED(5), FIXED(5 * side));
		for (int32_t tick = 0; tick < 50; tick++) {
			push(&body, run * 7919, 0);
			tests += maze_body_move(&body, &level, (struct maze_moment){});
		}
	}
	return tests;
}

TEST(ten_times_the_rectangles_take_under_twice_the_tests)
{
	const int32_t few = tests_among(32), few_rects = level.rect_count;
	const int32_t many = tests_among(365);

	assert_int_equal(level.rect_count, 10 * few_rects);
	print_message("tests in 5000 ticks: %d among %d rectangles, %d among %d\n", few, few_rects,
		      many, level.rect_count);
	assert_in_range(many, 5000, 2 * few);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(random_moves_at_top_speed_never_pass_through_or_stick),
		cmocka_unit_test(a_sphere_crushed_by_a_platform_is_hurt_rather_than_pushed_through),
		cmocka_unit_test(ten_times_the_rectangles_take_under_twice_the_tests),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
