/* The frame thread allocates nothing, whether in our code or inside a library that it calls. */
#include "cabinet/cabinet.h"
#include "games/registry.h"
#include "host/machine.h"
#include "input/controls.h"
#include "tests/unit/store/scratch.h"

#define TICK_US 16667
#define LONGEST_TICKS SECONDS(900)
#define TAP_TICKS 4

/* The compiler takes it that an allocation changes no variable. */
static thread_local volatile int32_t allocations;

/* These are the names that the allocators give their hooks and their inner calls. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const void *memory, size_t size);

void
__sanitizer_malloc_hook([[maybe_unused]] const void *memory, [[maybe_unused]] size_t size)
{
	allocations++;
}
#else
#define COUNTED(name, parameters, arguments)                                                       \
	void *__libc_##name parameters;                                                            \
	void *name parameters                                                                      \
	{                                                                                          \
		allocations++;                                                                     \
		return __libc_##name arguments;                                                    \
	}
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t nmemb, size_t size), (nmemb, size))
COUNTED(realloc, (void *ptr, size_t size), (ptr, size))
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static struct machine *machine;
static int32_t ticks;

static bool
showing(const char *screen)
{
	return strcmp(cabinet_status(machine_cabinet(machine)).screen, screen) == 0;
}

/* A tick is a minute by the calendar, so that days turn too. */
static void
run_frames(int32_t count)
{
	for (; count > 0; count--) {
		assert_in_range(++ticks, 0, LONGEST_TICKS);
		allocations = 0;
		machine_tick(machine, (uint64_t)ticks * TICK_US, 1900000000 + ticks * 60);
		if (ticks % testing_count(53, 1) == 0)
			cabinet_draw(machine_cabinet(machine));
		assert_int_equal(allocations, 0);
		machine_drain(machine);
	}
}

static void
tap(enum control control)
{
	for (int32_t down = 1; down >= 0; down--) {
		allocations = 0;
		cabinet_control(machine_cabinet(machine),
				&(struct control_event){ .time_us = (uint64_t)ticks * TICK_US,
							 .button = { control, down, false } });
		assert_int_equal(allocations, 0);
		run_frames(TAP_TICKS);
	}
}

static void
open_machine(const char *game)
{
	char config[128];

	snprintf(config, sizeof(config), "[cabinet]\ngames = %s\n[coins]\nmode = coin\n", game);
	scratch_write("ini", config, strlen(config));
	allocations = ticks = 0;
	machine = machine_open(&(struct machine_options){
		.config = scratch_path("ini"), .data = scratch, .isolated = true, .seed = 1 });
	assert_true(allocations > 0);
	cabinet_resize(machine_cabinet(machine), 320, 240);
}

static void
play_a_credit(void)
{
	tap(CONTROL_COIN1);
	tap(CONTROL_P1_START);
	while (!showing("play"))
		run_frames(1);
	while (!showing("selector")) {
		tap(CONTROL_P1_UP);
		tap(CONTROL_P1_A);
	}
}

TEST(a_paid_credit_of_each_game_allocates_nothing)
{
	for (int32_t game = 0; game < registry_count(); game++) {
		open_machine(registry_game(game)->name);
		play_a_credit();
		machine_close(machine);
	}

	struct store *store = scratch_store(STORE_READ);

	assert_int_equal(store_audit(store, AUDIT_LIFETIME)->counts[AUDIT_COINS], registry_count());
	assert_int_equal(store_audit(store, AUDIT_LIFETIME)->counts[AUDIT_PLAYS], registry_count());
	assert_non_null(store_scored_game(store, 0));
	store_close(store);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(a_paid_credit_of_each_game_allocates_nothing),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
