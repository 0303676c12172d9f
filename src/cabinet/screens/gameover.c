#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

#define GAMEOVER_TICKS SECONDS(3)
#define SKIPPABLE_AFTER_TICKS SECONDS(1)
#define DROP_TICKS 16

static void
gameover_enter(struct context *context, [[maybe_unused]] void *state)
{
	sitting_end(context);
	context_sound(context, CABINET_SOUND_GAME_OVER);
}

static void
gameover_tick(struct context *context, [[maybe_unused]] void *state)
{
	const struct menu_input *menu = &context->panel.menu;
	const struct sitting *sitting = &context->sitting;
	const int32_t wait = menu->confirm || menu->tapped ? SKIPPABLE_AFTER_TICKS : GAMEOVER_TICKS;

	sitting_tick(context);
	if (context->screen_ticks < wait || !store_reached(context->store, sitting->scores_ticket))
		return;
	if (sitting->unattended)
		sitting_close(context);
	else
		screen_show(context, SCREEN_INITIALS);
}

static void
gameover_draw(const struct context *context, [[maybe_unused]] const void *state,
	      const struct canvas *canvas)
{
	const struct sitting *sitting = &context->sitting;
	const int32_t to_fall = int_max(DROP_TICKS - context->screen_ticks, 0),
		      x = ui_middle_x(context->bounds);
	int32_t height = 42;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		height += sitting->seats[seat].player == SITTING_NOBODY ? 0 : 12;

	/* Below the middle, clear of a game's own closing banner. */
	const struct rect band =
		RECT(0, context->bounds.height / 2 - 10, context->bounds.width, height);
	int32_t y = band.y + 38;

	sitting_draw(context, canvas);
	canvas_darken(canvas, band, 2);
	canvas_fill(canvas, RECT(0, band.y - 1, band.width, 1), palette_shade(RAMP_RED, 2));
	canvas_fill(canvas, RECT(0, ui_bottom(band), band.width, 1), palette_shade(RAMP_RED, 1));
	title_draw(canvas, x, band.y + 7 - to_fall * to_fall / 2,
		   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_ORANGE, .bottom = RAMP_RED,
			 .side = RAMP_RED, .depth = 3, .slant = 1,
			 .max_width = context->safe.width),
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
