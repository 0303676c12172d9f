#include "cabinet/lobby/lobby.h"
#include "cabinet/ui/hud.h"
#include "cabinet/ui/ui.h"

#define HELD_START_TICKS SECONDS(1)
#define CORNER_REACH 6

static struct rect
pause_corner(const struct cabinet *cabinet)
{
	return RECT(cabinet->safe.x + cabinet->safe.width - HUD_CORNER, cabinet->safe.y, HUD_CORNER,
		    HUD_CORNER);
}

/* Either top corner will do, out to the edge of the glass. */
static bool
corner_is_touched(const struct cabinet *cabinet)
{
	const struct rect corner = rect_inset(pause_corner(cabinet), -CORNER_REACH, -CORNER_REACH);

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		const struct finger *finger = &cabinet->panel.fingers[i];

		if (finger->began && finger->y < ui_bottom(corner) &&
		    int_max(finger->x, cabinet->bounds.width - 1 - finger->x) >= corner.x)
			return true;
	}
	return false;
}

static bool
wants_pause(const struct cabinet *cabinet)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const int32_t player = cabinet->sitting.seats[seat].player;

		if (player != SITTING_NOBODY &&
		    (panel_pressed(&cabinet->panel, player, CONTROL_BACK) ||
		     cabinet->panel.seats[player].start_ticks >= HELD_START_TICKS))
			return true;
	}
	return corner_is_touched(cabinet);
}

static bool
anyone_may_continue(const struct cabinet *cabinet)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (sitting_seat_is_open(cabinet, seat))
			return true;
	}
	return false;
}

static void
play_tick(struct cabinet *cabinet, [[maybe_unused]] void *state)
{
	if (credits_free_play(cabinet->credits) && wants_pause(cabinet)) {
		screen_show(cabinet, SCREEN_PAUSE);
		return;
	}
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		if (panel_pressed(&cabinet->panel, player, CONTROL_START))
			sitting_buy_in(cabinet, player);
	}
	if (cabinet->sitting.linked_seats)
		lobby_tick_match(cabinet);
	else
		sitting_tick(cabinet);
	cabinet->sitting.unattended =
		cabinet_idle_for(cabinet, cabinet->settings->cabinet.idle_exit);
	if (cabinet->sitting.unattended ||
	    (cabinet->sitting.linked_seats && !cabinet->sitting.shown))
		screen_show(cabinet, SCREEN_GAMEOVER);
	else if (cabinet->sitting.match.state.core.phase != GAME_PLAYING)
		screen_show(cabinet,
			    anyone_may_continue(cabinet) ? SCREEN_CONTINUE : SCREEN_GAMEOVER);
}

static void
play_draw(const struct cabinet *cabinet, [[maybe_unused]] const void *state,
	  const struct canvas *canvas)
{
	const struct rect button = rect_inset(pause_corner(cabinet), 3, 3);

	sitting_draw(cabinet, canvas);
	if (!cabinet->panel.by_touch)
		return;
	touch_controls_draw(&cabinet->sitting.touch, cabinet->sitting.game, &cabinet->panel,
			    cabinet->safe, canvas);
	if (credits_free_play(cabinet->credits)) {
		shape_plate(canvas, button, RAMP_STEEL, 1);
		canvas_fill(canvas, RECT(button.x + 5, button.y + 5, 3, 8), COLOUR_WHITE);
		canvas_fill(canvas, RECT(button.x + 10, button.y + 5, 3, 8), COLOUR_WHITE);
	}
}

const struct screen play_screen = {
	.name = "play",
	.tick = play_tick,
	.draw = play_draw,
};
