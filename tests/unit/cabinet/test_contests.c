/* Turns, ghosts, marks and rematches, with a game so small that each outcome can be arranged. */
#include <string.h>

#include "base/random.h"
#include "cabinet/screen.h"
#include "cabinet/screens/outcome.h"
#include "cabinet/standings.h"
#include "config/config.h"
#include "games/kit/core.h"
#include "host/machine.h"
#include "play/course.h"
#include "tests/unit/testing.h"

#define DAY INT64_C(86400)
#define CONTEST_TEST(name) cmocka_unit_test_setup_teardown(name, open_cabinet, close_cabinet)

static struct machine *machine;
static struct context *context;
static struct sitting *sitting;
static int64_t now;

static void
start(const struct game_setup *, void *)
{
}

/* Up scores, and down costs a life and the turn. */
static void
tick(const struct game_setup *, void *state, const struct game_input *, struct sound_events *)
{
	struct game_core *core = state;

	if (core->seats[0].pressed & BUTTON_UP)
		core_score(core, 0, 100);
	if ((core->seats[0].pressed & BUTTON_DOWN) && core_lose_life(core, 0))
		core_end_turn(core);
}

static void
draw_with_ghost(const struct game_setup *, const void *, const void *, const struct canvas *)
{
}

/* It borrows a real game's settings. */
static const struct game tiny = {
	.name = "tunnel",
	.title = "Tiny",
	.max_players = 1,
	.continues = true,
	.takes_turns = true,
	.marks = { 150, 300, 1000, 2000, 3000 },
	.state_size = sizeof(struct game_core),
	.bot_memory_size = sizeof(struct bot_core),
	.start = start,
	.tick = tick,
	.draw_with_ghost = draw_with_ghost,
};

static void
pass(int32_t ticks)
{
	while (ticks-- > 0) {
		machine_tick(machine, context->now_us + 1000000 / GAME_HZ, now);
	}
}

static void
tap(int32_t player, enum control_button button)
{
	for (int32_t down = 1; down >= 0; down--) {
		cabinet_control(
			machine_cabinet(machine),
			&(struct control_event){ .kind = CONTROL_EVENT_BUTTON,
						 .button = { .control = control_of(player, button),
							     .down = down } });
		pass(2);
	}
}

static void
wait_for(enum screen_id screen)
{
	for (int32_t ticks = 0; context->screen != screen; ticks++) {
		assert_true(ticks < SECONDS(120));
		pass(1);
	}
}

static void
set(const char *key, const char *value)
{
	assert_true(config_override(context->config, context->store, key, value));
	pass(1);
}

static int
open_cabinet(void **)
{
	machine = machine_open(&(struct machine_options){ .isolated = true });
	context = cabinet_context(machine_cabinet(machine));
	sitting = &context->sitting;
	now = 20000 * DAY + DAY / 2;
	set("game.tunnel.lives", "2");
	return 0;
}

static int
close_cabinet(void **)
{
	machine_close(machine);
	return 0;
}

static void
begin(int32_t players)
{
	assert_true(sitting_open(
		context,
		&(struct catalogue_entry){ .name = tiny.name, .title = tiny.title, .game = &tiny },
		0));
	screen_show(context, SCREEN_HOWTO);
	tap(0, CONTROL_LEFT);
	for (int32_t player = 1; player < players; player++)
		tap(player, CONTROL_START);
	wait_for(SCREEN_PLAY);
}

static void
take_turn(int32_t player, int32_t hundreds)
{
	pass(SECONDS(7));
	assert_int_equal(turns_facing_player(context), player);
	while (hundreds-- > 0)
		tap(player, CONTROL_UP);
	tap(player, CONTROL_DOWN);
}

static void
add_credits(int32_t count)
{
	set("coins.mode", "coin");
	while (count-- > 0)
		credits_add_service(context->credits);
	pass(2);
}

TEST(players_take_turns_and_the_winner_is_offered_a_rematch_at_the_usual_price)
{
	add_credits(5);
	begin(2);
	take_turn(0, 1);
	take_turn(1, 3);
	take_turn(0, 1);
	take_turn(1, 1);
	wait_for(SCREEN_GAMEOVER);

	const struct outcome outcome = outcome_of(context);

	assert_true(outcome.points[0] == 200 && outcome.points[1] == 400 && outcome.winners == 2);
	wait_for(SCREEN_REMATCH);
	pass(GAME_HZ);
	assert_int_equal(credits_shown(context->credits), 3);
	tap(1, CONTROL_START);
	tap(1, CONTROL_START);
	assert_int_equal(context->screen, SCREEN_REMATCH);
	tap(0, CONTROL_START);
	assert_int_equal(context->screen, SCREEN_HOWTO);
	assert_int_equal(credits_shown(context->credits), 1);
}

TEST(a_turn_that_never_comes_is_refunded)
{
	add_credits(2);
	set("cabinet.idle_exit", "30");
	begin(2);
	wait_for(SCREEN_SELECTOR);
	pass(2);
	assert_int_equal(credits_shown(context->credits), 1);
}

TEST(one_stick_serves_both_until_the_second_player_uses_their_own)
{
	begin(2);
	take_turn(0, 0);
	pass(SECONDS(5));
	tap(0, CONTROL_UP);
	tap(1, CONTROL_UP);
	tap(0, CONTROL_UP);
	assert_int_equal(turns_seat(context, 1)->score, 200);
	assert_int_equal(turns_seat(context, 0)->score, 0);
}

TEST(a_player_who_is_out_continues_on_their_next_turn)
{
	set("game.tunnel.lives", "1");
	begin(2);
	take_turn(0, 1);
	take_turn(1, 2);
	wait_for(SCREEN_CONTINUE);
	tap(0, CONTROL_START);
	take_turn(0, 5);
	wait_for(SCREEN_GAMEOVER);
	assert_int_equal(outcome_of(context).winners, 1);
}

static void
play_alone(int32_t hundreds)
{
	begin(1);
	take_turn(0, hundreds);
	take_turn(0, 0);
	wait_for(SCREEN_SELECTOR);
}

/* What the ghost has scored by the end of the first turn, or -1 if there is none. */
static int64_t
ghost_score(void)
{
	begin(1);
	pass(SECONDS(9));

	const struct match *ghost = ghosts_on_show(context);
	const int64_t score = ghost ? (int64_t)ghost->state.core.seats[0].score : -1;

	sitting_close(context);
	return score;
}

TEST(the_ghost_is_the_days_leader_and_belongs_to_its_course)
{
	assert_int_equal(ghost_score(), -1);
	play_alone(3);
	play_alone(2);
	assert_int_equal(ghost_score(), 300);
	assert_int_equal(sitting->match.setup.seed, course_seed_of_day(now));
	play_alone(4);
	assert_int_equal(ghost_score(), 400);
	set("game.tunnel.difficulty", "hard");
	assert_int_equal(ghost_score(), -1);
	set("game.tunnel.difficulty", "normal");
	assert_int_equal(ghost_score(), 400);
	now += DAY;
	assert_int_equal(ghost_score(), -1);
}

TEST(marks_stand_among_the_scores_but_are_not_stored)
{
	const int64_t id = store_add_score(context->store, tiny.name, 300, 1, 9);
	const struct standings standings = standings_of(context->store, &tiny, STORE_ALL_TIME);
	const struct score *stored;

	assert_int_equal(standings.count, 6);
	assert_string_equal(standings.rows[0].initials, "CPU");
	assert_int_equal(standings_place(&standings, id), 4);
	assert_int_equal(store_scores(context->store, tiny.name, STORE_ALL_TIME, &stored), 1);
	assert_int_equal(standings_to_beat(context->store, &tiny, 301), 1000);
	assert_int_equal(standings_to_beat(context->store, &tiny, 3001), 0);
	assert_string_equal(standings_grade_name(standings_grade(&tiny, 149)), "E");
	assert_string_equal(standings_grade_name(standings_grade(&tiny, 3000)), "S");
}

static struct game_input
next_input(uint32_t *random, struct game_input input)
{
	if (random_percent(random, 10))
		((uint8_t *)&input)[random_below(random, sizeof(input))] ^= 0x5a;
	return input;
}

TEST(a_tape_gives_back_every_input_until_it_is_full)
{
	static struct tape tape;
	struct tape_reader reader = {};
	struct game_input input = {};
	uint32_t random = 1;
	int32_t ticks = 0;

	for (; !tape.full; ticks++)
		tape_add(&tape, input = ticks < 600 ? input : next_input(&random, input));
	random = 1;
	input = (struct game_input){};
	for (int32_t i = 0; i < ticks - 1; i++) {
		input = i < 600 ? input : next_input(&random, input);
		assert_true(tape_next(&tape, &reader));
		assert_memory_equal(&reader.input, &input, sizeof(input));
	}
	assert_false(tape_next(&tape, &reader));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		CONTEST_TEST(
			players_take_turns_and_the_winner_is_offered_a_rematch_at_the_usual_price),
		CONTEST_TEST(a_turn_that_never_comes_is_refunded),
		CONTEST_TEST(one_stick_serves_both_until_the_second_player_uses_their_own),
		CONTEST_TEST(a_player_who_is_out_continues_on_their_next_turn),
		CONTEST_TEST(the_ghost_is_the_days_leader_and_belongs_to_its_course),
		CONTEST_TEST(marks_stand_among_the_scores_but_are_not_stored),
		cmocka_unit_test(a_tape_gives_back_every_input_until_it_is_full),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
