/* A core's game held still, with its states and discs. Coin mode has no states. */
#include "base/words.h"
#include "cabinet/playable/core_game.h"
#include "cabinet/ui/ui.h"

#define ROW_PITCH 26
#define HEAD_HEIGHT 36
#define FOOT_HEIGHT 20
/* Time that has been bought stands still here, so not for long. */
#define COIN_MODE_TICKS SECONDS(15)

enum pause_row {
	PAUSE_RESUME,
	PAUSE_SAVE,
	PAUSE_LOAD,
	PAUSE_DISC,
	PAUSE_RESTART,
	PAUSE_QUIT,
	PAUSE_COUNT,
};

static const struct {
	const char *label;
	enum core_command command;
	const char *failure;
} rows[PAUSE_COUNT] = {
	[PAUSE_RESUME] = { WORDS("RESUME") },
	[PAUSE_SAVE] = { WORDS("SAVE"), CORE_SAVE, WORDS("It could not be saved") },
	[PAUSE_LOAD] = { WORDS("LOAD"), CORE_LOAD, WORDS("There is no save to load") },
	[PAUSE_DISC] = { WORDS("NEXT DISC"), CORE_NEXT_DISC, WORDS("The disc did not change") },
	[PAUSE_RESTART] = { WORDS("RESTART"), CORE_RESTART },
	[PAUSE_QUIT] = { WORDS("QUIT") },
};

struct core_pause {
	enum pause_row shown[PAUSE_COUNT];
	int32_t count, cursor;
	bool waiting; /* for the core to obey the row under the cursor */
	uint32_t commands_done;
	const char *news;
};

static struct rect
window_of(const struct context *context, const struct core_pause *pause)
{
	return ui_centred(context->safe, 170, HEAD_HEIGHT + pause->count * ROW_PITCH + FOOT_HEIGHT);
}

static struct rect
button_of(const struct context *context, const struct core_pause *pause, int32_t place)
{
	const struct rect window = window_of(context, pause);

	return RECT(window.x + 16, window.y + HEAD_HEIGHT + place * ROW_PITCH, window.width - 32,
		    ROW_PITCH - 3);
}

static bool
is_offered(const struct context *context, enum pause_row row)
{
	const struct core_report *report = &context->programs->cores.game.report;

	if (row == PAUSE_SAVE || row == PAUSE_LOAD)
		return credits_free_play(context->credits) && report->can_save;
	return row != PAUSE_DISC || report->discs > 1;
}

static void
pause_enter(struct context *context, void *state)
{
	struct core_pause *pause = state;

	*pause = (struct core_pause){};
	for (enum pause_row row = 0; row < PAUSE_COUNT; row++) {
		if (is_offered(context, row))
			pause->shown[pause->count++] = row;
	}
	context_sound(context, CABINET_SOUND_PAUSE);
}

static void
choose(struct context *context, struct core_pause *pause)
{
	struct core_channel *game = &context->programs->cores.game;
	const enum pause_row row = pause->shown[pause->cursor];

	context_sound(context, row == PAUSE_QUIT ? CABINET_SOUND_BACK : CABINET_SOUND_CHOOSE);
	if (row == PAUSE_QUIT) {
		sitting_close(context);
	} else if (row == PAUSE_RESUME || !is_offered(context, row)) {
		screen_show(context, SCREEN_CORE);
	} else {
		game->request.command = rows[row].command;
		pause->commands_done = game->report.commands_done;
		pause->waiting = true;
	}
}

static void
await_core(struct context *context, struct core_pause *pause)
{
	const struct core_report *report = &context->programs->cores.game.report;
	const enum pause_row row = pause->shown[pause->cursor];

	pause->waiting = report->commands_done == pause->commands_done;
	if (pause->waiting)
		return;
	if (report->command_failed) {
		pause->news = rows[row].failure;
		context_sound(context, CABINET_SOUND_DENIED);
	} else if (row == PAUSE_SAVE) {
		pause->news = WORDS("Saved");
	} else if (row != PAUSE_DISC) {
		screen_show(context, SCREEN_CORE);
	}
}

static void
take_input(struct context *context, struct core_pause *pause)
{
	const struct menu_input *menu = &context->panel.menu;
	bool chosen = menu->confirm;

	if (menu->x || menu->y) {
		pause->cursor =
			int_wrap(pause->cursor + (menu->y ? menu->y : menu->x), pause->count);
		pause->news = nullptr;
		context_sound(context, CABINET_SOUND_MOVE);
	}
	for (int32_t place = 0; place < pause->count; place++) {
		if (panel_tapped(&context->panel, button_of(context, pause, place))) {
			pause->cursor = place;
			chosen = true;
		}
	}
	if (chosen)
		choose(context, pause);
	else if (menu->cancel || menu->tapped)
		screen_show(context, SCREEN_CORE);
}

static int32_t
longest_stay(const struct context *context, const struct core_pause *pause)
{
	const struct access_settings *access = &context->settings->access;

	return int_max(COIN_MODE_TICKS,
		       access->one_switch ? SECONDS(access->scan_time) * pause->count : 0);
}

static void
pause_tick(struct context *context, void *state)
{
	struct core_pause *pause = state;

	if (!core_game_hold(context) || (!credits_free_play(context->credits) &&
					 context->screen_ticks > longest_stay(context, pause)))
		screen_show(context, SCREEN_CORE);
	else if (pause->waiting)
		await_core(context, pause);
	else if (context_idle_for(context, context->sitting.terms.idle_seconds))
		sitting_close(context);
	else
		take_input(context, pause);
}

static void
pause_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct core_pause *pause = state;
	const struct core_report *report = &context->programs->cores.game.report;
	const struct rect window = window_of(context, pause);
	const struct text_style foot = STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
					     .ramp = RAMP_YELLOW, .max_width = window.width - 12);
	const int32_t x = ui_middle_x(window), foot_y = ui_bottom(window) - FOOT_HEIGHT + 3;

	sitting_draw(context, canvas);
	canvas_darken(canvas, canvas->bounds, 1);
	ui_window(canvas, window, context->sitting.ramp);
	ui_heading(canvas, x, window.y + 12, 2, window.width, words("PAUSED"));
	for (int32_t place = 0; place < pause->count; place++)
		ui_button(canvas, button_of(context, pause, place),
			  words(rows[pause->shown[place]].label), place == pause->cursor);
	if (pause->news)
		text_draw(canvas, x, foot_y, foot, words(pause->news));
	else if (report->discs > 1)
		text_print(canvas, x, foot_y, foot, words("Disc %d of %d"), report->disc + 1,
			   report->discs);
	else
		text_draw(canvas, x, foot_y, foot, context->sitting.title);
}

static void
pause_describe(const void *state, struct cabinet_status *status)
{
	const struct core_pause *pause = state;

	status->row = rows[pause->shown[pause->cursor]].label;
}

const struct screen core_pause_screen = {
	.name = "pause",
	.state_size = sizeof(struct core_pause),
	.enter = pause_enter,
	.tick = pause_tick,
	.draw = pause_draw,
	.describe = pause_describe,
};
