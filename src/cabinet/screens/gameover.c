#include "base/words.h"
#include "cabinet/access/cocktail.h"
#include "cabinet/screen.h"
#include "cabinet/screens/outcome.h"
#include "cabinet/standings.h"
#include "cabinet/ui/ui.h"

#define GAMEOVER_TICKS SECONDS(6)
#define SKIPPABLE_AFTER_TICKS SECONDS(2)
#define DROP_TICKS 16
#define GRADE_TICKS 36 /* when the grades are stamped */
#define HEADING_HEIGHT 36
#define ROW_HEIGHT 23

static void
gameover_enter(struct context *context, [[maybe_unused]] void *state)
{
	sitting_end(context);
	context_sound(context, outcome_of(context).winners ? CABINET_SOUND_HIGH_SCORE
							   : CABINET_SOUND_GAME_OVER);
}

static void
gameover_tick(struct context *context, [[maybe_unused]] void *state)
{
	const struct menu_input *menu = &context->panel.menu;
	const struct sitting *sitting = &context->sitting;
	const int32_t wait = menu->confirm || menu->tapped || sitting->unattended
				     ? SKIPPABLE_AFTER_TICKS
				     : GAMEOVER_TICKS;

	sitting_tick(context);
	if (context->screen_ticks == GRADE_TICKS)
		context_sound(context, CABINET_SOUND_CHOOSE);
	if (context->screen_ticks < wait || !store_reached(context->store, sitting->scores_ticket))
		return;
	if (sitting->unattended)
		sitting_close(context);
	else
		screen_show(context, SCREEN_INITIALS);
}

/* The grade, and a bar that runs from its mark towards the next. */
static void
draw_grade(const struct game *game, uint32_t points, struct rect row, const struct canvas *canvas)
{
	static const enum ramp ramps[GAME_MARKS + 1] = { RAMP_STEEL, RAMP_BLUE, RAMP_TEAL,
							 RAMP_GREEN, RAMP_PINK, RAMP_YELLOW };
	const int32_t grade = standings_grade(game, points);
	const struct rect bar = RECT(row.x + 96, row.y + 12, row.width - 122, 4);
	const struct text_style style = STYLE(.font = FONT_THIN, .max_width = bar.width + 2);
	const uint32_t from = grade > 0 ? game->marks[grade - 1] : 0;
	int64_t filled = bar.width;

	if (grade == GAME_MARKS) {
		text_draw(canvas, bar.x, row.y + 2, style, words("The top grade!"));
	} else {
		filled = filled * (points - from) / (game->marks[grade] - from);
		text_print(canvas, bar.x, row.y + 2, style, words("%u more for %s"),
			   game->marks[grade] - points, standings_grade_name(grade + 1));
	}
	canvas_fill(canvas, bar, palette_grey(2));
	canvas_gradient(canvas, RECT(bar.x, bar.y, (int32_t)filled, bar.height),
			palette_shade(ramps[grade], 4), palette_shade(ramps[grade], 2));
	title_draw(canvas, row.x + row.width - 12, row.y + 1,
		   TITLE(.scale = 2, .align = ALIGN_CENTRE, .top = ramps[grade],
			 .bottom = ramps[grade], .side = ramps[grade], .depth = 2, .slant = 1),
		   standings_grade_name(grade));
}

static void
draw_result(const struct context *context, const struct outcome *outcome, int32_t seat,
	    struct rect row, const struct canvas *canvas)
{
	const enum ramp ramp = palette_seat_ramp(seat);

	canvas_blend(canvas, row, palette_shade(ramp, 1), outcome->winners >> seat & 1 ? 150 : 50);
	text_print(canvas, row.x + 4, row.y + 7, STYLE(.ramp = ramp), words("%dP"), seat + 1);
	text_print(canvas, row.x + 86, row.y + 7, STYLE(.align = ALIGN_RIGHT), "%u",
		   outcome->points[seat]);
	if (context->screen_ticks >= GRADE_TICKS && context->sitting.game->marks[0] > 0)
		draw_grade(context->sitting.game, outcome->points[seat], row, canvas);
}

static void
gameover_draw(const struct context *context, [[maybe_unused]] const void *state,
	      const struct canvas *canvas)
{
	const struct outcome outcome = outcome_of(context);
	const int32_t to_fall = int_max(DROP_TICKS - context->screen_ticks, 0),
		      x = ui_middle_x(context->bounds),
		      width = int_min(context->safe.width - 4, 232);
	const int32_t height = HEADING_HEIGHT + 4 + __builtin_popcount(outcome.rivals) * ROW_HEIGHT;
	/* Below the middle, clear of a game's own closing banner. */
	const struct rect band =
		RECT(0, int_min(context->bounds.height / 2 - 10, ui_bottom(context->safe) - height),
		     context->bounds.width, height);
	const enum ramp edge = outcome.winners ? RAMP_YELLOW : RAMP_RED;
	struct rect row = RECT(x - width / 2, band.y + HEADING_HEIGHT + 1, width, ROW_HEIGHT - 2);

	sitting_draw(context, canvas);
	canvas_darken(canvas, band, 2);
	canvas_fill(canvas, RECT(0, band.y - 1, band.width, 1), palette_shade(edge, 2));
	canvas_fill(canvas, RECT(0, ui_bottom(band), band.width, 1), palette_shade(edge, 1));
	outcome_draw_heading(&outcome, canvas, x, band.y + 7 - to_fall * to_fall / 2, 3,
			     context->safe.width);
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		if (!(outcome.rivals >> seat & 1))
			continue;
		if (cocktail_opposite_seats(context) >> seat & 1) {
			draw_result(context, &outcome, seat, cocktail_turn_rows(canvas, row),
				    canvas);
			cocktail_turn_rows(canvas, row);
		} else {
			draw_result(context, &outcome, seat, row, canvas);
		}
		row.y += ROW_HEIGHT;
	}
}

const struct screen gameover_screen = {
	.name = "gameover",
	.enter = gameover_enter,
	.tick = gameover_tick,
	.draw = gameover_draw,
};
