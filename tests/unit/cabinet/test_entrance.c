/* What a keyboard that anyone has plugged in may do, beside the buttons that the operator fitted.
 */
#include "cabinet/screen.h"
#include "config/config.h"
#include "host/machine.h"
#include "tests/unit/testing.h"

#define MACHINE_TEST(name) cmocka_unit_test_setup_teardown(name, open_machine, close_machine)

static struct machine *machine;
static struct cabinet *cabinet;

static int
open_machine(void **)
{
	machine = machine_open(&(struct machine_options){ .isolated = true });
	cabinet = machine_cabinet(machine);
	return 0;
}

static int
close_machine(void **)
{
	machine_close(machine);
	return 0;
}

static void
set(const char *key, const char *value)
{
	const struct context *context = cabinet_context(cabinet);

	assert_true(config_override(context->config, context->store, key, value));
	machine_tick(machine, 0, 0);
}

/* Returns the page that is then open. */
static const char *
press(enum control control, bool unwired)
{
	struct control_event event = { .kind = CONTROL_EVENT_BUTTON,
				       .button = { .control = control } };

	cabinet_control(cabinet, &event);
	event.button.down = true;
	event.button.unwired = unwired;
	cabinet_control(cabinet, &event);
	machine_tick(machine, 0, 0);
	return cabinet_status(cabinet).page;
}

TEST(a_desk_keyboards_service_key_asks_for_the_pin_once_there_is_one)
{
	assert_string_equal(press(CONTROL_SERVICE, true), "home");
	assert_string_equal(press(CONTROL_SERVICE, true), "");
	set("cabinet.service_pin", "1234");
	assert_string_equal(press(CONTROL_SERVICE, true), "pin");
	assert_string_equal(press(CONTROL_SERVICE, true), "");
	assert_string_equal(press(CONTROL_SERVICE, true), "pin");
	assert_string_equal(press(CONTROL_SERVICE, false), "home");
	assert_string_equal(press(CONTROL_SERVICE, false), "");
	assert_string_equal(press(CONTROL_SERVICE, false), "home");
}

TEST(an_unbound_power_key_does_nothing_in_coin_mode)
{
	press(CONTROL_POWER, true);
	assert_int_equal(cabinet_output(cabinet)->request, REQUEST_POWER_OFF);
	set("coins.mode", "coin");
	press(CONTROL_POWER, true);
	assert_int_equal(cabinet_output(cabinet)->request, REQUEST_NONE);
	press(CONTROL_POWER, false);
	assert_int_equal(cabinet_output(cabinet)->request, REQUEST_POWER_OFF);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		MACHINE_TEST(a_desk_keyboards_service_key_asks_for_the_pin_once_there_is_one),
		MACHINE_TEST(an_unbound_power_key_does_nothing_in_coin_mode),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
