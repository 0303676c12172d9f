#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

static bool
anyone_may_continue(const struct context *context)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (sitting_seat_is_open(context, seat))
			return true;
	}
	return false;
}

static void
play_tick(struct context *context, [[maybe_unused]] void *state)
{
	if (sitting_play(context) >= PLAY_OVER && context->screen == SCREEN_PLAY)
		screen_show(context,
			    anyone_may_continue(context) ? SCREEN_CONTINUE : SCREEN_GAMEOVER);
}

static void
play_draw(const struct context *context, [[maybe_unused]] const void *state,
	  const struct canvas *canvas)
{
	const struct rect button = rect_inset(way_out_corner(context), 3, 3);

	sitting_draw(context, canvas);
	if (!context->panel.by_touch)
		return;
	touch_controls_draw(&context->sitting.touch, context->sitting.game, &context->panel,
			    context->safe, canvas);
	if (credits_free_play(context->credits)) {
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
