/* Ten seconds to pay for another turn. Start continues, and any other button hurries the count. */
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

#define COUNTDOWN_TICKS SECONDS(10)
#define DEAF_TICKS 45 /* to a player who is still hammering the controls */

struct countdown {
	int32_t ticks_left;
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

	countdown->ticks_left = COUNTDOWN_TICKS;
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
	else if (listening && panel->menu.any_button &&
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

static void
continue_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct countdown *countdown = state;
	const struct rect window = window_of(context);
	const int32_t left = int_max(countdown->ticks_left - 1, 0), x = ui_middle_x(window);
	const int32_t price = credits_price(context->credits, context->sitting.game->name);
	const enum ramp ramp = left < SECONDS(4) ? RAMP_RED : RAMP_BLUE;
	const char digit[] = { (char)('0' + left / GAME_HZ), '\0' };

	sitting_draw(context, canvas);
	ui_window(canvas, window, context->sitting.game->ramp);
	ui_heading(canvas, x, window.y + 12, 2, window.width, "CONTINUE?");
	shape_ring(canvas, x, window.y + 60, 24, 2, palette_shade(ramp, 1), OPAQUE);
	shape_ring(canvas, x, window.y + 60, 24 + (GAME_HZ - left % GAME_HZ) / 12, 2,
		   palette_shade(ramp, 3), left % GAME_HZ * 4);
	title_draw(canvas, x, window.y + 45,
		   TITLE(.scale = 4, .align = ALIGN_CENTRE, .top = ramp, .bottom = ramp,
			 .side = ramp, .depth = 3),
		   digit);
	text_print(canvas, x, window.y + 91, STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE),
		   price > 1 ? "%d credits: same stage, new score" : "Same stage, new score",
		   price);
	if (context->panel.by_touch) {
		ui_button(canvas, button_of(context, true), "YES", true);
		ui_button(canvas, button_of(context, false), "NO", false);
	}
	if (context->panel.by_touch &&
	    credits_can_pay(context->credits, context->sitting.game->name, 1))
		ui_credits(context, canvas, x, ui_bottom(window) - 20, window.width - 16);
	else
		ui_footer(context, canvas, rect_inset(window, 6, 4), context->sitting.game->name);
}

const struct screen continue_screen = {
	.name = "continue",
	.state_size = sizeof(struct countdown),
	.enter = continue_enter,
	.tick = continue_tick,
	.draw = continue_draw,
};
