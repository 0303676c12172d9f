/*
 * Usage: frames GAME WIDTH HEIGHT SEED [FRAME...]; with no game, lists them.
 * Runs a visit to the cabinet: the wheel, ten minutes of the game with expert bots in every seat,
 * a minute of its busiest level, and the other screens. For each frame it prints the scene, the
 * nanoseconds and the pixels of pictures that were painted. If frames are named, in rising order,
 * the others are only ticked.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "cabinet/screen.h"
#include "gfx/picture.h"
#include "host/machine.h"
#include "tests/bench/count.h"

#define PLAY_FRAMES SECONDS(600)
#define BUSIEST_FRAMES SECONDS(60)
#define TURN_FRAMES 24
#define DEMO_SECONDS 45 /* long enough for the next demo to start */

static struct machine *machine;
static struct cabinet *cabinet;
static struct context *context;
static const struct game *game;
static char **chosen_frames;
static bool draws_all;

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

static int32_t
number_in(const char *text)
{
	return (int32_t)strtol(text, nullptr, 10);
}

static void
print_scene(int64_t cost_ns, uint32_t painted)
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
	printf("\t%lld\t%u\n", (long long)cost_ns, painted);
}

static void
measure_frame(void (*tick)(void))
{
	const uint32_t painted = picture_tally().pixels;
	const int64_t began_ns = clock_thread_ns();

	count_give_order(COUNT_FROM_HERE);
	tick();
	cabinet_draw(cabinet);
	count_give_order(COUNT_REPORT);
	print_scene(clock_thread_ns() - began_ns, picture_tally().pixels - painted);
}

static void
run_frame(void (*tick)(void))
{
	static int32_t number;
	const bool chosen = *chosen_frames && number_in(*chosen_frames) == number;

	chosen_frames += chosen;
	number++;
	if (chosen || draws_all) {
		measure_frame(tick);
	} else {
		tick();
		picture_begin_frame();
	}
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
start_game(int32_t watched_seconds)
{
	do {
		tap(CONTROL_P1_DOWN);
		watch(TURN_FRAMES);
	} while (strcmp(cabinet_status(cabinet).game, game->name) != 0);
	for (int32_t second = 0; second < watched_seconds; second++) {
		tap(CONTROL_P1_D); /* which keeps attract mode away */
		watch(GAME_HZ);
	}
	for (int32_t seat = 0; seat < game->max_players; seat++)
		tap(control_of(seat, CONTROL_START));
	while (context->screen != SCREEN_PLAY)
		watch(1);
}

static void
tick_card(void)
{
	context->screen_ticks++;
}

/* Ten minutes may not get this far. It starts behind the how-to card, as a first level does. */
static void
play_busiest_level(void)
{
	struct match *match = &context->sitting.match;

	start_game(1);

	struct game_setup setup = match->setup;

	setup.first_level = game->busiest_level;
	screen_show(context, SCREEN_HOWTO);
	match_start(match, game, &setup, BOT_EXPERT);
	while (context->screen_ticks < GAME_HZ)
		run_frame(tick_card);
	screen_show(context, SCREEN_PLAY);
	for (int32_t i = 0; i < BUSIEST_FRAMES && match->state.core.phase == GAME_PLAYING; i++)
		run_frame(tick_bots);
	sitting_close(context);
}

static void
visit(void)
{
	for (int32_t frames = 0; frames < PLAY_FRAMES; frames++) {
		if (context->screen != SCREEN_PLAY)
			start_game(frames == 0 ? DEMO_SECONDS : 1);
		run_frame(tick_bots);
		if (context->sitting.match.state.core.phase != GAME_PLAYING)
			sitting_close(context);
	}
	if (context->screen == SCREEN_PLAY)
		sitting_close(context);
	play_busiest_level();

	/* Then a player who pauses, and is left to lose. */
	start_game(1);
	watch(SECONDS(3));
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
	if (argc < 5) {
		for (int32_t i = 0; i < registry_count(); i++)
			puts(registry_game(i)->name);
		return 0;
	}
	machine = machine_open(
		&(struct machine_options){ .isolated = true, .seed = number_in(argv[4]) });
	if (!machine || registry_find(argv[1]) < 0)
		return 1;
	cabinet = machine_cabinet(machine);
	context = cabinet_context(cabinet);
	game = registry_game(registry_find(argv[1]));
	cabinet_resize(cabinet, number_in(argv[2]), number_in(argv[3]));
	cabinet_fix_course(cabinet, number_in(argv[4]));
	chosen_frames = argv + 5;
	draws_all = argc == 5;
	visit();
	machine_close(machine);
	return 0;
}
