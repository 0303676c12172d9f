/* The screen of other people's games, and the message over the selector when one goes wrong. */
#include "base/fault.h"
#include "base/words.h"
#include "cabinet/screen.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

/* A player who is still hammering a button must not buy another go. */
#define QUIET_TICKS 12
#define LONGEST_RETURN_TICKS 30

/* Since the game ended. */
struct program_return {
	int32_t ticks, quiet_ticks;
};

static void
program_enter(struct context *, void *state)
{
	*(struct program_return *)state = (struct program_return){};
}

static void
program_tick(struct context *context, void *state)
{
	struct program_return *since = state;

	if (context->sitting.state < PLAY_OVER) {
		sitting_play(context);
		return;
	}
	since->quiet_ticks = context->panel.menu.any_button ? 0 : since->quiet_ticks + 1;
	if (++since->ticks < LONGEST_RETURN_TICKS && since->quiet_ticks < QUIET_TICKS)
		return;
	context->idle_ticks = 0;
	sitting_close(context);
}

static void
program_draw(const struct context *context, const void *, const struct canvas *canvas)
{
	sitting_draw(context, canvas);
}

/* The message stays over the selector until its time is up or the player moves on. */
static void
watch_trouble(struct context *context, void *)
{
	struct sitting_trouble *trouble = &context->sitting.trouble;
	const struct menu_input *menu = &context->panel.menu;

	if (context->screen != SCREEN_SELECTOR || menu->x || menu->y || menu->drag_x ||
	    menu->drag_y)
		trouble->ticks_left = 0;
	trouble->ticks_left = int_max(trouble->ticks_left - 1, 0);
}

static void
draw_trouble(const struct context *context, const void *, const struct canvas *canvas)
{
	const struct sitting_trouble *trouble = &context->sitting.trouble;

	if (trouble->ticks_left == 0)
		return;

	const struct rect over = selector_lay_out(context).preview;
	const int32_t width = int_min(over.width - 4, 216);
	const struct text_style style =
		STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = width - 20);
	char cause[FAULT_WORDS_SIZE];
	const int32_t lines = text_wrap(nullptr, 0, 0, style, fault_words(trouble->cause, cause));
	const int32_t height = (lines + trouble->refunded) * TEXT_LINE + 58;
	/* A long cause may need more room than the preview has. */
	const struct rect room = height > over.height ? RECT(over.x, context->safe.y, over.width,
							     context->safe.height)
						      : over;
	const struct rect window = ui_centred(room, width, height);
	const int32_t x = ui_middle_x(window);

	canvas_darken(canvas, over, 2);
	ui_window(canvas, window, RAMP_RED);
	ui_heading(canvas, x, window.y + 10, 2, width, words("SORRY!"));
	text_draw(canvas, x, window.y + 32,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = style.max_width),
		  context->sitting.state == PLAY_FAILED ? words("It did not start")
							: words("It has stopped"));
	text_wrap(canvas, x, window.y + 45, style, cause);
	if (trouble->refunded)
		text_draw(canvas, x, window.y + 48 + lines * TEXT_LINE,
			  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL,
				.max_width = style.max_width),
			  words("Credit returned"));
}

const struct screen program_screen = {
	.name = "program",
	.state_size = sizeof(struct program_return),
	.enter = program_enter,
	.tick = program_tick,
	.draw = program_draw,
	.watch = watch_trouble,
	.overlay = draw_trouble,
};
