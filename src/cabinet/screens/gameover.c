#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

#define GAMEOVER_TICKS SECONDS(3)
#define SKIPPABLE_AFTER_TICKS SECONDS(1)
#define DROP_TICKS 16

static void
gameover_enter(struct cabinet *cabinet, [[maybe_unused]] void *state)
{
	sitting_end_turns(cabinet);
	cabinet_sound(cabinet, CABINET_SOUND_GAME_OVER);
}

static void
gameover_tick(struct cabinet *cabinet, [[maybe_unused]] void *state)
{
	const struct menu_input *menu = &cabinet->panel.menu;
	const struct sitting *sitting = &cabinet->sitting;
	const int32_t wait = menu->confirm || menu->tapped ? SKIPPABLE_AFTER_TICKS : GAMEOVER_TICKS;

	if (sitting->match.state.core.phase != GAME_PLAYING)
		sitting_tick(cabinet);
	if (cabinet->screen_ticks < wait || !store_reached(cabinet->store, sitting->scores_ticket))
		return;
	if (sitting->unattended)
		sitting_close(cabinet);
	else
		screen_show(cabinet, SCREEN_INITIALS);
}

static void
gameover_draw(const struct cabinet *cabinet, [[maybe_unused]] const void *state,
	      const struct canvas *canvas)
{
	const struct sitting *sitting = &cabinet->sitting;
	const int32_t to_fall = int_max(DROP_TICKS - cabinet->screen_ticks, 0),
		      x = ui_middle_x(cabinet->bounds);
	int32_t height = 42;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		height += sitting->seats[seat].player == SITTING_NOBODY ? 0 : 12;

	/* Below the middle, clear of a game's own closing banner. */
	const struct rect band =
		RECT(0, cabinet->bounds.height / 2 - 10, cabinet->bounds.width, height);
	int32_t y = band.y + 38;

	sitting_draw(cabinet, canvas);
	canvas_darken(canvas, band, 2);
	canvas_fill(canvas, RECT(0, band.y - 1, band.width, 1), palette_shade(RAMP_RED, 2));
	canvas_fill(canvas, RECT(0, ui_bottom(band), band.width, 1), palette_shade(RAMP_RED, 1));
	title_draw(canvas, x, band.y + 7 - to_fall * to_fall / 2,
		   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_ORANGE, .bottom = RAMP_RED,
			 .side = RAMP_RED, .depth = 3, .slant = 1,
			 .max_width = cabinet->safe.width),
		   "GAME OVER");
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (sitting->seats[seat].player == SITTING_NOBODY)
			continue;
		text_print(canvas, x - 48, y, STYLE(.ramp = palette_seat_ramp(seat)), "%dP",
			   seat + 1);
		text_print(canvas, x + 48, y, STYLE(.align = ALIGN_RIGHT), "%u",
			   sitting->seats[seat].best);
		y += 12;
	}
}

const struct screen gameover_screen = {
	.name = "gameover",
	.enter = gameover_enter,
	.tick = gameover_tick,
	.draw = gameover_draw,
};
