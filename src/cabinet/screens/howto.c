/* The card between paying and playing: the goal, the controls, and a moment for others to join. */
#include "cabinet/lobby/lobby.h"
#include "cabinet/ui/ui.h"
#include "base/words.h"

#define HOWTO_TICKS (SECONDS(9) / 2)
#define HINT_PITCH 24
#define DIRECTIONS (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT)

static SPRITE(hand, 13, 16,
	      "...00........"
	      "..0760......."
	      "..0760......."
	      "..0760......."
	      "..076000....."
	      "..07607600..."
	      "..0760760700."
	      "0007777777070"
	      "0707777777760"
	      "0777777777760"
	      ".077777777650"
	      ".07777777665."
	      "..077777665.."
	      "...0666655..."
	      "...0CCCBB0..."
	      "...0000000...");

static void
howto_tick(struct context *context, [[maybe_unused]] void *state)
{
	const struct panel *panel = &context->panel;
	bool done = context->screen_ticks >= HOWTO_TICKS || panel->menu.tapped;

	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		const bool start = panel_pressed(panel, player, CONTROL_START);

		if (sitting_seat_of(&context->sitting, player) == SITTING_NOBODY) {
			if (start)
				sitting_buy_in(context, player);
		} else if (panel_pressed(panel, player, CONTROL_BACK) &&
			   credits_free_play(context->credits)) {
			context_sound(context, CABINET_SOUND_BACK);
			sitting_close(context);
			return;
		} else {
			done |= start || panel_pressed(panel, player, CONTROL_A) ||
				panel_pressed(panel, player, CONTROL_B);
		}
	}
	if (done && lobby_is_wanted(context)) {
		screen_show(context, SCREEN_LOBBY);
	} else if (done) {
		sitting_start(context, &local_match);
		screen_show(context, SCREEN_PLAY);
	}
}

/* It leans through the directions that it stands for. */
static void
draw_stick(const struct canvas *canvas, int32_t x, int32_t y, uint16_t directions, uint32_t ticks)
{
	static const struct {
		uint16_t button;
		int32_t x, y;
	} ways[] = { { BUTTON_LEFT, -1, 0 },
		     { BUTTON_UP, 0, -1 },
		     { BUTTON_RIGHT, 1, 0 },
		     { BUTTON_DOWN, 0, 1 } };
	int32_t turn = (int32_t)(ticks / 24 % (uint32_t)__builtin_popcount(directions));
	struct point lean = { 0, 0 };

	shape_disc(canvas, x, y, 6, palette_grey(2));
	shape_disc(canvas, x, y, 3, COLOUR_INK);
	for (int32_t i = 0; i < COUNT_OF(ways); i++) {
		if (!(directions & ways[i].button))
			continue;
		if (turn == 0)
			lean = (struct point){ 2 * ways[i].x, 2 * ways[i].y };
		ui_arrow(canvas, x + ways[i].x * 11, y + ways[i].y * 9, ways[i].button,
			 turn-- == 0 ? RAMP_YELLOW : RAMP_STEEL);
	}
	shape_ball(canvas, x + lean.x, y + lean.y, 4, RAMP_RED);
}

static void
draw_push_button(const struct canvas *canvas, int32_t x, int32_t y, uint16_t button, uint32_t ticks)
{
	const enum ramp ramp = ui_button_ramp(button);
	const int32_t lift = ticks / 20 % 2 ? 0 : 2;
	const char name[] = { (char)('A' + __builtin_ctz(button / BUTTON_A)), '\0' };

	shape_ellipse(canvas, x, y + 2, 10, 7, palette_grey(2), OPAQUE);
	shape_ellipse(canvas, x, y + 1, 8, 6, palette_shade(ramp, 0), OPAQUE);
	shape_ellipse(canvas, x, y - lift, 8, 6, palette_shade(ramp, 3), OPAQUE);
	shape_ellipse(canvas, x, y - lift + 1, 7, 5, palette_shade(ramp, 2), OPAQUE);
	text_draw(canvas, x, y - lift - 3, STYLE(.align = ALIGN_CENTRE), name);
}

static void
draw_hint(const struct context *context, const struct canvas *canvas, struct rect row,
	  const struct game_hint *hint)
{
	const uint16_t pushed = hint->buttons & (BUTTON_A | BUTTON_B | BUTTON_C | BUTTON_D);
	const int32_t y = row.y + row.height / 2;
	int32_t x = row.x + 16;

	canvas_blend(canvas, rect_inset(row, 0, 1), palette_shade(context->sitting.game->ramp, 1),
		     50);
	if (context->panel.by_touch) {
		sprite_draw(canvas, &hand, x, y + fixed_wave(context->ticks, 40, 1),
			    LOOK(.frame = 0));
	} else if (hint->buttons & DIRECTIONS) {
		draw_stick(canvas, x, y, hint->buttons & DIRECTIONS, context->ticks);
		x += pushed ? 24 : 0;
	}
	if (pushed && !context->panel.by_touch)
		draw_push_button(canvas, x, y, pushed & (uint16_t)-pushed, context->ticks);
	text_draw(canvas, x + 19, y - 3, STYLE(.max_width = row.x + row.width - x - 21),
		  words(context->panel.by_touch ? hint->touch : hint->action));
}

static void
draw_seats(const struct context *context, const struct canvas *canvas, struct rect row)
{
	const struct sitting *sitting = &context->sitting;
	const int32_t count = sitting->game->max_players, pitch = int_min(row.width / count, 80);
	const char *invitation =
		credits_can_pay(context->credits, sitting->game->name, 1) ? "START" : "COIN";

	for (int32_t seat = 0; seat < count; seat++) {
		const struct rect rect =
			RECT(ui_middle_x(row) - count * pitch / 2 + seat * pitch + 1, row.y,
			     pitch - 2, row.height);
		const bool taken = sitting->seats[seat].player != SITTING_NOBODY;

		shape_plate(canvas, rect, taken ? palette_seat_ramp(seat) : RAMP_STEEL,
			    taken ? 1 : 0);
		text_print(canvas, ui_middle_x(rect), rect.y + 4,
			   STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
				 .ramp = taken ? RAMP_STEEL : RAMP_YELLOW),
			   "%dP %s", seat + 1,
			   taken                          ? "READY"
			   : !sitting_may_invite(context) ? "EMPTY"
			   : context->ticks / GAME_HZ % 2 ? "JOIN?"
							  : invitation);
	}
}

static bool
is_shown(const struct context *context, const struct game_hint *hint)
{
	return (context->panel.by_touch ? hint->touch : hint->action) != nullptr;
}

static void
howto_draw(const struct context *context, [[maybe_unused]] const void *state,
	   const struct canvas *canvas)
{
	const struct game *game = context->sitting.game;
	const int32_t width = int_min(context->safe.width - 4, 280);
	const struct text_style goal =
		STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = width - 20);
	const int32_t goal_height =
		text_wrap(nullptr, 0, 0, goal, words(game->goal)) * TEXT_LINE + 4;
	int32_t height = GAME_LOGO_HEIGHT + goal_height + 50;

	for (int32_t i = 0; i < COUNT_OF(game->hints); i++)
		height += is_shown(context, &game->hints[i]) ? HINT_PITCH : 0;

	const struct rect card = ui_centred(context->safe, width, height),
			  inside = rect_inset(card, 9, 8);
	int32_t y = inside.y + GAME_LOGO_HEIGHT + 4;

	ui_backdrop(canvas, game->ramp, context->ticks);
	ui_window(canvas, card, game->ramp);
	ui_logo_draw(canvas, game, ui_middle_x(card), inside.y, (uint32_t)context->screen_ticks);
	text_wrap(canvas, ui_middle_x(card), y, goal, words(game->goal));
	y += goal_height;
	for (int32_t i = 0; i < COUNT_OF(game->hints); i++) {
		if (is_shown(context, &game->hints[i])) {
			draw_hint(context, canvas, RECT(inside.x, y, inside.width, HINT_PITCH),
				  &game->hints[i]);
			y += HINT_PITCH;
		}
	}
	draw_seats(context, canvas, RECT(inside.x, y + 5, inside.width, 15));
	canvas_fill(canvas, RECT(inside.x, ui_bottom(inside) - 3, inside.width, 3),
		    palette_grey(2));
	canvas_gradient(canvas,
			RECT(inside.x, ui_bottom(inside) - 3,
			     inside.width * (HOWTO_TICKS - context->screen_ticks) / HOWTO_TICKS, 3),
			palette_shade(RAMP_YELLOW, 3), palette_shade(RAMP_ORANGE, 1));
}

const struct screen howto_screen = {
	.name = "howto",
	.tick = howto_tick,
	.draw = howto_draw,
};
