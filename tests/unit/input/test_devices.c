#include <stdio.h>
#include <string.h>

#include "input/keymap.h"
#include "tests/unit/input/bench.h"
#include "tests/unit/testing.h"

static void
check_play(const struct bench_device *device, char *play)
{
	char *value = strsep(&play, " "), *name = strsep(&value, "=");
	char expected[64] = "";
	uint16_t type, code;

	bench_code(name, &type, &code);
	bench_send(device, name, value ? (int32_t)strtol(value, nullptr, 10) : 1);
	bench_send(device, name,
		   type == EV_ABS ? libevdev_get_event_value(device->evdev, type, code) : 0);
	if (play && type == EV_REL)
		snprintf(expected, sizeof(expected), "%s", play);
	else if (play)
		snprintf(expected, sizeof(expected), "%s down, %s up", play, play);
	assert_heard(expected);
}

TEST(every_device_plays_with_no_config)
{
	static const char *const readers[] = { "", "libevdev", "libinput" };
	int32_t count = 0;

	for (; bench_model(count); count++) {
		struct bench_device *device = bench_plug(bench_model(count), "1");
		char *rest = device->plays[0] ? device->plays : nullptr;

		assert_string_equal(input_kind_name(input_profile_of(device->evdev).kind),
				    device->kind);
		assert_string_equal(
			readers[device->device ? input_router_reader(bench.router, device->device)
					       : 0],
			device->reader);
		for (char *play; (play = strsep(&rest, ","));)
			check_play(device, play + strspn(play, " "));
		if (device->device)
			bench_unplug(device);
	}
	assert_true(count > 20);
}

TEST(a_pis_two_remotes_do_not_count_as_controls)
{
	const struct bench_device *remote = bench_plug("tv-remote", "1");
	struct input_presence presence = {};
	struct input_report report = {};

	bench_plug("tv-remote", "2");
	bench_plug("i-pac", "3");
	input_router_presence(bench.router, &presence);
	assert_int_equal(presence.devices, 3);
	assert_int_equal(presence.remotes, 2);
	input_router_report(bench.router, remote->device, &report);
	assert_false(report.used);
}

TEST(no_device_has_a_coin_by_default_and_only_f2_is_service)
{
	for (int32_t i = 0; bench_model(i); i++) {
		struct bench_device *device = bench_plug(bench_model(i), "1");
		struct input_presence presence = {};

		if (!device->device)
			continue;
		input_router_presence(bench.router, &presence);
		assert_false(presence.coin);
		for (uint16_t code = 1; code < KEY_CNT; code++) {
			input_router_event(bench.router, device->device, EV_KEY, code,
					   code != KEY_F2, 0);
			input_router_event(bench.router, device->device, EV_KEY, code, 0, 0);
			assert_null(strstr(bench.transcript, "coin"));
			assert_null(strstr(bench_heard(), "service"));
		}
		bench_unplug(device);
	}
}

static bool
is_press_unwired(const struct bench_device *device, uint16_t code, enum control expected)
{
	struct control_edge press;

	input_router_event(bench.router, device->device, EV_KEY, code, 1, 0);
	press = bench.last.button;
	input_router_event(bench.router, device->device, EV_KEY, code, 0, 0);
	assert_int_equal(press.control, expected);
	assert_true(press.down);
	return press.unwired;
}

TEST(service_and_power_are_unwired_unless_bound_or_on_gpio_or_an_encoder)
{
	const struct bench_device *desk = bench_plug("keyboard", "1");

	assert_true(is_press_unwired(desk, KEY_F2, CONTROL_SERVICE));
	assert_true(is_press_unwired(desk, KEY_POWER, CONTROL_POWER));
	assert_true(
		is_press_unwired(bench_plug("keyboard-with-stick", "2"), KEY_F2, CONTROL_SERVICE));
	assert_true(input_window_key(&bench.options, false, KEY_F2).unwired);
	assert_false(is_press_unwired(bench_plug("i-pac", "3"), KEY_F2, CONTROL_SERVICE));
	assert_false(is_press_unwired(bench_plug("gpio-key", "4"), KEY_F2, CONTROL_SERVICE));
	assert_false(is_press_unwired(bench_plug("picade", "5"), KEY_POWER, CONTROL_POWER));
	bench_configure("service", "KEY_F9, KEY_F2 on Other");
	assert_false(is_press_unwired(desk, KEY_F9, CONTROL_SERVICE));
	assert_false(input_window_key(&bench.options, false, KEY_F9).unwired);
	assert_true(is_press_unwired(desk, KEY_F2, CONTROL_SERVICE));
	bench_configure("encoders", "Desk Keyboard");
	assert_false(is_press_unwired(desk, KEY_F2, CONTROL_SERVICE));
}

static int32_t
seat_of(const struct bench_device *device)
{
	struct input_report report;

	input_router_report(bench.router, device->device, &report);
	return report.seat + 1;
}

TEST(seats_are_the_same_in_whatever_order_devices_appear)
{
	static const char *const models[] = { "zero-delay", "zero-delay", "xin-mo", "xbox" };
	static const char *const ports[] = { "1.2", "1.10", "1.11", "1.1" };

	for (int32_t order = 0; order < 24; order++) {
		struct bench_device *devices[4] = {};

		for (int32_t left = 4, choices = order; left > 0; choices /= left--) {
			int32_t index = -1;

			for (int32_t skip = choices % left; skip >= 0; skip -= !devices[index])
				index++;
			devices[index] = bench_plug(models[index], ports[index]);
		}
		for (int32_t i = 0; i < 4; i++)
			assert_int_equal(seat_of(devices[i]), i + 1);
		bench_close(nullptr);
		bench_open(nullptr);
	}
}

TEST(an_unplugged_stick_lets_go_and_gets_its_seat_back)
{
	struct bench_device *first = bench_plug("zero-delay", "1.2");
	struct bench_device *second = bench_plug("zero-delay", "1.3"), *visitor;

	bench_send(first, "BTN_TRIGGER", 1);
	bench_send(first, "ABS_X", 0);
	bench_heard();
	bench.show_axes = true;
	bench_unplug(first);
	assert_heard("p1.a up*, p1.left up*, p1.x 0.00");
	visitor = bench_plug("xbox", "1.4");
	assert_int_equal(seat_of(second), 2);
	assert_int_equal(seat_of(visitor), 1);
	bench_attach(first, "1.2");
	assert_int_equal(seat_of(first), 1);
	assert_int_equal(seat_of(second), 2);
	assert_int_equal(seat_of(visitor), 3);
}

TEST(a_pad_in_play_keeps_its_seat_when_another_is_plugged_in)
{
	struct bench_device *playing = bench_plug("xbox", "1.4");

	bench_send(playing, "BTN_A", 1);
	assert_int_equal(seat_of(bench_plug("dualshock", "1.1")), 2);
	assert_heard("p1.a down");
}

TEST(a_stick_moved_by_its_late_twin_leaves_nothing_held)
{
	struct bench_device *second = bench_plug("zero-delay", "1.3");

	bench_send(second, "BTN_TRIGGER", 1);
	bench_plug("zero-delay", "1.2");
	bench_send(second, "BTN_TRIGGER", 0);
	bench_send(second, "BTN_TRIGGER", 1);
	assert_heard("p1.a down, p1.a up*, p2.a down");
}

TEST(two_nodes_on_one_port_and_two_spinners_take_two_seats)
{
	assert_int_equal(seat_of(bench_plug("xin-mo", "1.2")), 1);
	assert_int_equal(seat_of(bench_plug("xin-mo", "1.2")), 2);
	assert_int_equal(seat_of(bench_plug("spinner", "1.3")), 1);
	bench_send(bench_plug("spinner", "1.4"), "REL_X", 5);
	assert_heard("p2.spin 5");
}

TEST(a_control_is_down_while_any_device_holds_it)
{
	struct bench_device *keys = bench_plug("keyboard", "1"),
			    *stick = bench_plug("zero-delay", "2");

	bench_send(keys, "KEY_LEFT", 1);
	bench_send(keys, "KEY_LEFT", 2);
	bench_send(stick, "ABS_X", 0);
	bench_send(stick, "ABS_HAT0X", -1);
	bench_send(keys, "KEY_LEFT", 0);
	bench_send(stick, "ABS_X", 127);
	assert_heard("p1.left down");
	bench_send(stick, "ABS_HAT0X", 1);
	assert_heard("p1.left up, p1.right down");
}

static struct bench_device *
plug_with_x_at(int32_t value)
{
	struct bench_device *pad = bench_build("dualshock");

	libevdev_set_event_value(pad->evdev, EV_ABS, ABS_X, value);
	return bench_attach(pad, "1");
}

static void
sweep(const struct bench_device *device, const char *axis, int32_t from, int32_t to)
{
	for (int32_t value = from; value != to; value += from < to ? 1 : -1)
		bench_send(device, axis, value);
	bench_send(device, axis, to);
}

TEST(an_axis_that_trembles_wherever_it_rests_is_silent)
{
	bench.show_axes = true;
	for (int32_t rest = 5; rest <= 250; rest += 7) {
		struct bench_device *pad = plug_with_x_at(rest);

		sweep(pad, "ABS_X", rest - 5, rest + 5);
		assert_heard("");
		bench_unplug(pad);
	}
}

TEST(drift_and_a_resting_trigger_are_not_activity)
{
	struct bench_device *pad = bench_plug("dualshock", "1");

	sweep(pad, "ABS_X", 128, 190);
	sweep(pad, "ABS_RY", 128, 66);
	sweep(pad, "ABS_Z", 0, 60);
	sweep(pad, "ABS_Z", 60, 0);
	assert_heard("");
	assert_int_equal(bench.activity, 0);
}

TEST(a_stick_that_reads_zero_until_its_first_report_plays_both_ways)
{
	struct bench_device *pad = plug_with_x_at(0);

	bench_send(pad, "ABS_X", 127);
	assert_heard("");
	bench_send(pad, "ABS_X", 0);
	bench_send(pad, "ABS_X", 255);
	assert_heard("p1.left down, p1.left up, p1.right down");
}

TEST(a_pedal_never_holds_a_direction_but_a_stick_held_at_the_start_recovers)
{
	struct bench_device *pad = plug_with_x_at(0);

	sweep(pad, "ABS_X", 0, 255);
	sweep(pad, "ABS_X", 255, 0);
	assert_heard("p1.right down, p1.right up");
	sweep(pad, "ABS_X", 0, 128);
	bench.time_us += 1000000;
	sweep(pad, "ABS_X", 128, 0);
	assert_heard("p1.left down");
}

TEST(a_stick_at_the_threshold_does_not_chatter)
{
	struct bench_device *pad = bench_plug("dualshock", "1");

	for (int32_t i = 0; i < 5; i++)
		sweep(pad, "ABS_X", 192, 204);
	assert_heard("p1.right down");
}

TEST(sticks_reach_both_ends_past_the_dead_zone)
{
	struct bench_device *pad = bench_plug("xbox", "1");

	bench.show_axes = true;
	bench_send(pad, "ABS_X", 6000);
	bench_send(pad, "ABS_X", 13107);
	bench_send(pad, "ABS_RY", -32768);
	assert_int_equal(bench.last.axis.value, -CONTROL_AXIS_MAX);
	bench_send(pad, "ABS_RX", INT32_MAX);
	bench_send(pad, "ABS_HAT0Y", 1);
	assert_heard("p1.x 0.25, p1.look_y -1.00, p1.look_x 1.00, p1.down down");
}

TEST(only_a_desk_keyboard_quits_or_lends_its_keys)
{
	struct bench_device *desk = bench_plug("keyboard", "1"), *panel = bench_plug("i-pac", "2");

	input_router_set_mode(bench.router, (struct input_mode){ .desk_keys = true }, 0);
	bench_send(desk, "KEY_W", 1);
	bench_send(panel, "KEY_W", 1);
	input_router_set_mode(bench.router, (struct input_mode){}, 0);
	assert_heard("p1.up down, p2.d down, p1.up up*");
	bench_send(panel, "KEY_LEFTCTRL", 1);
	bench_send(panel, "KEY_C", 1);
	assert_heard("p1.a down, p1.g down");
	bench_send(desk, "KEY_LEFTCTRL", 1);
	bench_send(desk, "KEY_C", 1);
	assert_heard("quit");
}

TEST(fingers_follow_the_picture_and_lift_when_unplugged)
{
	static const char *const top_left_quarter[] = { "0.250 0.000", "0.000 0.750", "0.750 1.000",
							"1.000 0.250" };
	struct bench_device *screen = bench_plug("touch-screen", "1");
	struct input_point point = { 16384, 0 };

	for (int32_t turn = 0; turn < 4; turn++) {
		char expected[64];

		input_router_set_mode(bench.router,
				      (struct input_mode){ .view.rotation = 90 * turn }, 0);
		input_router_touch(bench.router, screen->device, 3, &point, 0);
		snprintf(expected, sizeof(expected), "touch1 %s %s", turn ? "move" : "down",
			 top_left_quarter[turn]);
		assert_heard(expected);
	}
	input_router_touch(bench.router, screen->device, 0, &(struct input_point){ 0, 0 }, 0);
	bench_unplug(screen);
	assert_heard("touch2 down 1.000 0.000, touch1 up 1.000 0.250, touch2 up 1.000 0.000");
}

/* A 1920x480 strip shows 1280 pixels of picture, between two borders of 320. */
TEST(fingers_land_on_the_picture_and_not_its_border)
{
	const struct input_mode mode = { .view.border_x = CONTROL_TOUCH_MAX / 6 };
	const struct bench_device *screen = bench_plug("touch-screen", "1");

	input_router_set_mode(bench.router, mode, 0);
	input_router_touch(bench.router, screen->device, 0,
			   &(struct input_point){ CONTROL_TOUCH_MAX / 3, 16384 }, 0);
	input_router_touch(bench.router, screen->device, 0, &(struct input_point){ 60000, 16384 },
			   0);
	assert_heard("touch1 down 0.250 0.250, touch1 move 1.000 0.250");
}

static uint32_t
draw(uint32_t *seed, uint32_t limit)
{
	return (uint32_t)rand_r(seed) % limit;
}

static void
disturb(struct bench_device *device, const char *port, uint32_t *seed)
{
	static const char *const controls[] = { "coin1", "p3.a", "p1.left", "unused" };
	static const uint16_t keys[] = { KEY_W, KEY_UP, KEY_5, BTN_TRIGGER, BTN_SOUTH };
	uint32_t action = draw(seed, 40), choice = draw(seed, 256);

	if (!device->device) {
		bench_attach(device, port);
	} else if (action == 0) {
		bench_unplug(device);
	} else if (action == 1) {
		input_options_init(&bench.options);
		bench_configure(controls[choice % 4], "KEY_5, BTN_TRIGGER, ABS_X-");
		bench_configure("p2.device", choice & 4 ? "port=1" : "");
	} else if (action == 2) {
		input_router_set_mode(bench.router, (struct input_mode){ .desk_keys = choice & 1 },
				      0);
	} else if (action < 20) {
		input_router_event(bench.router, device->device, EV_KEY, keys[choice % 5],
				   choice >= 128, 0);
	} else {
		input_router_event(bench.router, device->device, EV_ABS, action & 1,
				   (int32_t)choice, 0);
	}
}

static void
check_alternation(bool held[CONTROL_COUNT])
{
	char *rest = bench.transcript[0] ? bench.transcript : nullptr;

	for (char *line; (line = strsep(&rest, ","));) {
		enum control control;

		line += strspn(line, " ");
		control = control_from_name(strsep(&line, " "));
		assert_int_not_equal(held[control], line[0] == 'd');
		held[control] = line[0] == 'd';
	}
	bench_heard();
}

TEST(edges_alternate_and_nothing_sticks_through_any_plugging_and_remapping)
{
	static const char *const models[] = { "zero-delay", "zero-delay", "dualshock", "keyboard",
					      "i-pac" };
	static const char *const ports[] = { "2", "1", "3", "4", "5" };
	bool held[CONTROL_COUNT] = {};
	uint32_t seed = 1;

	for (int32_t i = 0; i < 5; i++)
		bench_build(models[i]);
	for (int32_t step = testing_count(10000, 1000000); step > 0; step--) {
		uint32_t index = draw(&seed, 5);

		disturb(&bench.devices[index], ports[index], &seed);
		check_alternation(held);
	}
	for (int32_t i = 0; i < 5; i++) {
		if (bench.devices[i].device)
			bench_unplug(&bench.devices[i]);
	}
	check_alternation(held);
	assert_null(memchr(held, true, sizeof(held)));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		BENCH_TEST(every_device_plays_with_no_config),
		BENCH_TEST(a_pis_two_remotes_do_not_count_as_controls),
		BENCH_TEST(no_device_has_a_coin_by_default_and_only_f2_is_service),
		BENCH_TEST(service_and_power_are_unwired_unless_bound_or_on_gpio_or_an_encoder),
		BENCH_TEST(seats_are_the_same_in_whatever_order_devices_appear),
		BENCH_TEST(an_unplugged_stick_lets_go_and_gets_its_seat_back),
		BENCH_TEST(a_pad_in_play_keeps_its_seat_when_another_is_plugged_in),
		BENCH_TEST(a_stick_moved_by_its_late_twin_leaves_nothing_held),
		BENCH_TEST(two_nodes_on_one_port_and_two_spinners_take_two_seats),
		BENCH_TEST(a_control_is_down_while_any_device_holds_it),
		BENCH_TEST(an_axis_that_trembles_wherever_it_rests_is_silent),
		BENCH_TEST(drift_and_a_resting_trigger_are_not_activity),
		BENCH_TEST(a_stick_that_reads_zero_until_its_first_report_plays_both_ways),
		BENCH_TEST(a_pedal_never_holds_a_direction_but_a_stick_held_at_the_start_recovers),
		BENCH_TEST(a_stick_at_the_threshold_does_not_chatter),
		BENCH_TEST(sticks_reach_both_ends_past_the_dead_zone),
		BENCH_TEST(only_a_desk_keyboard_quits_or_lends_its_keys),
		BENCH_TEST(fingers_follow_the_picture_and_lift_when_unplugged),
		BENCH_TEST(fingers_land_on_the_picture_and_not_its_border),
		BENCH_TEST(edges_alternate_and_nothing_sticks_through_any_plugging_and_remapping),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
