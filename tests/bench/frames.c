/*
 * Usage: frames GAME [FRAME...]; with no game, lists them.
 * Draws every frame of a visit to the cabinet at 480x270: the wheel, ten minutes of the game with
 * expert bots in every seat, and the other screens. Prints each frame's scene and nanoseconds, or
 * has callgrind dump the cost of the frames that are named, in rising order.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/callgrind.h>

#include "base/clock.h"
#include "cabinet/screen.h"
#include "host/machine.h"

#define SEED 20271
#define PLAY_FRAMES SECONDS(600)
#define TURN_FRAMES 24

static struct machine *machine;
static struct cabinet *cabinet;
static struct context *context;
static const struct game *game;
static char **chosen_frames;
static bool profiling;

static void
tick_cabinet(void)
{
	static uint64_t now_us;

	machine_tick(machine, now_us += 1000000 / GAME_HZ, 0);
}

static void
tick_bots(void)
{
	match_tick_bots(&context->sitting.match, nullptr);
}

static void
print_scene(int64_t cost_ns)
{
	const struct cabinet_status status = cabinet_status(cabinet);
	const struct game *shown = context->sitting.active ? game : context->demo.game;
	const bool draws_game =
		context->screen != SCREEN_HOWTO && context->screen != SCREEN_SERVICE &&
		context->screen != SCREEN_INITIALS && context->screen != SCREEN_SCORES;

	if (context->screen == SCREEN_PLAY)
		printf("%s", game->name);
	else
		printf("%s%s", status.screen,
		       draws_game && shown && shown->fills_canvas ? ", 3D" : "");
	printf("\t%lld\n", (long long)cost_ns);
}

static void
run_frame(void (*tick)(void))
{
	static long number;
	const bool chosen = *chosen_frames && strtol(*chosen_frames, nullptr, 10) == number;
	const int64_t began_ns = clock_thread_ns();

	if (chosen) {
		CALLGRIND_START_INSTRUMENTATION;
		CALLGRIND_ZERO_STATS;
	} else {
		CALLGRIND_STOP_INSTRUMENTATION;
	}
	tick();
	cabinet_draw(cabinet);
	if (chosen)
		CALLGRIND_DUMP_STATS_AT(*chosen_frames++);
	if (!profiling)
		print_scene(clock_thread_ns() - began_ns);
	number++;
}

static void
watch(int32_t frames)
{
	while (frames-- > 0)
		run_frame(tick_cabinet);
}

static void
tap(enum control control)
{
	for (int32_t down = 1; down >= 0; down--) {
		cabinet_control(cabinet,
				&(struct control_event){ .button = { control, down, false } });
		watch(4);
	}
}

static void
start_game(void)
{
	do {
		tap(CONTROL_P1_DOWN);
		watch(TURN_FRAMES);
	} while (strcmp(cabinet_status(cabinet).game, game->name) != 0);
	watch(SECONDS(8));
	for (int32_t seat = 0; seat < game->max_players; seat++)
		tap(control_of(seat, CONTROL_START));
	while (context->screen != SCREEN_PLAY)
		watch(1);
}

static void
visit(void)
{
	for (int32_t frames = 0; frames < PLAY_FRAMES; frames++) {
		if (context->screen != SCREEN_PLAY)
			start_game();
		run_frame(tick_bots);
		if (context->sitting.match.state.core.phase != GAME_PLAYING)
			sitting_close(context);
	}
	if (context->screen == SCREEN_PLAY)
		sitting_close(context);

	/* Then a player who pauses, and is left to lose. */
	start_game();
	tap(CONTROL_P1_BACK);
	watch(SECONDS(2));
	tap(CONTROL_P1_BACK);
	while (context->screen != SCREEN_ATTRACT)
		watch(1);
	watch(SECONDS(60));
	tap(CONTROL_SERVICE);
	watch(SECONDS(2));
}

int
main(int argc, char **argv)
{
	if (argc < 2) {
		for (int32_t i = 0; i < registry_count(); i++)
			puts(registry_game(i)->name);
		return 0;
	}
	machine = machine_open(&(struct machine_options){ .isolated = true, .seed = SEED });
	if (!machine || registry_find(argv[1]) < 0)
		return 1;
	cabinet = machine_cabinet(machine);
	context = cabinet_context(cabinet);
	game = registry_game(registry_find(argv[1]));
	chosen_frames = argv + 2;
	profiling = argc > 2;
	visit();
	machine_close(machine);
	return 0;
}
