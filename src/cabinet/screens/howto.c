/* The card between paying and playing: the goal, the controls, and a moment for others to join. */
#include "cabinet/lobby/lobby.h"
#include "base/words.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/standings.h"
#include "cabinet/ui/coaching.h"
#include "cabinet/ui/ui.h"
#include "play/course.h"

#define REHEARSAL_TICKS 48
#define HOWTO_TICKS (SECONDS(9) / 2)
#define HINT_PITCH COACHING_ROW_HEIGHT

/* The match is only for its rehearsal; the real one starts once the players are known. */
static void
howto_enter(struct context *context, void *)
{
	struct sitting *sitting = &context->sitting;
	const struct game_setup setup = context_game_setup(context, sitting->game, 1);

	match_start(&sitting->match, sitting->game, &setup, BOT_NOVICE);
}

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

static void
draw_hint(const struct context *context, const struct canvas *canvas, struct rect row,
	  const struct game_hint *hint)
{
	const bool by_touch = context->panel.by_touch;

	canvas_blend(canvas, rect_inset(row, 0, 1), palette_shade(context->sitting.game->ramp, 1),
		     50);
	coaching_draw_line(canvas, row, by_touch ? 0 : hint->buttons,
			   words(by_touch ? hint->touch : hint->action), context->ticks);
}

static void
draw_course(const struct context *context, const struct canvas *canvas, struct rect row)
{
	const struct game *game = context->sitting.game;
	const struct game_setup setup = context_game_setup(context, game, 1);
	const struct stored_ghost *ghost =
		store_ghost(context->store, game->name, course_id(game, &setup));
	const struct score leader = standings_of(context->store, game, STORE_TODAY).rows[0];
	const struct text_style style = STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
					      .ramp = RAMP_TEAL, .max_width = row.width);

	if (assist_changes_play(&context->settings->access))
		text_draw(canvas, ui_middle_x(row), row.y, style,
			  words("Assisted play has its own scores"));
	else if (ghost)
		text_print(canvas, ui_middle_x(row), row.y, style,
			   words("Today's course: race the ghost that scored %u"),
			   (uint32_t)ghost->points);
	else if (leader.id != 0)
		text_print(canvas, ui_middle_x(row), row.y, style,
			   words("Today's course: the best so far is %u"), (uint32_t)leader.points);
	else
		text_draw(canvas, ui_middle_x(row), row.y, style, words("A new course every day"));
}

/* Up to the last that is taken. */
static int32_t
seats_taken(const struct sitting *sitting)
{
	int32_t count = GAME_SEATS;

	while (count > 1 && sitting->seats[count - 1].player == SITTING_NOBODY)
		count--;
	return count;
}

static void
draw_seats(const struct context *context, const struct canvas *canvas, struct rect row)
{
	const struct sitting *sitting = &context->sitting;
	const int32_t count = context->panel.by_touch ? seats_taken(sitting) : sitting->terms.seats;
	const int32_t pitch = int_min(row.width / count, 80);
	const char *invitation = credits_can_pay(context->credits, sitting->game->name, 1)
					 ? words("START")
					 : words("COIN");

	for (int32_t seat = 0; seat < count; seat++) {
		const struct rect rect =
			RECT(ui_middle_x(row) - count * pitch / 2 + seat * pitch + 1, row.y,
			     pitch - 2, row.height);
		const bool taken = sitting->seats[seat].player != SITTING_NOBODY;

		shape_plate(canvas, rect, taken ? palette_seat_ramp(seat) : RAMP_STEEL,
			    taken ? 1 : 0);
		text_print(canvas, ui_middle_x(rect), rect.y + 4,
			   STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
				 .ramp = taken ? RAMP_STEEL : RAMP_YELLOW,
				 .max_width = rect.width - 2),
			   words("%dP %s"), seat + 1,
			   taken                          ? words("READY")
			   : !sitting_may_invite(context) ? words("EMPTY")
			   : context->ticks / GAME_HZ % 2 ? words("JOIN?")
							  : invitation);
	}
}

static struct game_hint
hint_at(const struct context *context, int32_t index)
{
	if (!context->settings->access.one_switch || context->panel.by_touch)
		return context->sitting.game->hints[index];
	return index == 0 ? one_switch_hint(context->sitting.game) : (struct game_hint){};
}

static bool
is_shown(const struct context *context, struct game_hint hint)
{
	return (context->panel.by_touch ? hint.touch : hint.action) != nullptr;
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
	int32_t height = GAME_LOGO_HEIGHT + goal_height + 50 + TEXT_LINE;

	for (int32_t i = 0; i < COUNT_OF(game->hints); i++)
		height += is_shown(context, hint_at(context, i)) ? HINT_PITCH : 0;

	const struct rect card = ui_centred(context->safe, width, height),
			  inside = rect_inset(card, 9, 8);
	int32_t y = inside.y + GAME_LOGO_HEIGHT + 4;

	/* The selector's demo may have shown another stage, so the first is painted behind the
	 * card. */
	if (context->screen_ticks < REHEARSAL_TICKS)
		match_rehearse(&context->sitting.match, canvas);
	ui_backdrop(canvas, game->ramp, context->ticks);
	ui_window(canvas, card, game->ramp);
	ui_logo_draw(canvas, game, ui_middle_x(card), inside.y, (uint32_t)context->screen_ticks);
	text_wrap(canvas, ui_middle_x(card), y, goal, words(game->goal));
	y += goal_height;
	for (int32_t i = 0; i < COUNT_OF(game->hints); i++) {
		const struct game_hint hint = hint_at(context, i);

		if (is_shown(context, hint)) {
			draw_hint(context, canvas, RECT(inside.x, y, inside.width, HINT_PITCH),
				  &hint);
			y += HINT_PITCH;
		}
	}
	draw_course(context, canvas, RECT(inside.x, y + 4, inside.width, TEXT_LINE));
	draw_seats(context, canvas, RECT(inside.x, y + 5 + TEXT_LINE, inside.width, 15));
	canvas_fill(canvas, RECT(inside.x, ui_bottom(inside) - 3, inside.width, 3),
		    palette_grey(2));
	canvas_gradient(canvas,
			RECT(inside.x, ui_bottom(inside) - 3,
			     inside.width * (HOWTO_TICKS - context->screen_ticks) / HOWTO_TICKS, 3),
			palette_shade(RAMP_YELLOW, 3), palette_shade(RAMP_ORANGE, 1));
}

const struct screen howto_screen = {
	.name = "howto",
	.enter = howto_enter,
	.tick = howto_tick,
	.draw = howto_draw,
};
