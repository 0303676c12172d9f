/* Where one game is all that is on offer, its demo fills the screen in place of the wheel. */
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

constexpr int32_t MARGIN = 6;
constexpr int32_t MARQUEE_HEIGHT = 26;

bool
selector_has_one_game(const struct catalogue *catalogue)
{
	return catalogue->count == 1 && catalogue->entries[0].kind != ENTRY_FOLDER;
}

static void
draw_band(const struct canvas *canvas, struct rect band, int32_t edge, enum ramp ramp)
{
	canvas_darken(canvas, band, 2);
	canvas_fill(canvas, RECT(band.x, edge, band.width, 1), palette_shade(ramp, 2));
}

void
selector_draw_alone(const struct context *context, const struct game *game,
		    const struct canvas *canvas)
{
	const struct rect safe = context->safe, bounds = context->bounds;
	/* The cabinet's name goes above the game's logo in portrait, and beside it in landscape. */
	const bool stacked = safe.height > safe.width;
	const int32_t width = stacked ? safe.width : safe.width / 2;
	const struct rect marquee = RECT(safe.x + MARGIN / 2, safe.y + (stacked ? 2 : MARGIN + 4),
					 width - MARGIN, MARQUEE_HEIGHT);
	const int32_t logo_top = stacked ? ui_bottom(marquee) : safe.y + MARGIN / 2;
	const int32_t head = logo_top + GAME_LOGO_HEIGHT + MARGIN / 2,
		      foot = ui_bottom(safe) - UI_FOOTER_HEIGHT - MARGIN / 2;
	const bool shows_demo = context->demo.game == game && match_is_rehearsed(&context->demo);

	if (context->demo.game == game && !shows_demo)
		match_rehearse(&context->demo, canvas);
	if (shows_demo)
		ghosts_draw_demo(context, canvas);
	else
		ui_backdrop(canvas, game->ramp, context->ticks);
	draw_band(canvas, RECT(0, 0, bounds.width, head), head, game->ramp);
	draw_band(canvas, RECT(0, foot, bounds.width, bounds.height - foot), foot, game->ramp);
	ui_marquee(context, canvas, marquee);
	ui_logo_draw(canvas, game, safe.x + safe.width - width / 2, logo_top, context->ticks);
	ui_footer(context, canvas, safe, game->name);
}
