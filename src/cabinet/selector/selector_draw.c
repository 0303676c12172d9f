#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cabinet/playable/core_game.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"
#include "gfx/picture.h"
#include "base/words.h"

#define MAX_PIPS 16
#define LETTER_TICKS 24
#define GOAL_TICKS SECONDS(6) /* where it must cover part of the demo */

static void
draw_tuning(const struct canvas *canvas, struct rect rect, enum ramp ramp, uint32_t ticks)
{
	for (int32_t y = 0; y < rect.height; y += 2)
		canvas_fill(
			canvas, RECT(rect.x, rect.y + y, rect.width, 2),
			colour_mix(COLOUR_INK, palette_shade(ramp, 1),
				   (int32_t)(picture_hash(y, (int32_t)(ticks & 0xffff), 0) % 128)));
}

static void
draw_demo(const struct context *context, const struct canvas *canvas, struct rect rect)
{
	static uint32_t pixels[GAME_FIELD * GAME_FIELD];
	const struct canvas full = rect.width == GAME_FIELD
					   ? canvas_clipped(canvas, rect)
					   : canvas_wrap(pixels, GAME_FIELD, GAME_FIELD);

	ghosts_draw_demo(context, &full);
	if (rect.width != GAME_FIELD)
		canvas_copy_shrunk(canvas, &full, rect);
}

static void
draw_bezel(const struct canvas *canvas, struct rect rect, enum ramp ramp, uint32_t ticks)
{
	const uint32_t rims[] = { COLOUR_INK, palette_shade(ramp, 1), palette_shade(ramp, 2),
				  palette_shade(ramp, 3), COLOUR_INK };
	const struct rect lamps = rect_inset(rect, -3, -3);

	for (int32_t i = 0; i < COUNT_OF(rims); i++)
		shape_frame(canvas, rect_inset(rect, -1 - i, -1 - i), rims[i]);
	/* Lights chase clockwise round it. */
	for (int32_t along = (int32_t)(ticks / 2 % 24); along < lamps.width - 4; along += 24) {
		canvas_fill(canvas, RECT(lamps.x + along, lamps.y, 4, 1), COLOUR_WHITE);
		canvas_fill(canvas,
			    RECT(lamps.x + lamps.width - 4 - along, ui_bottom(lamps) - 1, 4, 1),
			    COLOUR_WHITE);
	}
	for (int32_t along = (int32_t)(ticks / 2 % 24); along < lamps.height - 4; along += 24) {
		canvas_fill(canvas, RECT(lamps.x + lamps.width - 1, lamps.y + along, 1, 4),
			    COLOUR_WHITE);
		canvas_fill(canvas, RECT(lamps.x, ui_bottom(lamps) - 4 - along, 1, 4),
			    COLOUR_WHITE);
	}
}

/* Without room of their own, the words go over the top of the preview. */
static struct rect
clear_place_for_words(const struct canvas *canvas, const struct selector_layout *layout,
		      int32_t lines, bool over_preview)
{
	const struct rect band = RECT(layout->preview.x, layout->preview.y, layout->preview.width,
				      lines * TEXT_LINE + 3);

	if (!over_preview)
		return RECT(layout->details.x,
			    layout->details.y + 1 +
				    (layout->details.height - lines * TEXT_LINE) / 2,
			    layout->details.width, lines * TEXT_LINE);
	canvas_darken(canvas, band, 2);
	return RECT(band.x, band.y + 3, band.width, band.height - 3);
}

static void
draw_best(const struct canvas *canvas, struct rect area, const struct score *best)
{
	char score[40], text[80];

	snprintf(score, sizeof(score), "%lld %s", (long long)best->points, best->initials);
	snprintf(text, sizeof(text), words("BEST %s"), score);

	const bool fits = text_width(text, FONT_THIN) <= area.width;

	text_draw(canvas, ui_middle_x(area), ui_bottom(area) - TEXT_LINE,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .outline = true,
			.max_width = area.width),
		  fits ? text : score);
}

static void
draw_details(const struct context *context, const struct selector *selector,
	     const struct canvas *canvas, const struct selector_layout *layout,
	     const struct catalogue_entry *entry)
{
	const struct score *best = entry->game ? context_best_score(context, entry->name) : nullptr;
	const int32_t width =
		layout->details.height > 0 ? layout->details.width : layout->preview.width - 4;
	const struct text_style style = STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
					      .outline = true, .max_width = width);
	const char *caption = !entry->game ? selector_program_hint(context)
			      : layout->details.height > 0 || selector->settled_ticks < GOAL_TICKS
				      ? words(entry->game->goal)
				      : "";
	const int32_t lines = text_wrap(nullptr, 0, 0, style, caption);
	const bool best_is_under =
		best && lines > 0 &&
		(layout->details.height == 0 || (lines + 1) * TEXT_LINE <= layout->details.height);

	if (best && !best_is_under)
		draw_best(canvas, clear_place_for_words(canvas, layout, 1, true), best);
	if (lines == 0)
		return;

	const struct rect area = clear_place_for_words(canvas, layout, lines + best_is_under,
						       layout->details.height == 0);

	text_wrap(canvas, ui_middle_x(area), area.y, style, caption);
	if (best_is_under)
		draw_best(canvas, area, best);
}

static void
word_cost(const struct context *context, const struct catalogue_entry *entry, char *text,
	  size_t size)
{
	const int32_t price = credits_price(context->credits, entry->name);
	const int32_t seconds =
		entry->program ? core_game_seconds_sold(context, entry->program) : 0;
	char credits[48];

	snprintf(credits, sizeof(credits), words_plural("%d CREDIT", "%d CREDITS", price), price);
	if (price == 0 || seconds == 0)
		text_copy(text, size, price == 0 ? words("FREE") : credits);
	else if (seconds % 60 == 0)
		snprintf(text, size, words("%s = %d MIN"), credits, seconds / 60);
	else
		snprintf(text, size, words("%s = %d SEC"), credits, seconds);
}

static void
draw_caption(const struct context *context, const struct canvas *canvas, struct rect card,
	     const struct catalogue_entry *entry)
{
	const int32_t y = ui_bottom(card) - 12;
	const int32_t seats = entry->game ? turns_most_players(entry->game) : 0;
	char players[48], cost[80] = "";

	text_copy(players, sizeof(players), words("1 PLAYER"));

	if (seats > 1)
		snprintf(players, sizeof(players), words("1-%d PLAYERS"), seats);
	if (!entry->game)
		selector_caption_program(&context->catalogue, players, sizeof(players));
	if (!credits_free_play(context->credits) && entry->kind != ENTRY_WAY_OUT &&
	    (entry->game || entry->program))
		word_cost(context, entry, cost, sizeof(cost));
	/* What the money buys matters more than a program's caption. */
	if (!entry->game && cost[0] &&
	    text_width(players, FONT_THIN) + text_width(cost, FONT_THIN) > card.width - 14)
		players[0] = '\0';

	const int32_t icons = seats > 0 ? seats * 7 + 3 : 0;
	const int32_t left =
		cost[0] ? card.x + 5
			: ui_middle_x(card) - (icons + text_width(players, FONT_THIN)) / 2;

	canvas_darken(canvas, RECT(card.x + 2, y - 3, card.width - 4, 13), 1);
	for (int32_t seat = 0; seat < seats; seat++)
		ui_person(canvas, left + 3 + seat * 7, y + 3, palette_seat_ramp(seat));
	text_draw(canvas, left + icons, y, STYLE(.font = FONT_THIN), players);
	text_draw(canvas, card.x + card.width - 5, y,
		  STYLE(.font = FONT_THIN, .align = ALIGN_RIGHT, .ramp = RAMP_YELLOW), cost);
}

static void
draw_card(const struct context *context, const struct selector *selector,
	  const struct canvas *canvas, struct rect card, int32_t offset)
{
	const struct catalogue_entry entry = catalogue_card(&context->catalogue, offset);
	const bool chosen = offset == 0, captioned = chosen && card.height >= GAME_LOGO_HEIGHT + 16;
	const struct canvas face = canvas_clipped(canvas, rect_inset(card, 2, 2));
	const int32_t logo_top =
		captioned ? card.y + 3 : card.y + (card.height - GAME_LOGO_HEIGHT) / 2;

	if (face.bounds.width == 0)
		return;
	shape_plate(canvas, card, chosen ? RAMP_YELLOW : entry.ramp, chosen ? 3 : 1);
	canvas_gradient(&face, card, palette_shade(entry.ramp, chosen ? 1 : 0),
			colour_mix(palette_shade(entry.ramp, 0), COLOUR_INK, chosen ? 60 : 160));
	if (card.height < GAME_LOGO_HEIGHT - 8)
		text_draw(&face, ui_middle_x(card), card.y + (card.height - TEXT_HEIGHT) / 2,
			  STYLE(.align = ALIGN_CENTRE, .ramp = entry.ramp,
				.max_width = card.width - 8),
			  catalogue_shown_title(entry));
	else if (!entry.game)
		program_art_title(&face,
				  RECT(ui_middle_x(card) - GAME_LOGO_WIDTH / 2 - 2, logo_top,
				       GAME_LOGO_WIDTH + 4, GAME_LOGO_HEIGHT),
				  catalogue_shown_title(entry), entry.ramp);
	else
		ui_logo_draw(&face, entry.game, ui_middle_x(card), logo_top,
			     chosen ? (uint32_t)selector->settled_ticks : 0);
	if (catalogue_is_favourite(&context->catalogue, &entry) && card.height >= GAME_LOGO_HEIGHT)
		selector_draw_star(canvas, card.x + 3, card.y + 3, true);
	if (!chosen)
		canvas_blend(canvas, rect_inset(card, 1, 1), COLOUR_INK, 88);
	if (captioned)
		draw_caption(context, &face, card, &entry);
}

static void
draw_pips(const struct catalogue *catalogue, const struct canvas *canvas, struct rect wheel)
{
	for (int32_t i = 0;
	     !catalogue->open && catalogue->count <= MAX_PIPS && i < catalogue->count; i++)
		shape_ball(canvas, ui_middle_x(wheel) + (2 * i + 1 - catalogue->count) * 5,
			   ui_bottom(wheel) - 4, 1 + (i == catalogue->selected),
			   i == catalogue->selected ? RAMP_YELLOW : RAMP_STEEL);
}

static void
draw_wheel(const struct context *context, const struct selector *selector,
	   const struct canvas *canvas, const struct selector_layout *layout)
{
	const struct rect middle = selector_card(layout, 0);
	const int32_t nudge = 6 + fixed_wave(context->ticks, 40, 1),
		      y = middle.y + middle.height / 2;

	for (int32_t distance = SELECTOR_REACH + 1; distance >= 0; distance--) {
		for (int32_t offset = -distance; offset <= distance;
		     offset += int_max(2 * distance, 1)) {
			struct rect card =
				selector_card(layout, offset * SELECTOR_PLACE + selector->lag);

			if (offset == 0 && !context->settings->access.steady)
				card.x += fixed_wave((uint32_t)selector->refused_ticks, 8,
						     selector->refused_ticks / 6);
			if (selector_shows(&context->catalogue, offset))
				draw_card(context, selector, canvas, card, offset);
		}
	}
	if (catalogue_card_count(&context->catalogue) == 1)
		return;
	if (layout->portrait) {
		ui_arrow(canvas, middle.x - nudge, y, BUTTON_LEFT, RAMP_YELLOW);
		ui_arrow(canvas, middle.x + middle.width + nudge, y, BUTTON_RIGHT, RAMP_YELLOW);
		draw_pips(&context->catalogue, canvas, layout->wheel);
	} else {
		ui_arrow(canvas, middle.x + middle.width - 7, middle.y - nudge, BUTTON_UP,
			 RAMP_YELLOW);
		ui_arrow(canvas, middle.x + middle.width - 7, ui_bottom(middle) + nudge,
			 BUTTON_DOWN, RAMP_YELLOW);
	}
}

static void
draw_preview(const struct context *context, const struct selector *selector,
	     const struct canvas *canvas, struct rect area)
{
	const struct catalogue_entry entry = catalogue_card(&context->catalogue, 0);
	const bool settled = selector->settled_ticks >= SELECTOR_TUNING_TICKS;
	const bool has_demo = entry.game && context->demo.game == entry.game;
	const bool shows_demo = has_demo && settled && match_is_rehearsed(&context->demo);

	/* A game's pictures are painted a few each frame, behind the static. */
	if (has_demo && !shows_demo) {
		picture_begin_rehearsal();
		draw_demo(context, canvas, area);
		picture_end_rehearsal();
	}
	if (settled && !entry.game && selector_program_ready(context, selector))
		selector_draw_program(context, canvas, area);
	else if (shows_demo)
		draw_demo(context, canvas, area);
	else
		draw_tuning(canvas, area, entry.ramp,
			    context->settings->access.steady ? 0 : context->ticks);
	if (selector->hurried && selector->settled_ticks < LETTER_TICKS)
		selector_draw_letter(&context->catalogue, canvas, area);
}

void
selector_draw(const struct context *context, const void *state, const struct canvas *canvas)
{
	const struct selector *selector = state;
	const struct catalogue *catalogue = &context->catalogue;
	const struct selector_layout layout = selector_lay_out(context);
	const struct catalogue_entry entry = catalogue_entry(catalogue, 0);

	if (entry.game && selector_has_one_game(catalogue)) {
		selector_draw_alone(context, entry.game, canvas);
		return;
	}
	if (!entry.game)
		picture_begin_frame();
	ui_backdrop(canvas, entry.ramp, context->ticks);
	draw_preview(context, selector, canvas, layout.picture);
	draw_bezel(canvas, layout.preview, catalogue_card(catalogue, 0).ramp, context->ticks);
	if (catalogue->open)
		selector_draw_story(context, selector, canvas, &layout);
	else
		draw_details(context, selector, canvas, &layout, &entry);
	if (catalogue_has_letters(catalogue))
		selector_draw_rail(catalogue, canvas, layout.rail);
	if (catalogue_can_close(catalogue))
		selector_draw_folder_name(catalogue, canvas, layout.marquee);
	else
		ui_marquee(context, canvas, layout.marquee);
	draw_wheel(context, selector, canvas, &layout);
	ui_footer(context, canvas, layout.footer, catalogue_card(catalogue, 0).name);
}
