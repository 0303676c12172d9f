#include "cabinet/screens/scores.h"

#include <string.h>

#include "base/words.h"
#include "cabinet/screens/rematch.h"
#include "cabinet/standings.h"
#include "cabinet/ui/ui.h"

#define SCORES_TICKS SECONDS(6)
#define SKIPPABLE_AFTER_TICKS 4
#define TABLE_FRAME 24 /* the height of a table that is not rows */
#define TIGHTEST_ROW 9
#define POINTS_LEFT 56 /* clear of the place and the initials */

static bool
is_fresh(const struct sitting *sitting, int64_t id)
{
	for (int32_t seat = 0; sitting->active && seat < GAME_SEATS; seat++) {
		for (int32_t i = 0; i < sitting->seats[seat].score_count; i++) {
			if (sitting->seats[seat].score_ids[i] == id)
				return true;
		}
	}
	return false;
}

void
scores_draw_row(const struct context *context, const struct canvas *canvas, struct rect row,
		int32_t place, const struct score *score)
{
	static const enum ramp medals[] = { RAMP_YELLOW, RAMP_STEEL, RAMP_ORANGE };
	const enum ramp ramp = place < COUNT_OF(medals) ? medals[place] : RAMP_BLUE;
	const uint32_t faint = !score ? palette_grey(3) : score->id == 0 ? palette_grey(5) : 0;
	const int32_t y = row.y + (row.height - TEXT_HEIGHT) / 2;

	if (score && is_fresh(&context->sitting, score->id))
		canvas_blend(canvas, row, palette_shade(RAMP_PINK, 2),
			     150 + fixed_wave(context->ticks, GAME_HZ, 50));
	else if (place % 2 == 0)
		canvas_blend(canvas, row, COLOUR_WHITE, 12);
	text_print(canvas, row.x + 18, y,
		   STYLE(.align = ALIGN_RIGHT, .ramp = ramp, .colour = faint), "%d", place + 1);
	text_draw(canvas, row.x + 28, y, STYLE(.ramp = ramp, .colour = faint),
		  score && score->initials[0] ? score->initials : "---");
	text_print(canvas, row.x + row.width - 4, y,
		   STYLE(.align = ALIGN_RIGHT, .ramp = ramp, .colour = faint,
			 .max_width = row.width - POINTS_LEFT - 4),
		   "%lld", score ? (long long)score->points : 0);
}

static void
draw_table(const struct context *context, const struct game *game, const char *heading,
	   const struct standings *standings, struct rect rect, int32_t ticks,
	   const struct canvas *canvas)
{
	const int32_t pitch = (rect.height - TABLE_FRAME) / STORE_PLACES;

	ui_window(canvas, rect, game->ramp);
	text_draw(canvas, ui_middle_x(rect), rect.y + 8,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL), heading);
	for (int32_t place = 0; place < STORE_PLACES && place * 2 <= ticks; place++)
		scores_draw_row(
			context, canvas,
			RECT(rect.x + 5, rect.y + 18 + place * pitch, rect.width - 10, pitch),
			place, place < standings->count ? &standings->rows[place] : nullptr);
}

struct standings
scores_of_old_rules(const struct context *context, const struct game *game)
{
	struct standings standings = {};
	struct old_table old;

	for (int32_t i = 0; store_old_table(context->store, i, &old); i++) {
		if (old.table != STORE_ALL_TIME || strcmp(old.game, game->name) != 0 ||
		    old.scores[0].id < standings.rows[0].id)
			continue;
		memcpy(standings.rows, old.scores, sizeof(standings.rows));
		standings.count = old.count;
	}
	return standings;
}

static const char *const headings[STORE_TABLES] = { WORDS("ALL TIME"), WORDS("TODAY"),
						    WORDS("THIS WEEK"), WORDS("THIS MONTH"),
						    WORDS("CONTEST") };

static const char *
heading_of(const struct context *context, enum store_table table)
{
	if (!store_uses_assisted_tables(context->store))
		return words(headings[table]);
	return table == STORE_TODAY ? words("ASSISTED TODAY") : words("ASSISTED");
}

static enum store_table
kept_or_today(const struct context *context, const struct game *game, enum store_table table)
{
	return store_keeps_table(context->store, game->name, table) ? table : STORE_TODAY;
}

void
scores_draw_tables(const struct context *context, const struct game *game, enum score_pair pair,
		   int32_t ticks, const struct canvas *canvas)
{
	const struct rect safe = context->safe;
	const bool stacked = safe.height > safe.width;
	const int32_t rows = stacked ? 2 : 1, trim = GAME_LOGO_HEIGHT + 6 + UI_FOOTER_HEIGHT;
	const int32_t pitch =
		int_clamp(((safe.height - trim) / rows - TABLE_FRAME - 2) / STORE_PLACES,
			  TIGHTEST_ROW - 1, 15);
	const int32_t height = TABLE_FRAME + pitch * STORE_PLACES,
		      width = int_min(stacked ? safe.width : safe.width / 2 - 4, 184);
	const int32_t top = safe.y + int_max(safe.height - trim - rows * (height + 2), 0) / 2 + 2,
		      x = ui_middle_x(safe);
	const int32_t y = top + GAME_LOGO_HEIGHT + 3;
	const bool old_rules = pair == SCORES_OLD_RULES;
	const enum store_table first =
		pair == SCORES_PERIODS ? kept_or_today(context, game, STORE_MONTH) : STORE_ALL_TIME;
	const enum store_table second =
		kept_or_today(context, game, pair == SCORES_PERIODS ? STORE_WEEK : STORE_CONTEST);
	const struct standings ever = standings_of(context->store, game, first);
	const struct standings other = old_rules ? scores_of_old_rules(context, game)
						 : standings_of(context->store, game, second);

	ui_backdrop(canvas, game->ramp, context->ticks);
	ui_logo_draw(canvas, game, x, top, (uint32_t)ticks);
	draw_table(context, game, heading_of(context, first), &ever,
		   RECT(stacked ? x - width / 2 : x - width - 2, y, width, height), ticks, canvas);
	draw_table(
		context, game, old_rules ? words("OLD RULES") : heading_of(context, second), &other,
		RECT(stacked ? x - width / 2 : x + 2, stacked ? y + height + 2 : y, width, height),
		ticks, canvas);
	ui_footer(context, canvas, safe, game->name);
}

static void
scores_tick(struct context *context, [[maybe_unused]] void *state)
{
	const struct menu_input *menu = &context->panel.menu;

	context->output.audio.tune = &cabinet_scores_tune;
	if (context->screen_ticks >=
	    (menu->any_button || menu->tapped ? SKIPPABLE_AFTER_TICKS : SCORES_TICKS))
		rematch_offer(context);
}

static void
scores_draw(const struct context *context, [[maybe_unused]] const void *state,
	    const struct canvas *canvas)
{
	scores_draw_tables(context, context->sitting.game, SCORES_USUAL, context->screen_ticks,
			   canvas);
}

const struct screen scores_screen = {
	.name = "scores",
	.tick = scores_tick,
	.draw = scores_draw,
};
