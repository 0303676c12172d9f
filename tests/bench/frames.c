/*
 * Usage: frames SCENE, under callgrind; with no scene, lists them.
 * Plays a game with expert bots in every seat, or shows a screen, at 480x270, and has callgrind
 * dump the cost of sampled frames: "frame" once its pictures are painted, "first" before.
 */
#include <stdio.h>
#include <string.h>
#include <valgrind/callgrind.h>

#include "cabinet/hud.h"
#include "cabinet/screen.h"
#include "host/machine.h"

#define SEED 20271
#define GAME_TICKS SECONDS(600)
#define GAME_SAMPLE_TICKS 151
#define SCREEN_SAMPLES 12
#define TURN_FRAMES 24

static uint32_t pixels[480 * 270];
static struct canvas canvas;
static struct machine *machine;
static struct match match;

static void
measure(const char *label, void (*frame)(void))
{
	CALLGRIND_TOGGLE_COLLECT;
	frame();
	CALLGRIND_TOGGLE_COLLECT;
	CALLGRIND_DUMP_STATS_AT(label);
}

static void
game_frame(void)
{
	match_tick_bots(&match, NULL);
	match_draw(&match, &canvas);
	hud_draw(&(struct hud){ .safe = canvas.bounds }, &match, &canvas);
}

static void
measure_game(const struct game *game)
{
	const struct game_setup setup =
		cabinet_game_setup(machine_cabinet(machine), game, (1u << game->max_players) - 1);

	match_start(&match, game, &setup, BOT_EXPERT);
	measure("first", game_frame);
	for (int32_t tick = 1; tick < GAME_TICKS; tick++) {
		if (match.state.core.phase != GAME_PLAYING)
			match_start(&match, game, &setup, BOT_EXPERT);
		match_tick_bots(&match, NULL);
		if (tick % GAME_SAMPLE_TICKS == 0) {
			/* One paints, and the next may pack the cache to make room. */
			game_frame();
			game_frame();
			measure("frame", game_frame);
		}
	}
}

static void
wait_ticks(int32_t ticks)
{
	static uint64_t now_us;

	while (ticks-- > 0)
		machine_tick(machine, now_us += 1000000 / GAME_HZ, 0);
}

static void
cabinet_frame(void)
{
	wait_ticks(1);
	cabinet_draw(machine_cabinet(machine), &canvas);
}

static void
set_control(enum control control, bool down)
{
	cabinet_control(machine_cabinet(machine),
			&(struct control_event){ .button = { control, down, false } });
}

static void
tap(enum control control)
{
	for (int32_t down = 1; down >= 0; down--) {
		set_control(control, down);
		wait_ticks(4);
	}
}

static void
sample_screen(int32_t ticks_between)
{
	measure("first", cabinet_frame);
	for (int32_t sample = 0; sample < SCREEN_SAMPLES; sample++) {
		wait_ticks(ticks_between);
		cabinet_frame();
		measure("frame", cabinet_frame);
	}
}

/* Starts the first game and touches nothing more until the screen comes up. */
static void
measure_screen(const char *name)
{
	const bool paused = strcmp(name, "pause") == 0;

	tap(strcmp(name, "service") == 0 ? CONTROL_SERVICE : CONTROL_P1_START);
	while (strcmp(cabinet_status(machine_cabinet(machine)).screen, name) != 0) {
		if (paused && machine_cabinet(machine)->screen == SCREEN_PLAY)
			tap(CONTROL_P1_BACK);
		wait_ticks(1);
	}
	sample_screen(10);
}

static void
measure_selector(const char *game)
{
	while (strcmp(cabinet_status(machine_cabinet(machine)).game, game) != 0)
		tap(CONTROL_P1_DOWN);
	sample_screen(120);
}

/* Every frame of a turn to each game, with nothing painted beforehand. */
static void
measure_wheel(void)
{
	measure("first", cabinet_frame);
	for (int32_t turn = 0; turn < registry_count(); turn++) {
		for (int32_t frame = 0; frame < TURN_FRAMES; frame++) {
			if (frame < 2)
				set_control(CONTROL_P1_DOWN, frame == 0);
			measure("frame", cabinet_frame);
		}
	}
}

int
main(int argc, char **argv)
{
	static const char selector[] = "selector-";

	if (argc < 2) {
		for (int32_t i = 0; i < registry_count(); i++)
			printf("%s %s%s\n", registry_game(i)->name, selector,
			       registry_game(i)->name);
		puts("howto pause continue gameover initials scores attract service wheel");
		return 0;
	}
	machine = machine_open(&(struct machine_options){ .isolated = true, .seed = SEED });
	if (!machine)
		return 1;
	canvas = canvas_wrap(pixels, 480, 270);
	if (registry_find(argv[1]) >= 0)
		measure_game(registry_game(registry_find(argv[1])));
	else if (strncmp(argv[1], selector, strlen(selector)) == 0)
		measure_selector(argv[1] + strlen(selector));
	else if (strcmp(argv[1], "wheel") == 0)
		measure_wheel();
	else
		measure_screen(argv[1]);
	machine_close(machine);
	return 0;
}
