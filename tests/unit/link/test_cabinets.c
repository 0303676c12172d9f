/* Whole cabinets on the simulated network, for faults that no script can cause. */
#include "cabinet/screen.h"
#include "host/machine.h"
#include "tests/unit/link/simulation.h"
#include "tests/unit/store/scratch.h"

#define CONFIG "[cabinet]\ngames = box\n[coins]\nmode = coin\n"
#define TICK_MS 17
#define TAP_TICKS 4
#define PATIENCE_TICKS 1200
#define CABINETS 2

static struct machine *machines[CABINETS];

static struct cabinet_status
status(int32_t index)
{
	return cabinet_status(machine_cabinet(machines[index]));
}

static void
run_ticks(int32_t ticks)
{
	for (; ticks > 0; ticks--) {
		sim_run(TICK_MS);
		for (int32_t i = 0; i < CABINETS; i++) {
			machine_tick(machines[i], (uint64_t)sim.now_us, 0);
			machine_drain(machines[i]);
		}
	}
}

static void
tap_on_each(enum control control)
{
	for (int32_t down = 1; down >= 0; down--) {
		const struct control_event event = { .time_us = (uint64_t)sim.now_us,
						     .button = { control, down, false } };

		for (int32_t i = 0; i < CABINETS; i++)
			cabinet_control(machine_cabinet(machines[i]), &event);
		run_ticks(TAP_TICKS);
	}
}

static void
await_on_each(const char *screen)
{
	for (int32_t i = 0; i < CABINETS; i++) {
		for (int32_t ticks = 0; strcmp(status(i).screen, screen) != 0; ticks++) {
			assert_true(ticks < PATIENCE_TICKS);
			run_ticks(1);
		}
	}
}

static void
start_paid_match(void)
{
	scratch_write("ini", CONFIG, strlen(CONFIG));
	sim_start(1, 1);
	for (int32_t i = 0; i < CABINETS; i++) {
		struct sim_cabinet *node = sim_power_on(i, "the key");

		machines[i] = machine_open(&(struct machine_options){ .config = scratch_path("ini"),
								      .isolated = true });
		cabinet_context(machine_cabinet(machines[i]))->link = &node->client;
		node->has_cabinet = true;
	}
	tap_on_each(CONTROL_COIN1);
	run_ticks(TAP_TICKS);
	tap_on_each(CONTROL_P1_START);
	await_on_each("lobby");
	await_on_each("play");
	run_ticks(GAME_HZ);
}

TEST(a_mismatch_is_announced_and_each_cabinet_gives_the_credit_back)
{
	start_paid_match();
	assert_true(status(0).playing[1] && status(0).credits == 0);
	sim.cabinets[1].client.lockstep.rollback.confirmed.state.core.random++;
	await_on_each("gameover");
	for (int32_t i = 0; i < CABINETS; i++)
		assert_string_equal(status(i).notice,
				    "The cabinets fell out of step, so the match is over");
	await_on_each("selector");
	for (int32_t i = 0; i < CABINETS; i++) {
		assert_int_equal(status(i).credits, 1);
		machine_close(machines[i]);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(
			a_mismatch_is_announced_and_each_cabinet_gives_the_credit_back,
			scratch_make, scratch_remove),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
