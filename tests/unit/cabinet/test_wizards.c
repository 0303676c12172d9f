/* The wizards, from simulated devices through the real input panel to the saved settings. */
#include "cabinet/cabinet.h"
#include "cabinet/screen.h"
#include "config/config.h"
#include "host/input_options.h"
#include "host/machine.h"
#include "tests/unit/input/bench.h"
#include "tests/unit/store/scratch.h"

#define TICK_US 16667
#define BUTTON_1 "288"
#define SPARE "292"
#define SELECT "296"
#define START "297"
#define WIZARD_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_make, tear_down)

static struct machine *machine;
static enum cabinet_request request; /* the last one made */
static struct bench_device *left, *right;
static struct control_event last_press;
static struct control_view view;

static void
deliver([[maybe_unused]] void *data, const struct control_event *event)
{
	if ((event->kind == CONTROL_EVENT_BUTTON && event->button.down) ||
	    event->kind == CONTROL_EVENT_TOUCH_DOWN || event->kind == CONTROL_EVENT_SPIN)
		last_press = *event;
	cabinet_control(machine_cabinet(machine), event);
}

static struct cabinet_status
status(void)
{
	return cabinet_status(machine_cabinet(machine));
}

static void
run_ticks(int32_t ticks)
{
	const struct cabinet_output *output = cabinet_output(machine_cabinet(machine));

	for (; ticks > 0; ticks--) {
		bench.time_us += TICK_US;
		if (machine_tick(machine, bench.time_us, 0)) {
			input_options_from_settings(&bench.options, machine_settings(machine));
			input_router_set_options(bench.router, &bench.options, bench.time_us);
		}
		machine_drain(machine);
		if (output->request != REQUEST_NONE)
			request = output->request;
		input_router_set_mode(
			bench.router,
			(struct input_mode){ .view = view, .raw = output->wants_sources },
			bench.time_us);
	}
}

/* By port order, the encoder on the right would be player 1. */
static void
power_on(void)
{
	machine = machine_open(&(struct machine_options){ .data = scratch, .isolated = true });
	bench_open(nullptr);
	input_router_destroy(bench.router);
	input_options_from_settings(&bench.options, machine_settings(machine));
	bench.router = input_router_create(&bench.options, deliver, nullptr);
	right = bench_plug("zero-delay", "1.2");
	left = bench_plug("zero-delay", "1.3");
	run_ticks(2);
}

static void
power_off(void)
{
	bench_close(nullptr);
	machine_close(machine);
	view = (struct control_view){};
}

static int
tear_down(void **fixture)
{
	power_off();
	return scratch_remove(fixture);
}

static void
pulse(const struct bench_device *device, const char *code, int32_t value, int32_t rest)
{
	bench_send(device, code, value);
	run_ticks(3);
	bench_send(device, code, rest);
	run_ticks(3);
}

static void
press(const struct bench_device *device, const char *code)
{
	pulse(device, code, 1, 0);
	run_ticks(20);
}

static void
choose(const char *row)
{
	for (int32_t i = 0; i < 20 && strcmp(status().row, row) != 0; i++)
		pulse(left, "ABS_Y", 255, 127);
	assert_string_equal(status().row, row);
	press(left, BUTTON_1);
}

static void
start_set_up(void)
{
	bench_send(left, "ABS_Y", 255);
	run_ticks(190);
	bench_send(left, "ABS_Y", 127);
	assert_string_equal(status().screen, "setup");
	choose("NEXT");
	choose("NEXT");
}

static void
open_menu(const char *row)
{
	for (int32_t down = 1; down >= 0; down--) {
		deliver(nullptr, &(struct control_event){ CONTROL_EVENT_BUTTON,
							  .button = { CONTROL_SERVICE, down } });
		run_ticks(2);
	}
	choose(row);
}

static void
assert_gives(const struct bench_device *device, const char *code, enum control control)
{
	last_press.button.control = CONTROL_NONE;
	press(device, code);
	assert_int_equal(last_press.button.control, control);
}

TEST(a_bar_with_two_encoders_and_a_coin_acceptor_gets_to_the_service_menu)
{
	power_on();
	start_set_up();
	press(left, BUTTON_1);
	press(right, BUTTON_1);
	press(left, BUTTON_1);
	assert_string_equal(status().page, "learn");
	for (int32_t i = 0; i < 4; i++)
		pulse(right, SELECT, 1, 0);
	run_ticks(60);
	choose("KEEP IT");
	choose("UNITS A CREDIT");
	choose("NEXT");
	choose("NEXT");
	choose("SERVICE BUTTON");
	press(right, SPARE);
	run_ticks(60);
	choose("KEEP IT");
	choose("NEXT");
	press(left, BUTTON_1);
	assert_string_equal(status().screen, "selector");
	power_off();

	power_on();
	assert_gives(left, START, CONTROL_P1_START);
	assert_gives(right, START, CONTROL_P2_START);
	assert_gives(left, SELECT, CONTROL_P1_BACK);
	assert_string_equal(status().screen, "selector");
	for (int32_t i = 0; i < 4; i++)
		pulse(right, SELECT, 1, 0);
	assert_int_equal(status().credits, 2);
	press(right, SPARE);
	assert_string_equal(status().page, "home");
}

TEST(skipping_the_coin_with_any_button_maps_no_coin)
{
	power_on();
	start_set_up();
	press(left, BUTTON_1);
	press(left, BUTTON_1);
	press(right, BUTTON_1);
	run_ticks(60);
	assert_string_equal(status().page, "found");
	press(right, BUTTON_1);
	assert_string_equal(status().page, "price");
	assert_string_equal(machine_settings(machine)->controls.texts[CONTROL_COIN1], "");
	assert_int_equal(machine_settings(machine)->coins.mode, COINS_FREE);
}

TEST(a_normally_closed_acceptor_is_found_to_be_so)
{
	power_on();
	bench_send(right, SPARE, 1);
	open_menu("CONTROLS");
	choose("MAP A COIN SLOT");
	choose("COIN 2");
	pulse(right, SPARE, 0, 1);
	run_ticks(60);
	choose("KEEP IT");
	run_ticks(200);
	assert_string_equal(status().notice, "");
	assert_int_equal(status().credits, 0);
	pulse(right, SPARE, 0, 1);
	assert_int_equal(status().credits, 1);
}

/* The stick is mounted upside down, and every button after B is skipped. */
static void
map_player(const char *row, const struct bench_device *spinner)
{
	static const struct {
		const char *code;
		int32_t value;
	} pushes[] = { { "ABS_Y", 255 }, { "ABS_Y", 0 }, { "ABS_X", 255 }, { "ABS_X", 0 } };

	choose(row);
	for (int32_t i = 0; i < COUNT_OF(pushes); i++) {
		pulse(right, pushes[i].code, pushes[i].value, 127);
		run_ticks(20);
	}
	press(right, SPARE);
	press(right, BUTTON_1);
	for (int32_t i = 0; i < 7; i++)
		press(right, SPARE);
	run_ticks(SECONDS(8));
	bench_send(spinner, "REL_X", -40);
	run_ticks(20);
	assert_string_equal(status().page, "switches");
}

TEST(the_wizard_maps_a_player_and_a_second_run_takes_the_switches_over)
{
	power_on();

	const struct bench_device *spinner = bench_plug("spinner", "1.4");

	open_menu("CONTROLS");
	choose("MAP A PLAYER");
	for (int32_t seat = 3; seat >= 2; seat--) {
		map_player(seat == 3 ? "PLAYER 4" : "PLAYER 3", spinner);
		assert_gives(right, SPARE, control_of(seat, CONTROL_A));
		assert_gives(right, BUTTON_1, control_of(seat, CONTROL_B));
		pulse(right, "ABS_Y", 255, 127);
		assert_int_equal(last_press.button.control, control_of(seat, CONTROL_UP));
		bench_send(spinner, "REL_X", -5);
		assert_true(last_press.motion.seat == seat && last_press.motion.dx == 5);
		bench_send(left, BUTTON_1, 1);
		run_ticks(125);
		bench_send(left, BUTTON_1, 0);
		run_ticks(2);
	}
	assert_string_equal(machine_settings(machine)->controls.texts[CONTROL_P4_A], "");
}

static void
hold_a_button(const struct bench_device *device, const char *code)
{
	bench_send(device, code, 1);
	run_ticks(SECONDS(4) + 2);
	bench_send(device, code, 0);
	run_ticks(2);
}

TEST(a_player_teaches_a_pad_and_its_layout_follows_it_to_another_port)
{
	static const char *const buttons[] = { "307", "306", "305", "304", "308",
					       "309", "313", "307", "307", "307" };

	power_on();

	struct bench_device *pad = bench_plug("unknown-pad", "1.4");

	hold_a_button(pad, "304");
	assert_string_equal(status().screen, "teach");
	press(left, BUTTON_1);
	for (int32_t way = 0; way < 4; way++) {
		pulse(pad, way < 2 ? "ABS_Y" : "ABS_X", way % 2 * 255, 128);
		run_ticks(20);
	}
	for (int32_t i = 0; i < COUNT_OF(buttons); i++)
		press(pad, buttons[i]);
	run_ticks(SECONDS(2));
	assert_string_equal(status().screen, "selector");
	power_off();
	power_on();
	pad = bench_plug("unknown-pad", "2.1");
	assert_gives(pad, "313", CONTROL_P3_E);
	assert_gives(pad, "312", CONTROL_NONE);
	assert_gives(pad, "307", CONTROL_P3_A);
}

/* Its ids are in the database, which gives it the layout of another maker's pad. */
TEST(whichever_button_is_held_a_wrong_layout_is_put_right_in_half_a_minute)
{
	static const char *const buttons[] = { "288", "289", "290", "291", "296",
					       "297", "292", "293", "294", "295" };

	power_on();

	const struct bench_device *pad = bench_plug("snes-pad", "1.4");
	const struct context *context = cabinet_context(machine_cabinet(machine));

	for (int32_t held = 0; held < COUNT_OF(buttons); held++) {
		const uint64_t began = context->ticks;

		hold_a_button(pad, buttons[held]);
		assert_string_equal(status().screen, "teach");
		for (int32_t step = 0; step < CONTROL_BUTTONS; step++) {
			run_ticks(SECONDS(1));
			if (step < CONTROL_A)
				pulse(pad, step < 2 ? "ABS_Y" : "ABS_X", step % 2 * 255, 127);
			else
				press(pad, buttons[step - CONTROL_A]);
		}
		run_ticks(SECONDS(3));
		assert_string_equal(status().screen, "selector");
		assert_in_range(context->ticks - began, 0, SECONDS(30));
	}
	assert_gives(pad, "296", CONTROL_P3_START);
	assert_gives(pad, "288", CONTROL_P3_A);
}

TEST(nobody_teaches_a_known_device_or_a_cabinet_that_takes_coins_and_walking_away_saves_nothing)
{
	power_on();

	const struct bench_device *pad = bench_plug("unknown-pad", "1.4");

	hold_a_button(left, "289");
	assert_string_equal(status().screen, "selector");
	hold_a_button(pad, "305");
	assert_string_equal(status().screen, "teach");
	run_ticks(SECONDS(11));
	assert_string_equal(status().screen, "selector");
	assert_string_equal(machine_settings(machine)->controls.texts[input_model_key(0)], "");

	const struct context *context = cabinet_context(machine_cabinet(machine));

	assert_true(config_override(context->config, context->store, "coins.mode", "coin"));
	hold_a_button(pad, "305");
	assert_string_equal(status().screen, "selector");
}

/* This glass has its axes swapped, and reports only part of its range. */
static void
touch_picture(const struct bench_device *glass, int32_t x_percent, int32_t y_percent)
{
	const struct input_point display = { CONTROL_TOUCH_MAX * (100 - y_percent) / 100,
					     CONTROL_TOUCH_MAX * x_percent / 100 };
	const struct input_point raw = { 4000 + display.y * 4 / 5, 9000 + display.x * 3 / 4 };

	run_ticks(10);
	input_router_touch(bench.router, glass->device, 0, &raw, bench.time_us);
	run_ticks(2);
	input_router_touch(bench.router, glass->device, 0, nullptr, bench.time_us);
	run_ticks(2);
}

TEST(calibration_rights_a_crooked_screen_on_a_turned_picture)
{
	power_on();
	view.rotation = 90;
	cabinet_set_health(machine_cabinet(machine),
			   &(struct cabinet_health){ .has_touch = true, .view = view });

	const struct bench_device *glass = bench_plug("resistive-screen", "1.4");

	open_menu("CONTROLS");
	choose("CALIBRATE TOUCH");
	for (int32_t last = 60; last <= 80; last += 20) {
		assert_string_equal(status().page, "calibrate");
		touch_picture(glass, 15, 15);
		touch_picture(glass, 85, 15);
		touch_picture(glass, 15, 85);
		touch_picture(glass, last, 80);
	}
	assert_string_equal(status().page, "controls");
	touch_picture(glass, 5, 70);
	assert_in_range(last_press.touch.x * 1000 / CONTROL_TOUCH_MAX, 45, 55);
	assert_in_range(last_press.touch.y * 1000 / CONTROL_TOUCH_MAX, 695, 705);
}

TEST(the_sound_output_turns_through_the_cards_and_is_kept)
{
	const struct cabinet_health health = {
		.sound_cards = { 2,
				 { { "vc4hdmi0", "vc4-hdmi-0", AUDIO_SOCKET_HDMI },
				   { "Headphones", "bcm2835 Headphones", AUDIO_SOCKET_JACK } } },
	};
	static const char *const turns[] = { "vc4hdmi0", "Headphones", "auto", "vc4hdmi0" };

	power_on();
	cabinet_set_health(machine_cabinet(machine), &health);
	open_menu("SETTINGS");
	choose("AUDIO");
	for (int32_t i = 0; i < COUNT_OF(turns); i++) {
		choose("OUTPUT");
		assert_string_equal(machine_settings(machine)->audio.device, turns[i]);
	}
	power_off();
	power_on();
	assert_string_equal(machine_settings(machine)->audio.device, "vc4hdmi0");
}

TEST(power_requests_come_only_after_a_yes)
{
	static const char *const rows[][2] = { { "RESTART FLIPCADE", "YES, RESTART" },
					       { "REBOOT", "YES, REBOOT" },
					       { "SHUT DOWN", "YES, SHUT DOWN" } };

	power_on();
	open_menu("POWER");
	for (int32_t i = 0; i < COUNT_OF(rows); i++) {
		request = REQUEST_NONE;
		choose(rows[i][0]);
		choose("NO");
		choose(rows[i][0]);
		assert_int_equal(request, REQUEST_NONE);
		choose(rows[i][1]);
		assert_int_equal(request, REQUEST_RESTART + i);
		choose("BACK");
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		WIZARD_TEST(a_bar_with_two_encoders_and_a_coin_acceptor_gets_to_the_service_menu),
		WIZARD_TEST(skipping_the_coin_with_any_button_maps_no_coin),
		WIZARD_TEST(a_normally_closed_acceptor_is_found_to_be_so),
		WIZARD_TEST(the_wizard_maps_a_player_and_a_second_run_takes_the_switches_over),
		WIZARD_TEST(a_player_teaches_a_pad_and_its_layout_follows_it_to_another_port),
		WIZARD_TEST(whichever_button_is_held_a_wrong_layout_is_put_right_in_half_a_minute),
		WIZARD_TEST(
			nobody_teaches_a_known_device_or_a_cabinet_that_takes_coins_and_walking_away_saves_nothing),
		WIZARD_TEST(calibration_rights_a_crooked_screen_on_a_turned_picture),
		WIZARD_TEST(the_sound_output_turns_through_the_cards_and_is_kept),
		WIZARD_TEST(power_requests_come_only_after_a_yes),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
