/*
 * Usage: week CONFIG HOURS, in a folder that holds the stick
 * Random players and a stick of games come and go at a whole cabinet on a virtual clock. It fails
 * if memory, descriptors or the data folder grow, if the books or the meter do not balance, if the
 * opening hours are not kept, if a core is left running, or if a screen is never left.
 */
#include <dirent.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "base/random.h"
#include "cabinet/screen.h"
#include "cores/supervisor.h"
#include "host/machine.h"
#include "library/plan.h"

#define HOUR SECONDS(3600)
#define FIRST_DAY 1800000000
#define HEAP_SLACK (256 * 1024)
#define MOST_DATA (8 * 1024 * 1024)
#define DRAW_EVERY 1009
#define LONGEST_WAY_HOME SECONDS(240)
#define DATA "data"
#define STICK "1234-ABCD"
/* A core's frame costs as much as a hundred of a built-in game's ticks. */
#define VISITS_TO_A_STICK 6
/* The cabinet keeps the doorbells of the last preview and the last game. */
#define CORE_DESCRIPTORS 2
#define SCREEN_BIT(name) (1u << SCREEN_##name)

struct bar {
	struct machine *machine;
	struct cabinet *cabinet;
	uint32_t random;
	int64_t ticks;
	bool down[CONTROL_COUNT], touching, requested, has_stick;
	int64_t pulses, visits, stick_moves;
	uint32_t screens_seen;
};

static uint64_t
now_us(const struct bar *bar)
{
	return (uint64_t)bar->ticks * 1000000 / GAME_HZ;
}

static void
tick(struct bar *bar)
{
	bar->ticks++;
	machine_tick(bar->machine, now_us(bar), FIRST_DAY + bar->ticks / GAME_HZ);
	machine_drain(bar->machine);
	cabinet_set_meter(bar->cabinet, cabinet_output(bar->cabinet)->meter_pulses);
	bar->requested |= cabinet_output(bar->cabinet)->request != REQUEST_NONE;
	bar->screens_seen |= 1u << cabinet_context(bar->cabinet)->screen;
	if (bar->ticks % DRAW_EVERY == 0)
		cabinet_draw(bar->cabinet);
}

static void
set_switch(struct bar *bar, enum control control, bool down)
{
	bar->down[control] = down;
	cabinet_control(bar->cabinet,
			&(struct control_event){ .kind = CONTROL_EVENT_BUTTON,
						 .time_us = now_us(bar),
						 .button = { control, down, false } });
}

static void
drop_coin(struct bar *bar)
{
	for (int32_t i = 0; i < 8; i++) {
		if (i % 4 == 0)
			set_switch(bar, CONTROL_COIN1, i == 0);
		tick(bar);
	}
	bar->pulses++;
}

static void
fidget(struct bar *bar, int32_t players)
{
	const int32_t roll = random_below(&bar->random, 3000);
	const enum control control =
		(enum control)random_below(&bar->random, players * CONTROL_BUTTONS);
	struct control_event touch = { .kind = bar->touching ? CONTROL_EVENT_TOUCH_UP
							     : CONTROL_EVENT_TOUCH_DOWN,
				       .time_us = now_us(bar) };

	if (roll == 0) {
		drop_coin(bar);
	} else if (roll < 40) {
		touch.touch.x = random_below(&bar->random, CONTROL_TOUCH_MAX);
		touch.touch.y = random_below(&bar->random, CONTROL_TOUCH_MAX);
		bar->touching = !bar->touching;
		cabinet_control(bar->cabinet, &touch);
	} else if (roll < 600) {
		set_switch(bar, control, !bar->down[control]);
	}
}

static void
set_stick(struct bar *bar, bool plugged)
{
	if (plugged == bar->has_stick)
		return;
	if (plugged ? rename(STICK, "sticks/" STICK) : rename("sticks/" STICK, STICK))
		abort();
	bar->has_stick = plugged;
	bar->stick_moves++;
}

static void
look_for_the_stick(struct bar *bar)
{
	if (bar->has_stick && cabinet_context(bar->cabinet)->screen == SCREEN_SELECTOR &&
	    strcmp(cabinet_status(bar->cabinet).game, "nes") != 0)
		set_switch(bar, CONTROL_P1_UP, !bar->down[CONTROL_P1_UP]);
}

/* As week.ini has it. */
static bool
should_be_closed(const struct bar *bar)
{
	const int64_t minute = (FIRST_DAY + bar->ticks / GAME_HZ) / 60 % (24 * 60);

	return minute >= 11 * 60 && minute < 11 * 60 + 30;
}

/* It may have only just opened. */
static bool
finds_its_way_home(struct bar *bar)
{
	for (int32_t left = SECONDS(60); left > 0; left--) {
		if (cabinet_context(bar->cabinet)->screen ==
		    (should_be_closed(bar) ? SCREEN_CLOSED : SCREEN_ATTRACT))
			return !bar->requested;
		tick(bar);
	}
	return false;
}

/* Some people play for a while and walk off. Now and then one has a stick, which keeps falling out.
 */
static bool
have_visitors(struct bar *bar)
{
	const int32_t players = random_between(&bar->random, 1, CONTROL_SEATS);
	const bool brings_stick = bar->visits++ % VISITS_TO_A_STICK == 0;

	set_stick(bar, brings_stick);
	drop_coin(bar);
	for (int32_t left = random_below(&bar->random, SECONDS(900)); left > 0; left--) {
		if (brings_stick &&
		    random_below(&bar->random, SECONDS(bar->has_stick ? 90 : 5)) == 0)
			set_stick(bar, !bar->has_stick);
		look_for_the_stick(bar);
		fidget(bar, players);
		tick(bar);
	}
	set_stick(bar, false);
	for (enum control control = CONTROL_P1_UP; control <= CONTROL_P4_H; control++)
		set_switch(bar, control, false);
	for (int32_t left = LONGEST_WAY_HOME + random_below(&bar->random, SECONDS(300)); left > 0;
	     left--)
		tick(bar);
	return finds_its_way_home(bar);
}

static bool
books_balance(const struct bar *bar)
{
	const int64_t *counts =
		store_audit(cabinet_context(bar->cabinet)->store, AUDIT_LIFETIME)->counts;

	return counts[AUDIT_COINS] == bar->pulses && counts[AUDIT_SERVICE_CREDITS] == 0 &&
	       cabinet_output(bar->cabinet)->meter_pulses ==
		       counts[AUDIT_UNITS_PAID] /
			       machine_settings(bar->machine)->outputs.meter_units &&
	       counts[AUDIT_UNITS_PAID] + counts[AUDIT_UNITS_REFUNDED] ==
		       counts[AUDIT_UNITS_SPENT] +
			       store_ledger(cabinet_context(bar->cabinet)->store)->held.units;
}

struct usage {
	int64_t heap, descriptors, data;
};

static void
measure_folder(const char *path, int64_t *files, int64_t *bytes)
{
	DIR *folder = opendir(path);
	struct stat status;

	*files = *bytes = 0;
	for (const struct dirent *entry; folder && (entry = readdir(folder)); ++*files) {
		if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
		    S_ISREG(status.st_mode))
			*bytes += status.st_size;
	}
	if (folder)
		closedir(folder);
}

static struct usage
measure(void)
{
	struct usage usage = { .heap = (int64_t)(mallinfo2().uordblks + mallinfo2().hblkhd) };
	int64_t unused;

	measure_folder("/proc/self/fd", &usage.descriptors, &unused);
	measure_folder(DATA, &unused, &usage.data);
	return usage;
}

static bool
has_children(void)
{
	return waitid(P_ALL, 0, &(siginfo_t){}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static int64_t
plays_from_the_stick(const struct store *store)
{
	int64_t plays = 0;

	for (int32_t i = 0; store_title(store, i); i++)
		plays += title_audit_count(store_title(store, i), AUDIT_LIFETIME, AUDIT_PLAYS);
	return plays;
}

static void
print_figures(const struct bar *bar, struct usage first, struct usage last)
{
	const struct store *store = cabinet_context(bar->cabinet)->store;

	printf("%lld hours, %lld coins, %u counts of the meter and %lld plays, %lld of them in a core. The stick came and went %lld times.\n",
	       (long long)bar->ticks / HOUR, (long long)bar->pulses,
	       cabinet_output(bar->cabinet)->meter_pulses,
	       (long long)store_audit(store, AUDIT_LIFETIME)->counts[AUDIT_PLAYS],
	       (long long)plays_from_the_stick(store), (long long)bar->stick_moves / 2);
	printf("First hour and last: heap %lld and %lld KiB, data %lld and %lld KiB, descriptors %lld and %lld\n",
	       (long long)first.heap / 1024, (long long)last.heap / 1024,
	       (long long)first.data / 1024, (long long)last.data / 1024,
	       (long long)first.descriptors, (long long)last.descriptors);
}

static const char *
run(struct bar *bar, int64_t hours)
{
	const uint32_t usual = (SCREEN_BIT(SERVICE) - 1 - SCREEN_BIT(PAUSE)) | SCREEN_BIT(CORE) |
			       SCREEN_BIT(CLOSED);
	const uint32_t rare =
		SCREEN_BIT(PROGRAM) | SCREEN_BIT(CORE_PAUSE) | SCREEN_BIT(CORE_CONTINUE);
	struct usage first = {}, last = {};

	while (bar->ticks < hours * HOUR) {
		if (!have_visitors(bar))
			return "the cabinet is neither in attract mode nor closed on time";
		if (!books_balance(bar))
			return "the books or the meter do not balance";
		if (has_children())
			return "a core outlived its stick";
		last = measure();
		if (bar->ticks < HOUR)
			first = last;
		if (last.heap > first.heap + HEAP_SLACK || last.data > MOST_DATA ||
		    last.descriptors > first.descriptors + CORE_DESCRIPTORS) {
			print_figures(bar, first, last);
			return "memory, descriptors or data grew";
		}
	}
	print_figures(bar, first, last);
	return (bar->screens_seen & ~rare) == usual
		       ? nullptr
		       : "a player's screen was missed, or an operator's was reached";
}

int
main(int argc, char **argv)
{
	struct bar bar = { .random = random_seeded(1) };

	/* The cabinet runs each core in another copy of its own program. */
	if (argc == 2 && strcmp(argv[1], "run-core") == 0)
		return !supervisor_serve();
	if (argc != 3 || !(bar.machine = machine_open(&(struct machine_options){
				   .config = argv[1], .data = DATA, .seed = 1 })))
		return 2;
	bar.cabinet = machine_cabinet(bar.machine);
	store_set_title_flags(cabinet_context(bar.cabinet)->store, plan_id("(stick)", STICK),
			      TITLE_ACCEPTED);
	/* The animation counter wraps after 27 months, so let it do that in the second hour. */
	cabinet_context(bar.cabinet)->ticks = UINT32_MAX - HOUR;

	const char *fault = run(&bar, strtol(argv[2], nullptr, 10));

	if (fault)
		printf("week: at tick %lld, on the %s screen: %s\n", (long long)bar.ticks,
		       cabinet_status(bar.cabinet).screen, fault);
	machine_close(bar.machine);
	return fault != nullptr;
}
