/* Times and medals. */
#include "games/maze/view.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#include <stdio.h>

#define CARD RECT(24, 112, GAME_FIELD - 48, 88)
#define DROP_TICKS 14
#define COLUMN 64

struct time_text {
	char letters[16];
};

static struct time_text
time_text(int32_t ticks)
{
	struct time_text text;

	snprintf(text.letters, sizeof(text.letters), "%d.%02d", ticks / GAME_HZ,
		 ticks % GAME_HZ * 100 / GAME_HZ);
	return text;
}

static void
draw_card(const struct canvas *canvas, struct rect card)
{
	canvas_darken(canvas, card, 2);
	shape_frame(canvas, card, palette_shade(RAMP_TEAL, 2));
}

static int32_t
row_y(int32_t row)
{
	return CARD.y + 31 + row * (TEXT_LINE + 1);
}

static void
draw_row(const struct canvas *canvas, int32_t row, enum ramp ramp, const char *label, int32_t ticks)
{
	const int32_t y = row_y(row);

	text_draw(canvas, CARD.x + COLUMN, y, STYLE(.ramp = ramp, .max_width = 70), label);
	text_draw(canvas, CARD.x + CARD.width - 8, y, STYLE(.ramp = ramp, .align = ALIGN_RIGHT),
		  time_text(ticks).letters);
}

/* The leader's time is known once the ghost has been through the same portal. */
static int32_t
leaders_time(const struct maze_view *view)
{
	const struct maze_state *ghost = view->ghost;
	const int32_t level = view->state->core.level;

	if (!ghost || ghost->core.level < level ||
	    (ghost->core.level == level && ghost->phase != MAZE_WARPING))
		return 0;
	return ghost->times[maze_time_slot(level)];
}

static void
draw_best_time(const struct maze_view *view, int32_t row)
{
	const int32_t best = view->setup->best_time;

	if (view->state->level_ticks < best)
		text_draw(view->canvas, CARD.x + COLUMN, row_y(row),
			  STYLE(.ramp = RAMP_PINK, .max_width = CARD.width - COLUMN - 4),
			  words("NEW RECORD!"));
	else if (best)
		draw_row(view->canvas, row, RAMP_PINK, words("BEST"), best);
}

void
maze_draw_result(const struct maze_view *view)
{
	static const char *const names[MEDAL_KINDS] = { [MEDAL_BRONZE] = WORDS("BRONZE"),
							[MEDAL_SILVER] = WORDS("SILVER"),
							[MEDAL_GOLD] = WORDS("GOLD") };
	const int32_t ticks = view->state->level_ticks,
		      early = MAZE_MEDAL_TICKS - view->state->phase_ticks;
	const enum maze_medal won = maze_medal_for(view->level, ticks);
	const struct canvas inside = canvas_clipped(view->canvas, rect_inset(CARD, 1, 1));

	draw_card(view->canvas, CARD);
	title_draw(view->canvas, CARD.x + COLUMN, CARD.y + 8,
		   TITLE(.scale = 2, .top = RAMP_TEAL, .bottom = RAMP_BLUE, .side = RAMP_PURPLE,
			 .depth = 2),
		   time_text(ticks).letters);
	for (enum maze_medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
		draw_row(view->canvas, MEDAL_GOLD - (int32_t)medal, maze_medal_ramp(medal),
			 words(names[medal]), maze_medal_ticks(view->level, medal));
	draw_best_time(view, 3);
	if (leaders_time(view))
		draw_row(view->canvas, 4, RAMP_TEAL, words("LEADER"), leaders_time(view));
	else if (view->ghost)
		text_draw(view->canvas, CARD.x + COLUMN, row_y(4),
			  STYLE(.font = FONT_THIN, .ramp = RAMP_TEAL,
				.max_width = CARD.width - COLUMN - 4),
			  words("Ahead of the leader!"));
	shape_ring(view->canvas, CARD.x + COLUMN / 2, CARD.y + 42, 16, 1, palette_grey(2), OPAQUE);
	if (won && early < DROP_TICKS)
		picture_draw(&inside, &maze_medal, won, CARD.x + COLUMN / 2,
			     CARD.y + 36 - (early > 0 ? early * early / 3 : 0));
}

void
maze_draw_medals(const struct maze_view *view)
{
	for (int32_t medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
		const int32_t place = MEDAL_GOLD - medal, x = GAME_FIELD / 2 + (place - 1) * COLUMN;

		if (view->state->phase_ticks < SECONDS(3 + place))
			return;
		picture_draw(view->canvas, &maze_medal, medal, x, 180);
		text_print(view->canvas, x, 210,
			   STYLE(.align = ALIGN_CENTRE, .ramp = maze_medal_ramp(medal),
				 .outline = true),
			   "x%d", view->state->medals[medal]);
	}
}
