/*
 * Ten seconds to pay for another turn. Start continues. Any other button hurries the count, but not
 * for a core, whose time runs out in the middle of play.
 */
#include "base/words.h"
#include "cabinet/playable/core_game.h"
#include "cabinet/ui/ui.h"

#define COUNTDOWN_TICKS SECONDS(10)
#define READY_TICKS SECONDS(1)
#define DEAF_TICKS 45 /* to a player who is still hammering the controls */

struct countdown {
	int32_t ticks_left;
	bool paid; /* for a core's time, and the count is now the player's moment to get ready */
};

static struct rect
window_of(const struct context *context)
{
	return ui_centred(context->safe, 190, 132);
}

static struct rect
button_of(const struct context *context, bool yes)
{
	const struct rect window = window_of(context);

	return RECT(yes ? window.x + 12 : window.x + window.width - 60, window.y + 44, 48, 32);
}

static void
continue_enter([[maybe_unused]] struct context *context, void *state)
{
	struct countdown *countdown = state;

	*countdown = (struct countdown){ .ticks_left = COUNTDOWN_TICKS };
}

static void
count_down(struct context *context, struct countdown *countdown, bool listening)
{
	const struct panel *panel = &context->panel;
	const int32_t before = (countdown->ticks_left - 1) / GAME_HZ;

	countdown->ticks_left--;
	if (context->coin_arrived)
		countdown->ticks_left = COUNTDOWN_TICKS;
	else if (listening && (panel_pressed(panel, panel->menu.seat, CONTROL_BACK) ||
			       panel_tapped(panel, button_of(context, false))))
		countdown->ticks_left = 0;
	else if (listening && context->sitting.game && panel->menu.any_button &&
		 !panel_pressed(panel, panel->menu.seat, CONTROL_START))
		countdown->ticks_left = before * GAME_HZ;
	if ((countdown->ticks_left - 1) / GAME_HZ < before)
		context_sound(context, CABINET_SOUND_COUNTDOWN);
}

static void
continue_tick(struct context *context, void *state)
{
	struct countdown *countdown = state;
	const struct sitting *sitting = &context->sitting;
	const bool listening = context->screen_ticks > DEAF_TICKS;

	sitting_take_starts(context);
	if (listening && panel_tapped(&context->panel, button_of(context, true)))
		sitting_buy_in(context, sitting->seats[sitting->touch_seat].player);
	if (sitting_tick(context) == PLAY_RUNNING) {
		screen_show(context, SCREEN_PLAY);
		return;
	}
	count_down(context, countdown, listening);
	if (countdown->ticks_left <= 0)
		screen_show(context, SCREEN_GAMEOVER);
}

static bool
wants_more_time(const struct context *context)
{
	bool wanted =
		context->coin_arrived || panel_tapped(&context->panel, button_of(context, true));

	for (int32_t player = 0; player < CONTROL_SEATS; player++)
		wanted |= panel_pressed(&context->panel, player, CONTROL_START);
	return wanted;
}

/* As during a core's game, a coin buys time by itself. */
static void
core_continue_tick(struct context *context, void *state)
{
	struct countdown *countdown = state;

	if (!core_game_hold(context) || (countdown->paid && --countdown->ticks_left == 0)) {
		screen_show(context, SCREEN_CORE);
	} else if (!countdown->paid && wants_more_time(context) && sitting_buy_more(context)) {
		*countdown = (struct countdown){ READY_TICKS, .paid = true };
		context_sound(context, CABINET_SOUND_START);
	} else if (!countdown->paid) {
		count_down(context, countdown, context->screen_ticks > DEAF_TICKS);
		if (countdown->ticks_left <= 0)
			sitting_close(context);
	}
}

static void
draw_terms(const struct context *context, const struct canvas *canvas, int32_t x, int32_t y)
{
	const struct text_style style = STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE);
	const int32_t price = credits_price(context->credits, context->sitting.name);
	const int32_t seconds = context->sitting.terms.seconds_per_credit;

	if (context->sitting.game)
		text_print(canvas, x, y, style,
			   price > 1 ? words_plural("%d credit: same stage, new score",
						    "%d credits: same stage, new score", price)
				     : words("Same stage, new score"),
			   price);
	else if (price == 0)
		text_print(canvas, x, y, style, words("%d:%02d more for free"), seconds / 60,
			   seconds % 60);
	else
		text_print(canvas, x, y, style,
			   words_plural("%d credit buys %d:%02d more",
					"%d credits buy %d:%02d more", price),
			   price, seconds / 60, seconds % 60);
}

static void
continue_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct countdown *countdown = state;
	const struct rect window = window_of(context);
	const int32_t left = int_max(countdown->ticks_left - 1, 0), x = ui_middle_x(window);
	const enum ramp ramp = left < SECONDS(4) ? RAMP_RED : RAMP_BLUE;
	const char digit[] = { (char)('0' + left / GAME_HZ), '\0' };

	sitting_draw(context, canvas);
	if (countdown->paid) {
		canvas_darken(canvas, RECT(0, window.y + 48, context->bounds.width, 36), 2);
		ui_heading(canvas, x, window.y + 58, 2, window.width, words("GET READY"));
		return;
	}
	ui_window(canvas, window, context->sitting.ramp);
	ui_heading(canvas, x, window.y + 12, 2, window.width, words("CONTINUE?"));
	shape_ring(canvas, x, window.y + 60, 24, 2, palette_shade(ramp, 1), OPAQUE);
	shape_ring(canvas, x, window.y + 60, 24 + (GAME_HZ - left % GAME_HZ) / 12, 2,
		   palette_shade(ramp, 3), left % GAME_HZ * 4);
	title_draw(canvas, x, window.y + 45,
		   TITLE(.scale = 4, .align = ALIGN_CENTRE, .top = ramp, .bottom = ramp,
			 .side = ramp, .depth = 3),
		   digit);
	draw_terms(context, canvas, x, window.y + 91);
	if (context->panel.by_touch) {
		ui_button(canvas, button_of(context, true), words("YES"), true);
		ui_button(canvas, button_of(context, false), words("NO"), false);
	}
	if (context->panel.by_touch && credits_can_pay(context->credits, context->sitting.name, 1))
		ui_credits(context, canvas, x, ui_bottom(window) - 20, window.width - 16);
	else
		ui_footer(context, canvas, rect_inset(window, 6, 4), context->sitting.name);
}

const struct screen continue_screen = {
	.name = "continue",
	.state_size = sizeof(struct countdown),
	.enter = continue_enter,
	.tick = continue_tick,
	.draw = continue_draw,
};

const struct screen core_continue_screen = {
	.name = "continue",
	.state_size = sizeof(struct countdown),
	.enter = continue_enter,
	.tick = core_continue_tick,
	.draw = continue_draw,
};
