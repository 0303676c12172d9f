#include "cabinet/service/self_test_page.h"

#include <inttypes.h>

#include "base/words.h"
#include "cabinet/service/helper_page.h"
#include "cabinet/service/paint.h"
#include "cabinet/service/qr_page.h"
#include "cabinet/ui/hud.h"
#include "play/match_audio.h"

/* The scene's pictures are painted behind its title, as they are behind a how-to card. */
constexpr int32_t TITLE_TICKS = SECONDS(1);
constexpr int32_t SETTLED_TICKS = TITLE_TICKS + SECONDS(1);
constexpr int32_t SCENE_TICKS = SETTLED_TICKS + SECONDS(8);
/* With the game's own levels and options, so that two cabinets' reports compare. */
constexpr uint32_t SCENE_SEED = 1;

enum asker {
	ASKED_IN_MENU,
	ASKED_BY_COMMAND,
};

static void
print_report(const struct service *service, FILE *out)
{
	self_test_print(&service->context->self_test, out);
}

static void
run_save(struct service *service)
{
	helper_page_export_rows(service, "self-test", ".txt", print_report);
}

static const struct page save_page = { .name = "export",
				       .title = WORDS("Save to a USB stick"),
				       .run = run_save };

static void
scene_row(struct service *service, const struct game *game, const struct self_test_scene *scene)
{
	const struct self_test_times times = self_test_times(scene);

	menu_fact(service, game->title);
	menu_value(service, words("%.1f ms, lag %.1f"), times.frame, times.lag);
	menu_help(service, words("Worst frame: %.1f ms. Missed frames: %d. Sound gaps: %d."),
		  times.worst_frame, (int)scene->missed_flips, (int)scene->underruns);
	if (scene->missed_flips > 0 || scene->underruns > 0)
		menu_tone(service, TONE_ALARM);
}

static void
run_result(struct service *service)
{
	qr_row(service, WORDS("This report, for a phone's camera. Any button closes it"),
	       print_report);
	menu_link(service, WORDS("Save to a USB stick"), WORDS("This report, as a text file"),
		  &save_page, 0);
	for (int32_t i = 0; i < registry_count(); i++)
		scene_row(service, registry_game(i), &service->context->self_test.scenes[i]);
}

static const struct page result_page = { .name = "self_test_result",
					 .title = WORDS("Self-test"),
					 .run = run_result };

static void
start_scene(struct context *context, const struct game *game)
{
	struct game_setup setup = level_set_setup(&context->levels[context->self_test.game], game,
						  SCENE_SEED, (1u << game->max_players) - 1);

	setup.first_level = game->busiest_level;
	setup.steady = context->settings->access.steady;
	match_start(&context->demo, game, &setup, BOT_EXPERT);
}

static void
play_scene(struct context *context, const struct game *game)
{
	struct sound_events sounds;

	if (context->demo.game != game || context->demo.state.core.phase != GAME_PLAYING)
		start_scene(context, game);
	match_tick_bots(&context->demo, &sounds);
	match_audio(&context->demo, &sounds, &context->output.audio);
}

static void
finish(struct service *service, enum self_test_phase outcome)
{
	struct context *context = service->context;
	const bool shows_result =
		outcome == SELF_TEST_DONE && VISIT(service)->subject == ASKED_IN_MENU;

	context->self_test.phase = outcome;
	context->self_test.measuring = false;
	context->self_test.canvas_width = context->bounds.width;
	context->self_test.canvas_height = context->bounds.height;
	context->demo.game = nullptr;
	page_close(service);
	if (shows_result)
		page_open(service, &result_page, 0);
}

/* The visit's step is the game. */
static void
run_scenes(struct service *service)
{
	struct context *context = service->context;
	struct self_test *test = &context->self_test;
	const struct visit *visit = VISIT(service);

	if (visit->step == registry_count()) {
		finish(service, SELF_TEST_DONE);
		return;
	}
	if (INPUT(service)->any_button || INPUT(service)->tapped || context->coin_arrived) {
		finish(service, SELF_TEST_STOPPED);
		return;
	}
	test->phase = SELF_TEST_RUNNING;
	test->game = visit->step;
	if (visit->ticks == 0)
		start_scene(context, registry_game(test->game));
	if (visit->ticks >= TITLE_TICKS)
		play_scene(context, registry_game(test->game));
	if (visit->ticks == SETTLED_TICKS)
		self_test_begin_scene(test, &context->health);
	if (visit->ticks == SCENE_TICKS) {
		self_test_end_scene(test, &context->health);
		page_step(service, visit->step + 1);
	}
}

static void
draw_title(const struct service *service, const struct game *game, const struct canvas *canvas)
{
	const struct context *context = service->context;
	const struct rect card = ui_centred(context->safe, 208, GAME_LOGO_HEIGHT + 58);

	ui_backdrop(canvas, game->ramp, context->ticks);
	ui_window(canvas, card, game->ramp);
	text_print(canvas, ui_middle_x(card), card.y + 9,
		   STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = card.width - 16),
		   "%s %" PRId32 "/%" PRId32, words("Self-test"), VISIT(service)->step + 1,
		   registry_count());
	ui_logo_draw(canvas, game, ui_middle_x(card), card.y + 24, context->ticks);
	paint_words(canvas, card, card.y + GAME_LOGO_HEIGHT + 34, words("Any button stops it"));
}

static void
draw_scenes(const struct service *service, const struct canvas *canvas, struct rect)
{
	const struct context *context = service->context;
	const bool titled = VISIT(service)->ticks < TITLE_TICKS;

	if (context->demo.game && !titled) {
		match_draw(&context->demo, canvas);
		hud_draw(&(struct hud){ .safe = context->safe }, &context->demo, canvas);
		return;
	}
	if (context->demo.game)
		match_rehearse(&context->demo, canvas);
	draw_title(service, registry_game(VISIT(service)->step), canvas);
}

const struct page self_test_page = {
	.name = "self_test", .title = "", .run = run_scenes, .draw = draw_scenes, .bare = true
};

void
self_test_page_watch(struct service *service)
{
	struct context *context = service->context;
	struct self_test *test = &context->self_test;

	/* The service control closes the menu without a word to its pages. */
	if (test->phase == SELF_TEST_RUNNING) {
		test->phase = SELF_TEST_STOPPED;
		test->measuring = false;
	}
	if (test->phase == SELF_TEST_WANTED && !context_is_at_rest(context))
		test->phase = SELF_TEST_REFUSED;
	if (test->phase == SELF_TEST_WANTED) {
		page_open(service, &self_test_page, ASKED_BY_COMMAND);
		screen_interrupt(context, SCREEN_SERVICE);
	}
}
