/* After a contest, each of its players may pay for another. The first to do so opens a sitting. */
#include "cabinet/screens/rematch.h"

#include "base/words.h"
#include "cabinet/screen.h"
#include "cabinet/screens/outcome.h"
#include "cabinet/ui/ui.h"

#define OFFER_TICKS SECONDS(8)
#define DEAF_TICKS 30 /* to a start that was meant to skip the scores */

struct rematch {
	struct catalogue_entry entry;
	struct outcome outcome;
	int32_t players[GAME_SEATS]; /* by their seat in the last game */
	int32_t ticks_left;
};

void
rematch_offer(struct context *context)
{
	const struct outcome outcome = outcome_of(context);

	sitting_close(context);
	if (outcome_is_contest(&outcome) && !context->hours.tariff.closed)
		screen_show(context, SCREEN_REMATCH);
}

static void
rematch_enter(struct context *context, void *state)
{
	struct rematch *rematch = state;
	const struct game *game = context->sitting.game;

	*rematch = (struct rematch){
		.entry = { .name = game->name,
			   .title = game->title,
			   .ramp = game->ramp,
			   .game = game },
		.outcome = outcome_of(context),
		.ticks_left = OFFER_TICKS,
	};
	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		rematch->players[seat] = context->sitting.seats[seat].player;
}

static bool
is_ready(const struct context *context, int32_t player)
{
	return context->sitting.active &&
	       sitting_seat_of(&context->sitting, player) != SITTING_NOBODY;
}

static void
accept_for(struct context *context, struct rematch *rematch, int32_t player)
{
	if (is_ready(context, player))
		return;
	if (context->sitting.active)
		sitting_buy_in(context, player);
	else
		context_sound(context, sitting_open(context, &rematch->entry, player)
					       ? CABINET_SOUND_START
					       : CABINET_SOUND_DENIED);
}

/* The first of the last game's players who has yet to accept, or SITTING_NOBODY. */
static int32_t
first_awaited(const struct context *context, const struct rematch *rematch)
{
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const int32_t player = rematch->players[seat];

		if (player != SITTING_NOBODY && !is_ready(context, player))
			return player;
	}
	return SITTING_NOBODY;
}

static struct rect
window_of(const struct context *context)
{
	return ui_centred(context->safe, 232, 150);
}

static void
rematch_tick(struct context *context, void *state)
{
	struct rematch *rematch = state;
	const struct panel *panel = &context->panel;
	const bool listening = context->screen_ticks > DEAF_TICKS && !context->hours.tariff.closed;
	const bool on_window = panel_tapped(panel, window_of(context));

	context->output.audio.tune = &cabinet_scores_tune;
	rematch->ticks_left = context->coin_arrived ? OFFER_TICKS : rematch->ticks_left - 1;
	for (int32_t player = 0; listening && player < CONTROL_SEATS; player++) {
		if (panel_pressed(panel, player, CONTROL_START))
			accept_for(context, rematch, player);
	}
	if (listening && on_window && first_awaited(context, rematch) != SITTING_NOBODY)
		accept_for(context, rematch, first_awaited(context, rematch));

	const bool declined =
		listening && (panel->menu.cancel || (panel->menu.tapped && !on_window));

	if (rematch->ticks_left <= 0 || declined ||
	    first_awaited(context, rematch) == SITTING_NOBODY)
		screen_show(context, context->sitting.active ? SCREEN_HOWTO : SCREEN_SELECTOR);
}

static void
draw_player(const struct context *context, const struct rematch *rematch, int32_t seat,
	    struct rect tile, const struct canvas *canvas)
{
	const bool ready = is_ready(context, rematch->players[seat]);

	shape_plate(canvas, tile, palette_seat_ramp(seat), ready ? 1 : 0);
	text_print(canvas, ui_middle_x(tile), tile.y + 4, STYLE(.align = ALIGN_CENTRE),
		   words("%dP"), seat + 1);
	text_draw(canvas, ui_middle_x(tile), tile.y + 15,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = tile.width - 4,
			.ramp = ready ? RAMP_STEEL : RAMP_YELLOW),
		  ready ? words("READY") : words("AGAIN?"));
}

static void
rematch_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct rematch *rematch = state;
	const struct rect window = window_of(context), inside = rect_inset(window, 10, 10);
	const int32_t x = ui_middle_x(window);
	int32_t count = 0, shown = 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++)
		count += rematch->players[seat] != SITTING_NOBODY;

	const int32_t pitch = int_min(inside.width / int_max(count, 1), 70);

	ui_backdrop(canvas, rematch->entry.ramp, context->ticks);
	ui_window(canvas, window, rematch->entry.ramp);
	outcome_draw_heading(&rematch->outcome, canvas, x, inside.y + 2, 2, inside.width);
	ui_heading(canvas, x, inside.y + 28, 3, inside.width, words("REMATCH?"));
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (rematch->players[seat] != SITTING_NOBODY)
			draw_player(context, rematch, seat,
				    RECT(x - count * pitch / 2 + shown++ * pitch + 1, inside.y + 64,
					 pitch - 2, 26),
				    canvas);
	}
	canvas_gradient(
		canvas,
		RECT(inside.x, inside.y + 96, inside.width * rematch->ticks_left / OFFER_TICKS, 3),
		palette_shade(RAMP_YELLOW, 3), palette_shade(RAMP_ORANGE, 1));
	ui_footer(context, canvas, rect_inset(window, 6, 6), rematch->entry.name);
}

const struct screen rematch_screen = {
	.name = "rematch",
	.state_size = sizeof(struct rematch),
	.enter = rematch_enter,
	.tick = rematch_tick,
	.draw = rematch_draw,
};
