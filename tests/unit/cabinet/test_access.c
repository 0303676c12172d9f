/* What each setting of [access] does in the real games, and when an idle cabinet is silent. */
#include <string.h>

#include "cabinet/screens/outcome.h"
#include "link/client.h"
#include "tests/unit/cabinet/table_rig.h"

static int32_t
count_scores(const char *table)
{
	const struct score *scores;

	store_use_assisted_tables(context->store, false);
	return store_scores(context->store, table, STORE_ALL_TIME, &scores);
}

static void
pay_with(int32_t credits)
{
	set("coins.mode", "coin");
	while (credits-- > 0)
		credits_add_service(context->credits);
}

static void
slower_play_loses_no_tap_and_keeps_its_scores_apart(void **)
{
	set("access.speed", "30");
	begin("box", 0, SITTING_NOBODY);
	pass(100);
	assert_int_equal(core->ticks, 30);
	assert_non_null(context->output.audio.tune);
	tap(0, CONTROL_B);
	pass(4);
	assert_true(core->seats[0].used & BUTTON_B);
	core_score(core, 0, 500);
	sitting_close(context);
	assert_int_equal(count_scores("box"), 0);
	assert_int_equal(count_scores("box-assisted"), 1);
}

static void
a_steady_picture_does_not_shake_and_changes_no_table(void **)
{
	enum {
		SIZE = 480 * 270
	};
	static uint32_t before[SIZE];

	set("access.steady", "yes");
	begin("box", 0, SITTING_NOBODY);
	for (int32_t frame = 0; frame < 60; frame++)
		memcpy(before, cabinet_draw(cabinet)->pixels, sizeof(before));
	effects_shake(&core->effects, 8);
	assert_memory_equal(before, cabinet_draw(cabinet)->pixels, sizeof(before));
	context->sitting.match.setup.steady = false;
	assert_memory_not_equal(before, cabinet_draw(cabinet)->pixels, sizeof(before));
	core_score(core, 0, 500);
	sitting_close(context);
	assert_int_equal(count_scores("box"), 1);
}

static void
nobody_loses_any_game_in_free_play(void **)
{
	set("access.no_losing", "yes");
	set("cabinet.idle_exit", "0");
	for (int32_t i = 0; i < registry_count(); i++) {
		begin(registry_game(i)->name, 0, SITTING_NOBODY);
		pass(SECONDS(400));
		if (context->screen != SCREEN_PLAY)
			fail_msg("%s was lost", registry_game(i)->name);
		sitting_close(context);
	}
}

static void
idle_exit_ends_a_game_that_cannot_be_lost(void **)
{
	set("access.no_losing", "yes");
	set("access.one_switch", "yes");
	set("access.speed", "50");
	begin("box", 0, SITTING_NOBODY);
	pass(SECONDS(context->settings->cabinet.idle_exit));
	assert_true(context->sitting.unattended);
	wait_for(SCREEN_SELECTOR);
}

static void
each_paid_turn_that_cannot_be_lost_is_timed_by_the_clock(void **)
{
	set("access.no_losing", "yes");
	set("access.turn_time", "30");
	set("access.speed", "50");
	pay_with(3);
	begin("box", 0, SITTING_NOBODY);
	pass(SECONDS(10));
	tap(1, CONTROL_START);
	pass(SECONDS(19));
	assert_true(core_playing(core, 0));
	pass(SECONDS(1));
	assert_false(core_playing(core, 0));
	assert_true(core_playing(core, 1));
	wait_for(SCREEN_CONTINUE);
	tap(0, CONTROL_START);
	pass(SECONDS(29));
	assert_true(core_playing(core, 0));
	assert_int_equal(credits_shown(context->credits), 0);
}

static void
those_who_wait_get_a_turn_in_free_play(void **)
{
	set("access.no_losing", "yes");
	set("access.turn_time", "30");
	begin("tunnel", 0, 1);
	pass(SECONDS(40));
	assert_int_equal(turns_current(context), 1);
}

static void
one_switch_chooses_and_scores_in_every_game(void **)
{
	set("access.one_switch", "yes");
	set("access.scan_time", "2");
	for (int32_t i = 0; i < registry_count(); i++) {
		assert_int_equal(context->catalogue.selected, i);
		tap(0, CONTROL_A);
		wait_for(SCREEN_PLAY);
		for (int32_t press = 0; press < 40; press++) {
			tap(0, CONTROL_A);
			pass(40);
		}
		assert_true(core->seats[0].score > 0);
		sitting_close(context);
		pass(SECONDS(3));
	}
}

static void
one_switch_reaches_the_last_game_before_attract_mode(void **)
{
	set("access.one_switch", "yes");
	set("access.scan_time", "10");
	pass(SECONDS(10 * registry_count() - 1));
	assert_int_equal(context->screen, SCREEN_SELECTOR);
	assert_int_equal(context->catalogue.selected, registry_count() - 1);
	pass(SECONDS(2));
	assert_int_equal(context->screen, SCREEN_ATTRACT);
}

static void
a_late_press_of_the_switch_buys_no_continue(void **)
{
	set("access.one_switch", "yes");
	set("access.no_losing", "yes");
	set("access.turn_time", "30");
	pay_with(2);
	begin("box", 0, SITTING_NOBODY);
	wait_for(SCREEN_CONTINUE);
	pass(SECONDS(1));
	tap(0, CONTROL_A);
	assert_int_equal(credits_shown(context->credits), 1);
	pass(SECONDS(3));
	tap(0, CONTROL_A);
	assert_int_equal(context->screen, SCREEN_PLAY);
	assert_int_equal(credits_shown(context->credits), 0);
}

/* The lobby offers other cabinets this setup. */
static void
a_linked_game_gets_no_help(void **)
{
	set("access.no_losing", "yes");
	set("access.steady", "yes");

	const struct game_setup setup = context_game_setup(context, registry_game(0), 0);

	assert_false(setup.no_losing || setup.steady);
}

static void
with_no_attract_volume_only_a_cabinet_in_use_is_heard(void **)
{
	set("audio.attract_volume", "0");
	pass(1);
	assert_int_equal(context->output.audio.volume, 0);
	tap(0, CONTROL_DOWN);
	assert_int_equal(context->output.audio.volume, context->settings->audio.volume);
	pass(SECONDS(10));
	assert_int_equal(context->screen, SCREEN_SELECTOR);
	assert_int_equal(context->output.audio.volume, 0);
}

static void
one_game_starts_straight_from_attract_mode(void **)
{
	set("cabinet.games", "racer");
	wait_for(SCREEN_ATTRACT);
	tap(1, CONTROL_START);
	assert_int_equal(context->screen, SCREEN_HOWTO);
}

TEST(a_game_that_the_switch_started_does_not_link)
{
	static struct link_client link;

	set("access.one_switch", "yes");
	set("cabinet.games", "box");
	for (int32_t by_switch = 1; by_switch >= 0; by_switch--) {
		context->link = &link;
		link.stage = LINK_BROWSING;
		tap(0, by_switch ? CONTROL_A : CONTROL_START);
		wait_for(by_switch ? SCREEN_PLAY : SCREEN_LOBBY);
		sitting_close(context);
	}
}

TEST(no_player_wins_a_match_of_bugs_that_the_cpu_has_won)
{
	begin("bugs", 0, 1);
	pass(SECONDS(10));
	core_score(core, 0, 100);
	core->phase = GAME_FINISHED;
	wait_for(SCREEN_GAMEOVER);
	assert_int_equal(outcome_of(context).winners, 0);
	core->seats[1].won = 1;
	assert_int_equal(outcome_of(context).winners, 2);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		TABLE_TEST(slower_play_loses_no_tap_and_keeps_its_scores_apart),
		TABLE_TEST(a_steady_picture_does_not_shake_and_changes_no_table),
		TABLE_TEST(nobody_loses_any_game_in_free_play),
		TABLE_TEST(idle_exit_ends_a_game_that_cannot_be_lost),
		TABLE_TEST(each_paid_turn_that_cannot_be_lost_is_timed_by_the_clock),
		TABLE_TEST(those_who_wait_get_a_turn_in_free_play),
		TABLE_TEST(one_switch_chooses_and_scores_in_every_game),
		TABLE_TEST(one_switch_reaches_the_last_game_before_attract_mode),
		TABLE_TEST(a_late_press_of_the_switch_buys_no_continue),
		TABLE_TEST(a_game_that_the_switch_started_does_not_link),
		TABLE_TEST(no_player_wins_a_match_of_bugs_that_the_cpu_has_won),
		TABLE_TEST(a_linked_game_gets_no_help),
		TABLE_TEST(with_no_attract_volume_only_a_cabinet_in_use_is_heard),
		TABLE_TEST(one_game_starts_straight_from_attract_mode),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
