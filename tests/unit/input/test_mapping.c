#include <stdio.h>
#include <string.h>

#include "host/input_options.h"
#include "input/keymap.h"
#include "input/source_name.h"
#include "tests/unit/input/bench.h"
#include "tests/unit/testing.h"

TEST(control_names_go_both_ways)
{
	for (int32_t control = 0; control < CONTROL_COUNT; control++)
		assert_int_equal(control_from_name(control_name((enum control)control)), control);
	assert_int_equal(control_from_name("P3.Start"), control_of(2, CONTROL_START));
	assert_int_equal(control_from_name("p5.a"), CONTROL_NONE);
}

TEST(every_source_reads_back_from_its_name)
{
	static const uint16_t counts[] = { KEY_CNT, ABS_CNT, ABS_CNT, REL_CNT, REL_CNT };

	for (int32_t kind = 0; kind <= CONTROL_SOURCE_MOTION_REVERSED; kind++) {
		/* The last code of each kind is named as a limit, and no device has it. */
		for (uint16_t code = 0; code + 1 < counts[kind]; code++) {
			struct control_source source = { (uint16_t)kind, code }, read;
			char text[INPUT_SOURCE_NAME_MAX];

			input_source_format(source, text);
			assert_null(input_source_parse(&read, text));
			assert_memory_equal(&read, &source, sizeof(read));
		}
	}
}

TEST(a_bad_value_names_its_cause_and_changes_nothing)
{
	static const char *const cases[][3] = {
		{ "p1.a", "KEY_Z, KEY_NOPE", "\"KEY_NOPE\": no such key" },
		{ "p1.a", "5", "no such key" },
		{ "p1.a", "KEY_CODE99999", "no such key" },
		{ "p1.up", "ABS_Y", "needs - or +" },
		{ "p1.a", "KEY_Z KEY_X", "expected a comma" },
		{ "p1.a", "KEY_Z on", "needs a name or a port" },
		{ "p1.a", "REL_X", "cannot be a button" },
		{ "p1.spin", "KEY_Z", "such as REL_X" },
		{ "p1.device", "Pad unit=0", "from 1 to 99" },
		{ "p1.device", "Pad port=", "needs a port" },
		{ "p1.device", "Pad seat=2", "only port= and unit=" },
		{ "touch_calibration", "1 0 0 0 1", "six numbers" },
		{ "touch_calibration", "1 0 0 0 nan 0", "six numbers" },
		{ "touch_calibration", "1 1 0 1 1 0", "one line" },
	};
	char error[INPUT_TEXT_MAX];

	for (size_t i = 0; i < sizeof(cases) / sizeof(cases[0]); i++) {
		assert_false(input_options_parse(&bench.options, cases[i][0], cases[i][1], error,
						 sizeof(error)));
		assert_non_null(strstr(error, cases[i][2]));
		assert_int_equal(bench.options.binding_count + bench.options.rule_count, 0);
	}
	for (int32_t i = 0; i < INPUT_BINDINGS_MAX; i++)
		bench_configure("p1.a", "KEY_Z");
	assert_false(input_options_parse(&bench.options, "p1.a", "KEY_Z", error, sizeof(error)));
	assert_non_null(strstr(error, "too many"));
}

TEST(the_most_exact_binding_wins_however_it_is_typed)
{
	struct bench_device *left = bench_plug("zero-delay", "1.3"),
			    *right = bench_plug("zero-delay", "1.13");

	bench_configure(
		"coin2",
		" btn_base3  ON dragonrise inc. generic usb joystick  Unit = 1 Port = 1.3 ,");
	bench_configure("p4.a", "BTN_BASE3");
	bench_configure("unused", "BTN_TRIGGER on Dragon*");
	bench_send(left, "296", 1);
	bench_send(right, "296", 1);
	bench_send(right, "288", 1);
	assert_heard("coin2 down, p4.a down");
}

TEST(what_raw_mode_reports_can_be_saved_as_a_binding)
{
	struct bench_device *stick = bench_build("zero-delay"),
			    *spinner = bench_plug("two-spinners", "2");

	libevdev_set_name(stick->evdev, "Odd, \"name\" #1; port=[x] ");
	bench_attach(stick, "1");
	input_router_set_mode(bench.router, (struct input_mode){ .raw = true }, 0);
	bench_send(stick, "298", 1);
	assert_string_equal(bench.transcript,
			    "BTN_BASE5 on Odd name 1 port x port=usb-xhci-1 unit=1");
	bench_configure("service", bench_heard());
	bench_send(stick, "298", 0);
	assert_heard("");
	bench_send(spinner, "REL_Y", -30);
	bench_configure("p2.spin", strtok(bench.transcript, ","));
	bench_heard();
	input_router_set_mode(bench.router, (struct input_mode){}, 0);
	bench_send(stick, "298", 1);
	bench_send(spinner, "REL_Y", -30);
	assert_heard("service down, p2.spin 30");
}

TEST(a_stick_mounted_sideways_steers_as_it_is_bound)
{
	struct bench_device *pad = bench_plug("xbox", "1");

	bench.show_axes = true;
	bench_configure("p2.up", "ABS_X+");
	bench_send(pad, "ABS_X", 32767);
	bench_send(pad, "ABS_X", 0);
	assert_heard("p2.up down, p2.y -1.00, p2.up up, p2.y 0.00");
}

TEST(the_config_seats_and_ignores_devices)
{
	struct bench_device *first = bench_plug("zero-delay", "1"),
			    *second = bench_plug("zero-delay", "2");
	struct bench_device *keys = bench_plug("keyboard", "3");

	bench_configure("p1.device", "port=2");
	bench_configure("p3.device", "Desk Keyboard");
	bench_send(first, "288", 1);
	bench_send(second, "289", 1);
	bench_send(keys, "KEY_A", 1);
	assert_heard("p2.a down, p1.b down, p4.a down");
	bench_configure("ignore", "Desk*, *X-Box*");
	assert_int_equal(input_router_reader(bench.router, keys->device), INPUT_READER_NONE);
	assert_null(bench_plug("xbox", "4")->device);
}

TEST(coin_edges_keep_their_times_and_never_pass_through_libinput)
{
	struct bench_device *encoder = bench_plug("i-pac", "1");
	struct input_presence presence = {};

	bench.options.coin_keys = true;
	bench_configure(nullptr, nullptr);
	input_router_presence(bench.router, &presence);
	assert_true(presence.coin);
	assert_int_equal(input_router_reader(bench.router, encoder->device), INPUT_READER_LIBEVDEV);
	for (int32_t edge = 1; edge <= 100; edge++) {
		bench_send(encoder, "KEY_6", edge % 2);
		assert_heard(edge % 2 ? "coin2 down" : "coin2 up");
		assert_int_equal(bench.last.time_us, bench.time_us);
	}
	bench_send(bench_plug("picade", "2"), "KEY_I", 1);
	assert_heard("coin1 down");
}

TEST(a_switch_found_closed_is_a_level_for_a_coin_slot_and_no_press_for_anything)
{
	struct bench_device *encoder = bench_build("i-pac");

	libevdev_set_event_value(encoder->evdev, EV_KEY, KEY_5, 1);
	libevdev_set_event_value(encoder->evdev, EV_KEY, KEY_F2, 1);
	libevdev_set_event_value(encoder->evdev, EV_KEY, KEY_POWER, 1);
	bench_configure("coin1", "KEY_5");
	bench_attach(encoder, "1");
	bench_send(encoder, "KEY_5", 0);
	bench_send(encoder, "KEY_5", 1);
	bench_unplug(encoder);
	assert_heard("coin1 down*, coin1 up, coin1 down, coin1 up*");
}

TEST(sensitivity_loses_no_counts_and_each_axis_can_be_reversed)
{
	struct bench_device *spinner = bench_plug("spinner", "1"),
			    *ball = bench_plug("trackball", "2");
	static struct settings settings;

	settings.controls = (struct control_settings){ .spinner_sensitivity = 40,
						       .spinner_invert = true,
						       .trackball_sensitivity = 250,
						       .trackball_invert_y = true,
						       .texts = { "KEY_Z" } };
	input_options_from_settings(&bench.options, &settings);
	bench_configure(nullptr, nullptr);
	for (int32_t i = 0; i < 5; i++)
		bench_send(spinner, "REL_X", 1);
	bench_send(ball, "REL_X", 2);
	bench_send(ball, "REL_Y", 2);
	bench_send(bench_plug("keyboard", "3"), "KEY_Z", 1);
	assert_heard("p1.spin -1, p1.spin -1, p1.move 5 0, p1.move 0 -5, p1.up down");
}

TEST(wasd_is_for_the_window_and_the_desk_but_not_for_encoders)
{
	struct bench_device *desk = bench_plug("keyboard", "1");

	assert_int_equal(input_window_key(&bench.options, false, KEY_W).control, CONTROL_P1_UP);
	assert_int_equal(input_window_key(&bench.options, false, KEY_5).control, CONTROL_COIN1);
	bench.options.layout = INPUT_LAYOUT_WASD;
	bench_configure("p2.b", "KEY_W on Other, KEY_T");
	assert_int_equal(input_window_key(&bench.options, false, KEY_W).control, CONTROL_P1_UP);
	assert_int_equal(input_window_key(&bench.options, false, KEY_T).control, CONTROL_P2_B);
	bench_send(desk, "KEY_A", 1);
	bench_send(bench_plug("i-pac", "2"), "KEY_A", 1);
	bench_configure("encoders", "Desk Keyboard");
	bench_send(desk, "KEY_D", 1);
	assert_heard("p1.left down, p2.a down, p1.left up*, p2.left down");
}

/* Glass that is mirrored, swapped and too small, however the picture is turned or bordered. */
TEST(three_touches_calibrate_the_whole_screen_for_every_rotation)
{
	static const struct input_point raws[] = {
		{ 9000, 52000 }, { 50000, 50000 }, { 30000, 9000 }, { 21000, 33000 }
	};
	static const struct input_calibration truth = { { 0, -1.2f, 1.1f, 1.1f, 0.05f, -0.08f } };
	struct input_touch_sample samples[3];
	char text[INPUT_TEXT_MAX];

	for (int32_t rotation = 0; rotation < 360; rotation += 90) {
		const struct control_view view = { .rotation = rotation,
						   .border_x = 10 * rotation },
					  other = { .rotation = 90 };
		struct input_point wanted = input_touch_place(&truth, other, raws[3]), got;

		for (int32_t i = 0; i < 3; i++) {
			struct input_point target = input_touch_place(&truth, view, raws[i]);

			samples[i] = (struct input_touch_sample){ target.x, target.y, raws[i].x,
								  raws[i].y };
		}
		assert_true(input_calibration_fit(samples, view, text));
		bench_configure("touch_calibration", text);
		got = input_touch_place(&bench.options.calibration, other, raws[3]);
		assert_in_range(abs(got.x - wanted.x) + abs(got.y - wanted.y), 0, 20);
	}
	samples[2] = samples[1];
	assert_false(input_calibration_fit(samples, (struct control_view){}, text));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		BENCH_TEST(control_names_go_both_ways),
		BENCH_TEST(every_source_reads_back_from_its_name),
		BENCH_TEST(a_bad_value_names_its_cause_and_changes_nothing),
		BENCH_TEST(the_most_exact_binding_wins_however_it_is_typed),
		BENCH_TEST(what_raw_mode_reports_can_be_saved_as_a_binding),
		BENCH_TEST(a_stick_mounted_sideways_steers_as_it_is_bound),
		BENCH_TEST(the_config_seats_and_ignores_devices),
		BENCH_TEST(coin_edges_keep_their_times_and_never_pass_through_libinput),
		BENCH_TEST(
			a_switch_found_closed_is_a_level_for_a_coin_slot_and_no_press_for_anything),
		BENCH_TEST(sensitivity_loses_no_counts_and_each_axis_can_be_reversed),
		BENCH_TEST(wasd_is_for_the_window_and_the_desk_but_not_for_encoders),
		BENCH_TEST(three_touches_calibrate_the_whole_screen_for_every_rotation),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
