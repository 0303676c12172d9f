/*
 * Usage: week CONFIG DATA_FOLDER HOURS
 * Random players come and go at a whole cabinet on a virtual clock. It fails if memory,
 * descriptors or the data folder grow, if the books do not balance, or if a screen is never left.
 */
#include <dirent.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/random.h"
#include "cabinet/screen.h"
#include "host/machine.h"

#define HOUR SECONDS(3600)
#define FIRST_DAY 1800000000
#define HEAP_SLACK (256 * 1024)
#define MOST_DATA (8 * 1024 * 1024)
#define DRAW_EVERY 1009
#define LONGEST_WAY_HOME SECONDS(240)

struct bar {
	struct machine *machine;
	struct cabinet *cabinet;
	uint32_t random;
	int64_t ticks;
	bool down[CONTROL_COUNT], touching, requested;
	int64_t pulses;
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

/* Some people play for a while and walk off, and then the cabinet must find its way home. */
static bool
have_visitors(struct bar *bar)
{
	const int32_t players = random_between(&bar->random, 1, CONTROL_SEATS);

	drop_coin(bar);
	for (int32_t left = random_below(&bar->random, SECONDS(900)); left > 0; left--) {
		fidget(bar, players);
		tick(bar);
	}
	for (enum control control = CONTROL_P1_UP; control <= CONTROL_P4_H; control++)
		set_switch(bar, control, false);
	for (int32_t left = LONGEST_WAY_HOME + random_below(&bar->random, SECONDS(300)); left > 0;
	     left--)
		tick(bar);
	return cabinet_context(bar->cabinet)->screen == SCREEN_ATTRACT && !bar->requested;
}

static bool
books_balance(const struct bar *bar)
{
	const int64_t *counts =
		store_audit(cabinet_context(bar->cabinet)->store, AUDIT_LIFETIME)->counts;

	return counts[AUDIT_COINS] == bar->pulses && counts[AUDIT_SERVICE_CREDITS] == 0 &&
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
measure(const char *data)
{
	struct usage usage = { .heap = (int64_t)(mallinfo2().uordblks + mallinfo2().hblkhd) };
	int64_t unused;

	measure_folder("/proc/self/fd", &usage.descriptors, &unused);
	measure_folder(data, &unused, &usage.data);
	return usage;
}

static const char *
run(struct bar *bar, const char *data, int64_t hours)
{
	const uint32_t player_screens = (1u << SCREEN_SERVICE) - 1 - (1u << SCREEN_PAUSE);
	struct usage first = {}, last = {};

	while (bar->ticks < hours * HOUR) {
		if (!have_visitors(bar))
			return "the cabinet did not return to attract mode";
		if (!books_balance(bar))
			return "the books do not balance";
		last = measure(data);
		if (bar->ticks < HOUR)
			first = last;
		if (last.heap > first.heap + HEAP_SLACK || last.descriptors != first.descriptors ||
		    last.data > MOST_DATA)
			return "memory, descriptors or data grew";
	}
	printf("%lld hours, %lld coins, %lld plays. First hour and last: heap %lld and %lld KiB, data %lld and %lld KiB, descriptors level\n",
	       (long long)hours, (long long)bar->pulses,
	       (long long)store_audit(cabinet_context(bar->cabinet)->store, AUDIT_LIFETIME)
		       ->counts[AUDIT_PLAYS],
	       (long long)first.heap / 1024, (long long)last.heap / 1024,
	       (long long)first.data / 1024, (long long)last.data / 1024);
	return bar->screens_seen == player_screens
		       ? nullptr
		       : "a player's screen was missed, or an operator's was reached";
}

int
main(int argc, char **argv)
{
	struct bar bar = { .random = random_seeded(1) };

	if (argc != 4 || !(bar.machine = machine_open(&(struct machine_options){
				   .config = argv[1], .data = argv[2], .seed = 1 })))
		return 2;
	bar.cabinet = machine_cabinet(bar.machine);
	/* The animation counter wraps after 27 months, so let it do that in the second hour. */
	cabinet_context(bar.cabinet)->ticks = UINT32_MAX - HOUR;

	const char *fault = run(&bar, argv[2], strtol(argv[3], nullptr, 10));

	if (fault)
		fprintf(stderr, "week: at tick %lld, on the %s screen: %s\n", (long long)bar.ticks,
			cabinet_status(bar.cabinet).screen, fault);
	machine_close(bar.machine);
	return fault != nullptr;
}
