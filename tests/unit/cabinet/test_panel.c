#include "tests/unit/testing.h"

#include "cabinet/screens/banned_initials.h"
#include "cabinet/ui/panel.h"
#include "cabinet/ui/touch_controls.h"

static const struct rect bounds = { 0, 0, 480, 270 };
static struct panel panel;

static int
reset([[maybe_unused]] void **fixture)
{
	panel = (struct panel){};
	return 0;
}

static void
button(enum control control, bool down)
{
	panel_take(&panel,
		   &(struct control_event){ .kind = CONTROL_EVENT_BUTTON,
					    .button = { control, down, false } },
		   bounds);
}

static void
touch(enum control_event_kind kind, int32_t finger, int32_t x, int32_t y)
{
	panel_take(&panel,
		   &(struct control_event){
			   .kind = kind,
			   .touch = { finger, x * 65536 / 480 + 60, y * 65536 / 270 + 60, 0, 0 } },
		   bounds);
}

static uint16_t
ticked(void)
{
	panel_tick(&panel);
	return panel.seats[0].input.buttons;
}

TEST(of_two_opposites_the_later_press_wins)
{
	button(CONTROL_P1_LEFT, true);
	button(CONTROL_P1_DOWN, true);
	assert_int_equal(ticked(), BUTTON_LEFT | BUTTON_DOWN);
	button(CONTROL_P1_RIGHT, true);
	button(CONTROL_P1_UP, true);
	assert_int_equal(ticked(), BUTTON_RIGHT | BUTTON_UP);
	button(CONTROL_P1_RIGHT, false);
	assert_int_equal(ticked(), BUTTON_LEFT | BUTTON_UP);
}

TEST(buttons_e_to_h_reach_the_seat_but_not_a_built_in_game)
{
	button(CONTROL_P1_E, true);
	button(CONTROL_P4_H, true);
	assert_int_equal(ticked(), 0);
	assert_int_equal(panel.seats[0].down, PANEL_BIT(CONTROL_E));
	assert_int_equal(panel.seats[3].down, PANEL_BIT(CONTROL_H));
}

TEST(taps_shorter_than_a_tick_are_each_seen_as_a_press)
{
	for (int32_t i = 0; i < 2; i++) {
		button(CONTROL_P1_A, true);
		button(CONTROL_P1_A, false);
		assert_int_equal(ticked(), i == 0 ? BUTTON_A : 0);
	}
	assert_int_equal(ticked(), BUTTON_A);
	assert_int_equal(ticked(), 0);
}

TEST(a_held_direction_repeats_in_a_menu)
{
	int32_t steps = 0;

	button(CONTROL_P2_DOWN, true);
	for (int32_t tick = 0; tick < 60; tick++) {
		ticked();
		steps += panel.menu.y;
	}
	assert_int_equal(steps, 7);
}

TEST(a_brief_touch_is_a_tap_and_a_drag_is_not)
{
	touch(CONTROL_EVENT_TOUCH_DOWN, 0, 100, 50);
	touch(CONTROL_EVENT_TOUCH_UP, 0, 0, 0);
	ticked();
	assert_true(panel.fingers[0].down);
	ticked();
	assert_true(panel_tapped(&panel, RECT(100, 50, 1, 1)));

	touch(CONTROL_EVENT_TOUCH_DOWN, 0, 100, 50);
	ticked();
	touch(CONTROL_EVENT_TOUCH_MOVE, 0, 100, 90);
	ticked();
	assert_int_equal(panel.menu.drag_y, 40);
	touch(CONTROL_EVENT_TOUCH_UP, 0, 0, 0);
	ticked();
	assert_false(panel.menu.tapped);
}

TEST(three_fingers_work_a_stick_a_button_and_the_pointer_at_once)
{
	const struct game game = { .touch = { { .kind = TOUCH_STICK },
					      { TOUCH_BUTTON_RIGHT, BUTTON_A, "GO" },
					      { .kind = TOUCH_POINTER } } };
	struct touch_controls controls = {};
	struct game_input input = {};

	touch(CONTROL_EVENT_TOUCH_DOWN, 0, 100, 150);
	touch(CONTROL_EVENT_TOUCH_DOWN, 1, 455, 245);
	touch(CONTROL_EVENT_TOUCH_DOWN, 2, 300, 115);
	ticked();
	touch_controls_tick(&controls, &game, &panel, bounds, bounds, &input);
	touch(CONTROL_EVENT_TOUCH_MOVE, 0, 60, 150);
	ticked();
	touch_controls_tick(&controls, &game, &panel, bounds, bounds, &input);
	assert_int_equal(input.buttons, BUTTON_LEFT | BUTTON_A | BUTTON_POINTER);
	assert_int_equal(input.stick_x, -STICK_MAX);
	assert_int_equal(input.pointer_x, 180);
	assert_int_equal(input.pointer_y, 100);
}

TEST(banned_initials_are_caught_through_digits)
{
	assert_true(initials_are_banned("XXX"));
	assert_true(initials_are_banned("T1T"));
	assert_false(initials_are_banned("SSA"));
	assert_false(initials_are_banned("AS"));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup(of_two_opposites_the_later_press_wins, reset),
		cmocka_unit_test_setup(buttons_e_to_h_reach_the_seat_but_not_a_built_in_game,
				       reset),
		cmocka_unit_test_setup(taps_shorter_than_a_tick_are_each_seen_as_a_press, reset),
		cmocka_unit_test_setup(a_held_direction_repeats_in_a_menu, reset),
		cmocka_unit_test_setup(a_brief_touch_is_a_tap_and_a_drag_is_not, reset),
		cmocka_unit_test_setup(three_fingers_work_a_stick_a_button_and_the_pointer_at_once,
				       reset),
		cmocka_unit_test(banned_initials_are_caught_through_digits),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
