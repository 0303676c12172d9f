/* Ten seconds to pay for another turn. Start continues, and any other button hurries the count. */
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

#define COUNTDOWN_TICKS SECONDS(10)
#define DEAF_TICKS 45 /* to a player who is still hammering the controls */

struct countdown {
	int32_t ticks_left;
};

static struct rect
window_of(const struct cabinet *cabinet)
{
	return ui_centred(cabinet->safe, 190, 132);
}

static struct rect
button_of(const struct cabinet *cabinet, bool yes)
{
	const struct rect window = window_of(cabinet);

	return RECT(yes ? window.x + 12 : window.x + window.width - 60, window.y + 44, 48, 32);
}

static void
continue_enter([[maybe_unused]] struct cabinet *cabinet, void *state)
{
	struct countdown *countdown = state;

	countdown->ticks_left = COUNTDOWN_TICKS;
}

static void
count_down(struct cabinet *cabinet, struct countdown *countdown, bool listening)
{
	const struct panel *panel = &cabinet->panel;
	const int32_t before = (countdown->ticks_left - 1) / GAME_HZ;

	countdown->ticks_left--;
	if (cabinet->coin_arrived)
		countdown->ticks_left = COUNTDOWN_TICKS;
	else if (listening && (panel_pressed(panel, panel->menu.seat, CONTROL_BACK) ||
			       panel_tapped(panel, button_of(cabinet, false))))
		countdown->ticks_left = 0;
	else if (listening && panel->menu.any_button &&
		 !panel_pressed(panel, panel->menu.seat, CONTROL_START))
		countdown->ticks_left = before * GAME_HZ;
	if ((countdown->ticks_left - 1) / GAME_HZ < before)
		cabinet_sound(cabinet, CABINET_SOUND_COUNTDOWN);
}

static void
continue_tick(struct cabinet *cabinet, void *state)
{
	struct countdown *countdown = state;
	const struct sitting *sitting = &cabinet->sitting;
	const bool listening = cabinet->screen_ticks > DEAF_TICKS;

	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		if (panel_pressed(&cabinet->panel, player, CONTROL_START))
			sitting_buy_in(cabinet, player);
	}
	if (listening && panel_tapped(&cabinet->panel, button_of(cabinet, true)))
		sitting_buy_in(cabinet, sitting->seats[sitting->touch_seat].player);
	sitting_tick(cabinet);
	if (sitting->match.state.core.phase == GAME_PLAYING) {
		screen_show(cabinet, SCREEN_PLAY);
		return;
	}
	count_down(cabinet, countdown, listening);
	if (countdown->ticks_left <= 0)
		screen_show(cabinet, SCREEN_GAMEOVER);
}

static void
continue_draw(const struct cabinet *cabinet, const void *state, const struct canvas *canvas)
{
	const struct countdown *countdown = state;
	const struct rect window = window_of(cabinet);
	const int32_t left = int_max(countdown->ticks_left - 1, 0), x = ui_middle_x(window);
	const int32_t price = credits_price(cabinet->credits, cabinet->sitting.game->name);
	const enum ramp ramp = left < SECONDS(4) ? RAMP_RED : RAMP_BLUE;
	const char digit[] = { (char)('0' + left / GAME_HZ), '\0' };

	sitting_draw(cabinet, canvas);
	ui_window(canvas, window, cabinet->sitting.game->ramp);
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
	if (cabinet->panel.by_touch) {
		ui_button(canvas, button_of(cabinet, true), "YES", true);
		ui_button(canvas, button_of(cabinet, false), "NO", false);
	}
	if (cabinet->panel.by_touch &&
	    credits_can_pay(cabinet->credits, cabinet->sitting.game->name, 1))
		ui_credits(cabinet, canvas, x, ui_bottom(window) - 20, window.width - 16);
	else
		ui_footer(cabinet, canvas, rect_inset(window, 6, 4), cabinet->sitting.game->name);
}

const struct screen continue_screen = {
	.name = "continue",
	.state_size = sizeof(struct countdown),
	.enter = continue_enter,
	.tick = continue_tick,
	.draw = continue_draw,
};
