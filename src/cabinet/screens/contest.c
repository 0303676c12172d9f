#include "cabinet/screens/contest.h"

#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "cabinet/screens/scores.h"
#include "cabinet/ui/ui.h"

constexpr int32_t LEADERS = 5;
constexpr int32_t ROW_HEIGHT = 12;

static const struct winner *
winner_of(const struct context *context, const struct game *game)
{
	const struct winner *winner;

	for (int32_t i = 0; (winner = store_past_winner(context->store, i)); i++) {
		if (winner->table == STORE_CONTEST && strcmp(winner->game, game->name) == 0 &&
		    strcmp(winner->period, context->settings->contest.from) == 0)
			break;
	}
	return winner;
}

/* With no game of its own, it is shown for each. */
static const struct game *
contest_game(const struct context *context, const struct game *on_show)
{
	const int32_t index = registry_find(context->settings->contest.game);

	return index >= 0 ? registry_game(index) : on_show;
}

bool
contest_is_advertised(const struct context *context, const struct game *game)
{
	const struct contest_settings *contest = &context->settings->contest;

	game = contest_game(context, game);
	return game && contest->name[0] && contest->from[0] &&
	       strcmp(contest->from, contest->to) <= 0 &&
	       (strcmp(store_today(context->store), contest->to) <= 0 || winner_of(context, game));
}

void
contest_draw(const struct context *context, const struct game *game, const struct canvas *canvas)
{
	const struct contest_settings *contest = &context->settings->contest;

	game = contest_game(context, game);

	const struct standings leaders = standings_of(context->store, game, STORE_CONTEST);
	const struct winner *winner = winner_of(context, game);
	const bool running = store_keeps_table(context->store, game->name, STORE_CONTEST);
	const int32_t rows = running ? LEADERS : winner != nullptr;
	struct rect above_footer = context->safe;

	above_footer.height -= UI_FOOTER_HEIGHT;

	const struct rect window =
		ui_centred(above_footer, 232, 80 + GAME_LOGO_HEIGHT + rows * ROW_HEIGHT);
	const int32_t x = ui_middle_x(window), width = window.width - 16,
		      top = window.y + 36 + GAME_LOGO_HEIGHT;

	ui_backdrop(canvas, RAMP_ORANGE, context->ticks);
	ui_window(canvas, window, RAMP_YELLOW);
	ui_heading(canvas, x, window.y + 10, 2, width, contest->name);
	ui_logo_draw(canvas, game, x, window.y + 32, context->ticks);
	text_draw(canvas, x, top + 2,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL, .max_width = width),
		  running  ? words("THE BEST SCORE WINS")
		  : winner ? words("THE WINNER")
			   : words("COMING SOON"));
	for (int32_t place = 0; place < rows; place++)
		scores_draw_row(context, canvas,
				RECT(x - 84, top + 16 + place * ROW_HEIGHT, 168, ROW_HEIGHT), place,
				!running                ? &winner->score
				: place < leaders.count ? &leaders.rows[place]
							: nullptr);
	text_print(canvas, x, ui_bottom(window) - 19,
		   STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = width),
		   words("From %s to %s"), contest->from, contest->to);
	ui_footer(context, canvas, context->safe, game->name);
}
