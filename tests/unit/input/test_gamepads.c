/* Where a stick's or pad's layout comes from, and which source wins. */
#include "input/gamepad_database.h"
#include "tests/unit/input/bench.h"
#include "tests/unit/store/scratch.h"

#define PAD_GUID "03000000341200000200000011010000"

static const char *
heard_from(const struct bench_device *device, const char *code, int32_t value, int32_t rest)
{
	static char control[16];

	bench_send(device, code, value);
	bench_send(device, code, rest);

	const char *heard = bench_heard();

	snprintf(control, sizeof(control), "%.*s", (int)strcspn(heard, " "), heard);
	return control;
}

#define assert_key(device, code, control)                                                          \
	assert_string_equal(heard_from(device, code, 1, 0), control)

static const char *
use_file(const char *text)
{
	char *path = bench.options.gamepad_file;

	snprintf(path, sizeof(bench.options.gamepad_file), "%s/gamecontrollerdb.txt", scratch);

	FILE *file = fopen(path, "w");

	fputs(text, file);
	fclose(file);
	bench_configure(nullptr, nullptr);
	return input_gamepad_file_problem(path);
}

TEST(the_operators_file_is_read_as_windows_saves_it_and_a_binding_still_wins)
{
	const struct bench_device *pad = bench_plug("unknown-pad", "1");

	assert_null(use_file("\xef\xbb\xbf" PAD_GUID ",Pad,a:b2,b:b1,start:b0,leftx:a1~,dpup:-a2,"
			     "righttrigger:+a3,platform:Linux,\r\n# Windows\r\n" PAD_GUID
			     ",Pad,a:b5,platform:Windows,\r\n" PAD_GUID ",Bigger pad,a:b40,\r\n"));
	assert_key(pad, "306", "p1.a");
	assert_key(pad, "304", "p1.start");
	assert_key(pad, "309", "");
	assert_string_equal(heard_from(pad, "ABS_Y", 0, 128), "p1.right");
	assert_string_equal(heard_from(pad, "ABS_Z", 0, 128), "p1.up");
	assert_string_equal(heard_from(pad, "ABS_RZ", 255, 128), "p1.h");
	bench_configure("p2.g", "BTN_C");
	assert_key(pad, "306", "p2.g");
}

TEST(a_file_with_no_layouts_is_named_and_changes_nothing)
{
	const struct bench_device *pad = bench_plug("unknown-pad", "1");

	assert_non_null(use_file("<!DOCTYPE html>\n"));
	assert_non_null(input_gamepad_file_problem(scratch));
	assert_null(use_file(PAD_GUID ",Pad,a:,b:q,:,start:b,leftx:h\n"));
	assert_key(pad, "304", "p1.a");
}

TEST(a_taught_layout_comes_first_and_only_for_its_own_model)
{
	const struct bench_device *pad = bench_plug("unknown-pad", "1");
	char error[INPUT_TEXT_MAX];

	assert_null(use_file(PAD_GUID ",Pad,a:b2,\n"));
	bench_configure("model1", "1234:0002 - - - - 306 305 - - - - - - - - Another name");
	bench_configure("model2", "1234:0002 1+ 1- - - 305 - - - 304 - - - - - USB Gamepad");
	assert_key(pad, "305", "p1.a");
	assert_key(pad, "306", "");
	assert_string_equal(heard_from(pad, "ABS_Y", 255, 128), "p1.up");
	assert_false(input_text_check("model1", "1234:0002 1+ 1- Pad", error, sizeof(error)));
	assert_false(input_text_check("model1", "1234:0002 99+ - - - - - - - - - - - - -", error,
				      sizeof(error)));
}

TEST(a_trigger_is_a_button_by_half_way)
{
	const struct bench_device *pad = bench_plug("xbox", "1");

	assert_string_equal(heard_from(pad, "ABS_Z", 60, 0), "");
	assert_string_equal(heard_from(pad, "ABS_Z", 150, 0), "p1.g");
}

TEST(select_and_the_coin_keys_are_withheld_only_while_coin_keys_are_sold)
{
	const struct input_device *pad = bench_plug("xbox", "1")->device;
	const struct input_device *keyboard = bench_plug("keyboard", "2")->device;

	assert_false(input_router_withholds_any(bench.router, pad));
	assert_false(input_router_withholds_any(bench.router, keyboard));
	input_router_set_mode(bench.router, (struct input_mode){ .sells_coin_keys = true },
			      bench.time_us);
	assert_true(input_router_withholds(bench.router, pad, EV_KEY, BTN_SELECT));
	assert_false(input_router_withholds(bench.router, pad, EV_KEY, BTN_START));
	assert_true(input_router_withholds(bench.router, keyboard, EV_KEY, KEY_8));
	assert_false(input_router_withholds(bench.router, keyboard, EV_KEY, KEY_9));
	assert_int_equal(input_router_reader(bench.router, keyboard), INPUT_READER_LIBEVDEV);
}

static int
set_up(void **fixture)
{
	return scratch_make(fixture) || bench_open(fixture);
}

static int
tear_down(void **fixture)
{
	return bench_close(fixture) || scratch_remove(fixture);
}

#define GAMEPAD_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int
main(void)
{
	const struct CMUnitTest tests[] = {
		GAMEPAD_TEST(
			the_operators_file_is_read_as_windows_saves_it_and_a_binding_still_wins),
		GAMEPAD_TEST(a_file_with_no_layouts_is_named_and_changes_nothing),
		GAMEPAD_TEST(a_taught_layout_comes_first_and_only_for_its_own_model),
		GAMEPAD_TEST(a_trigger_is_a_button_by_half_way),
		GAMEPAD_TEST(select_and_the_coin_keys_are_withheld_only_while_coin_keys_are_sold),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
