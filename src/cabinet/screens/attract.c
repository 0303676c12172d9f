/* While nobody plays: the title, then each game's demo and scores, and the operator's message. */
#include "base/random.h"
#include "base/words.h"
#include "cabinet/playable/core_preview.h"
#include "cabinet/screens/contest.h"
#include "cabinet/screens/scores.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/core_picture.h"
#include "cabinet/ui/hud.h"
#include "cabinet/ui/ui.h"

#define PARADE_PITCH (GAME_LOGO_WIDTH + 16)
#define FADE_TICKS 12

enum attract_page {
	PAGE_TITLE,
	PAGE_CARD, /* names the game, so that nothing need cover its demo */
	PAGE_DEMO,
	PAGE_SCORES,
	PAGE_PERIODS,
	PAGE_OLD_SCORES,
	PAGE_CONTEST,
	PAGE_PICTURE,
	PAGE_MESSAGE,
	PAGE_COUNT,
};

static const int32_t page_ticks[PAGE_COUNT] = {
	[PAGE_TITLE] = SECONDS(4),   [PAGE_CARD] = SECONDS(3),       [PAGE_DEMO] = SECONDS(20),
	[PAGE_SCORES] = SECONDS(6),  [PAGE_OLD_SCORES] = SECONDS(4), [PAGE_MESSAGE] = SECONDS(6),
	[PAGE_PERIODS] = SECONDS(6), [PAGE_CONTEST] = SECONDS(7),    [PAGE_PICTURE] = SECONDS(7),
};

struct attract {
	enum attract_page page;
	int32_t ticks;
	int32_t offset; /* of the game on show, from the selected entry */
	uint32_t pick;  /* which of a folder's games */
};

static const struct game *
game_on_show(const struct context *context, const struct attract *attract)
{
	return catalogue_entry(&context->catalogue, attract->offset).game;
}

static struct catalogue_entry
card_on_show(const struct context *context, const struct attract *attract)
{
	return catalogue_pick(&context->catalogue, attract->offset, attract->pick);
}

static bool
has_core_demo(const struct context *context, const struct attract *attract)
{
	const struct catalogue_entry card = card_on_show(context, attract);

	return core_is_behind(&card) && card.kind != ENTRY_FOLDER;
}

static bool
has_page(const struct context *context, const struct attract *attract)
{
	const struct game *game = game_on_show(context, attract);

	switch (attract->page) {
	case PAGE_CARD:
		return game != nullptr;
	case PAGE_DEMO:
		return game ||
		       (has_core_demo(context, attract) && !core_preview_has_stopped(context));
	case PAGE_SCORES:
		return game && standings_best(context->store, game) > 0;
	case PAGE_OLD_SCORES:
		return game && scores_of_old_rules(context, game).count > 0;
	case PAGE_PERIODS:
		return game &&
		       (context->settings->contest.weekly || context->settings->contest.monthly);
	case PAGE_CONTEST:
		return contest_is_advertised(context, game);
	case PAGE_PICTURE:
		return context->venue->picture.pixels != nullptr;
	case PAGE_MESSAGE:
		return context->settings->cabinet.message[0] != '\0';
	default:
		return true;
	}
}

/* A launched program has no demo or scores, so it is passed over. */
static void
find_game(const struct context *context, struct attract *attract, int32_t from)
{
	attract->pick = random_seeded(context->random + context->ticks);
	for (int32_t i = 0; i < context->catalogue.count; i++) {
		attract->offset = (from + i) % context->catalogue.count;
		if (game_on_show(context, attract) || has_core_demo(context, attract))
			return;
	}
}

static void
order_picture(struct context *context)
{
	context->venue->wants_picture = true;
	context->venue->width = context->safe.width;
	context->venue->height = context->safe.height;
}

static void
turn_page(struct context *context, struct attract *attract)
{
	attract->ticks = 0;
	context->demo.game = nullptr;
	do {
		attract->page = (attract->page + 1) % PAGE_COUNT;
		if (attract->page == PAGE_TITLE)
			find_game(context, attract, attract->offset + 1);
	} while (!has_page(context, attract));
	if (attract->page == PAGE_TITLE)
		order_picture(context);
}

static void
attract_enter(struct context *context, void *state)
{
	struct attract *attract = state;

	*attract = (struct attract){ .page = PAGE_TITLE };
	catalogue_move(&context->catalogue, 0);
	find_game(context, attract, 0);
	order_picture(context);
}

static void
run_demo(struct context *context, const struct attract *attract)
{
	const struct catalogue_entry card = card_on_show(context, attract);

	if (card.game) {
		context_run_demo(context, card.game, true);
		return;
	}
	context->output.audio.tune = nullptr;
	core_preview_run(context, &card, CORE_PREVIEW_DEMO);
}

static void
attract_tick(struct context *context, void *state)
{
	struct attract *attract = state;

	if (context->idle_ticks == 0) {
		/* Whoever was drawn in by a demo finds that game selected. */
		if (attract->page == PAGE_CARD || attract->page == PAGE_DEMO)
			catalogue_move(&context->catalogue, attract->offset);
		selector_wake(context);
		return;
	}
	if (++attract->ticks >= page_ticks[attract->page] || !has_page(context, attract))
		turn_page(context, attract);
	context->output.audio.volume = (uint8_t)(context->output.audio.volume *
						 context->settings->audio.attract_volume / 100);
	context->output.audio.tune = &cabinet_selector_tune;
	if (attract->page == PAGE_DEMO)
		run_demo(context, attract);
}

static void
draw_sun(const struct canvas *canvas, int32_t x, int32_t y, uint32_t ticks)
{
	enum {
		RADIUS = 56
	};

	for (int32_t row = -RADIUS; row <= RADIUS; row++) {
		const int32_t half = int_sqrt(RADIUS * RADIUS + RADIUS - row * row);
		const bool slit =
			row > 0 && int_wrap(row - (int32_t)(ticks / 6 % 9), 9) < 1 + row / 14;

		if (!slit)
			canvas_fill(canvas, RECT(x - half, y + row, 2 * half + 1, 1),
				    colour_mix(palette_shade(RAMP_YELLOW, 2),
					       palette_shade(RAMP_PINK, 1),
					       (row + RADIUS) * OPAQUE / (2 * RADIUS)));
	}
}

static void
draw_title(const struct context *context, const struct canvas *canvas)
{
	const struct rect bounds = context->bounds;
	const int32_t middle = bounds.height * 3 / 8 - 16,
		      scroll = (int32_t)(context->ticks %
					 (uint32_t)(PARADE_PITCH * context->catalogue.count));
	const int32_t parade_top =
		int_min(bounds.height * 3 / 4 - 14,
			ui_bottom(context->safe) - UI_FOOTER_HEIGHT - GAME_LOGO_HEIGHT);

	ui_backdrop(canvas, RAMP_PURPLE, context->ticks);
	draw_sun(canvas, ui_middle_x(bounds), middle - 6, context->ticks);
	ui_marquee(context, canvas,
		   RECT(context->safe.x, middle - 20 + fixed_wave(context->ticks, 150, 2),
			context->safe.width, 40));
	for (int32_t i = 0; (i - 1) * PARADE_PITCH < bounds.width; i++) {
		const struct catalogue_entry entry =
			catalogue_entry(&context->catalogue, scroll / PARADE_PITCH + i);
		const struct rect place = RECT(i * PARADE_PITCH - scroll % PARADE_PITCH, parade_top,
					       GAME_LOGO_WIDTH, GAME_LOGO_HEIGHT);

		if (entry.game)
			canvas_stamp(canvas, ui_logo(entry.game), place.x, place.y);
		else
			program_art_title(canvas, place, entry.title, entry.ramp);
	}
}

static void
draw_card(const struct context *context, const struct game *game, int32_t ticks,
	  const struct canvas *canvas)
{
	const int32_t width = int_min(context->safe.width - 4, 260);
	const struct text_style style =
		STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = width - 24);
	const int32_t lines = text_wrap(nullptr, 0, 0, style, words(game->goal));
	const struct rect card =
		ui_centred(context->safe, width, GAME_LOGO_HEIGHT + lines * TEXT_LINE + 28);

	ui_backdrop(canvas, game->ramp, context->ticks);
	ui_window(canvas, card, game->ramp);
	ui_logo_draw(canvas, game, ui_middle_x(card), card.y + 10, (uint32_t)ticks);
	text_wrap(canvas, ui_middle_x(card), card.y + GAME_LOGO_HEIGHT + 18, style,
		  words(game->goal));
	ui_footer(context, canvas, context->safe, game->name);
}

static void
draw_demo(const struct context *context, const struct canvas *canvas)
{
	const struct match *demo = &context->demo;
	const bool can_pay = credits_can_pay(context->credits, demo->game->name, 1);

	ghosts_draw_demo(context, canvas);
	hud_draw(&(struct hud){ .safe = context->safe,
				.best = standings_best(context->store, demo->game),
				.demo = true,
				.can_pay = can_pay,
				.mute = can_pay ? context->panel.by_touch ||
							  context->settings->access.one_switch
						: !context_takes_coins(context) },
		 demo, canvas);
}

static void
draw_message(const struct context *context, const struct canvas *canvas)
{
	const char *message = context->settings->cabinet.message;
	const int32_t width = int_min(context->safe.width - 4, 300);
	const struct text_style style = STYLE(.align = ALIGN_CENTRE, .max_width = width - 24);
	const struct rect window = ui_centred(
		context->safe, width, text_wrap(nullptr, 0, 0, style, message) * TEXT_LINE + 60);

	ui_backdrop(canvas, RAMP_BLUE, context->ticks);
	ui_window(canvas, window, RAMP_BLUE);
	ui_marquee(context, canvas, RECT(window.x + 8, window.y + 10, window.width - 16, 28));
	text_wrap(canvas, ui_middle_x(window), window.y + 46, style, message);
}

/* On a plain band, since the game's picture may be any colour. */
static void
draw_core_footer(const struct context *context, const struct canvas *canvas, struct rect area,
		 const char *name)
{
	const int32_t top = ui_bottom(area) - UI_FOOTER_HEIGHT;

	canvas_fill(canvas, RECT(0, top, canvas->bounds.width, canvas->bounds.height - top), 0);
	ui_footer(context, canvas, area, name);
}

/* The game at its own size, which keeps it sharp. The blind needs the canvas. */
static bool
attract_picture(const struct context *context, const void *state, struct picture_view *picture)
{
	const struct attract *attract = state;
	const struct picture_view *game = core_preview_picture(context);

	if (attract->page != PAGE_DEMO || !game ||
	    attract->ticks < MATCH_REHEARSAL_TICKS + FADE_TICKS ||
	    attract->ticks > page_ticks[PAGE_DEMO] - FADE_TICKS)
		return false;
	*picture = *game;
	core_picture_detach(picture);

	const int32_t margin = context->safe.y;
	const struct canvas strip = core_picture_strip(picture, UI_FOOTER_HEIGHT + margin);

	draw_core_footer(context, &strip,
			 RECT(margin, 0, strip.bounds.width - 2 * margin, UI_FOOTER_HEIGHT),
			 card_on_show(context, attract).name);
	core_picture_stamp(picture, &strip, true);
	return true;
}

static void
draw_core_demo(const struct context *context, struct catalogue_entry card,
	       const struct canvas *canvas)
{
	const struct picture_view *picture = core_preview_picture(context);

	if (picture)
		core_picture_draw(canvas, picture, context->bounds);
	else
		program_art_placeholder(canvas, context->bounds, card.title, card.ramp, false,
					context->ticks);
	draw_core_footer(context, canvas, context->safe, card.name);
}

static void
draw_picture(const struct context *context, const char *name, const struct canvas *canvas)
{
	const struct canvas *picture = &context->venue->picture;
	const struct rect place =
		ui_centred(context->safe, picture->bounds.width, picture->bounds.height);

	ui_backdrop(canvas, RAMP_BLUE, context->ticks);
	if (picture->pixels)
		canvas_stamp(canvas, picture, place.x, place.y);
	ui_footer(context, canvas, context->safe, name);
}

static void
attract_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct attract *attract = state;
	const struct catalogue_entry entry = catalogue_entry(&context->catalogue, attract->offset);
	const bool has_demo = attract->page == PAGE_DEMO && context->demo.game;
	/* The blind stays shut while a demo's pictures are painted. */
	const int32_t shown_ticks =
		(has_demo ? (int32_t)context->demo.state.core.ticks - 1 : attract->ticks) -
		(attract->page == PAGE_DEMO ? MATCH_REHEARSAL_TICKS : 0);
	const int32_t to_edge =
		int_clamp(shown_ticks, 0, page_ticks[attract->page] - attract->ticks);

	if (has_demo && !match_is_rehearsed(&context->demo)) {
		match_rehearse(&context->demo, canvas);
	} else if (attract->page >= PAGE_SCORES && attract->page <= PAGE_OLD_SCORES && entry.game) {
		scores_draw_tables(context, entry.game,
				   attract->page == PAGE_SCORES    ? SCORES_USUAL
				   : attract->page == PAGE_PERIODS ? SCORES_PERIODS
								   : SCORES_OLD_RULES,
				   attract->ticks, canvas);
	} else if (attract->page == PAGE_CONTEST && contest_is_advertised(context, entry.game)) {
		contest_draw(context, entry.game, canvas);
	} else if (attract->page == PAGE_PICTURE) {
		draw_picture(context, entry.name, canvas);
	} else if (has_demo) {
		draw_demo(context, canvas);
	} else if (attract->page == PAGE_DEMO) {
		draw_core_demo(context, card_on_show(context, attract), canvas);
	} else if (attract->page == PAGE_CARD && entry.game) {
		draw_card(context, entry.game, attract->ticks, canvas);
	} else {
		(attract->page == PAGE_MESSAGE ? draw_message : draw_title)(context, canvas);
		ui_footer(context, canvas, context->safe, entry.name);
	}
	/* Pages change behind a closing and opening blind. */
	for (int32_t y = 0; to_edge < FADE_TICKS && context->screen_ticks > FADE_TICKS &&
			    y < context->bounds.height;
	     y += FADE_TICKS)
		canvas_fill(canvas, RECT(0, y, context->bounds.width, FADE_TICKS - to_edge),
			    COLOUR_INK);
}

const struct screen attract_screen = {
	.name = "attract",
	.state_size = sizeof(struct attract),
	.enter = attract_enter,
	.tick = attract_tick,
	.draw = attract_draw,
	.own_picture = attract_picture,
};
