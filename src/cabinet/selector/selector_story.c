/* Under a library game's picture: its year and players, and its description, which scrolls. */
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/selector/selector.h"
#include "cabinet/ui/ui.h"

#define MARGIN 5
#define FACTS_HEIGHT 14
#define READING_TICKS SECONDS(4) /* before it scrolls, and before it starts again */
#define TICKS_A_PIXEL 7
#define HINT_TICKS SECONDS(4)

void
selector_draw_star(const struct canvas *canvas, int32_t x, int32_t y, bool lit)
{
	static const char *const rows[] = { "....#....", "....#....", "...###...",
					    "#########", ".#######.", "..#####..",
					    "..#####..", ".###.###.", ".#.....#." };

	for (int32_t pass = 0; pass < 2; pass++) {
		for (int32_t row = 0; row < COUNT_OF(rows); row++) {
			for (const char *at = rows[row]; (at = strchr(at, '#')); at++) {
				const struct rect dot =
					RECT(x - 4 + (int32_t)(at - rows[row]), y - 4 + row, 1, 1);

				canvas_fill(canvas, pass ? dot : rect_inset(dot, -1, -1),
					    !pass ? COLOUR_INK
					    : lit ? palette_shade(RAMP_YELLOW, 4 - row / 4)
						  : palette_grey(3));
			}
		}
	}
}

struct rect
selector_star(const struct selector_layout *layout)
{
	return RECT(layout->story.x + layout->story.width - 26, layout->story.y - 6, 26, 26);
}

static void
draw_facts(const struct context *context, const struct canvas *canvas, struct rect area,
	   const struct catalogue_entry *card)
{
	const struct item *item = card->item->item;
	const bool favourite = catalogue_is_favourite(&context->catalogue, card);
	const int32_t y = area.y + 4, right = area.x + area.width - MARGIN - 13;
	struct text_style style = STYLE(.ramp = RAMP_YELLOW);
	int32_t x = area.x + MARGIN;
	char text[64];

	if (item->year) {
		text_print(canvas, x, y, style, "%d", item->year);
		x += text_width("0000 ", FONT_BOLD);
	}
	if (item->players) {
		snprintf(text, sizeof(text),
			 item->players == 1 ? words("1 PLAYER") : words("1-%d PLAYERS"),
			 item->players);
		text_draw(canvas, x, y, STYLE(.font = FONT_THIN, .max_width = right - x), text);
		x += text_width(text, FONT_THIN) + 8;
	}
	style = STYLE(.font = FONT_THIN, .align = ALIGN_RIGHT, .ramp = RAMP_TEAL);
	if (text_width(card->program->title, FONT_THIN) <= right - x)
		text_draw(canvas, right, y, style, card->program->title);
	if (favourite || selector_takes_favourites(context))
		selector_draw_star(canvas, right + 9, y + 3, favourite);
}

static void
draw_description(const struct canvas *canvas, struct rect area, const char *text, int32_t ticks)
{
	const struct text_style style =
		STYLE(.font = FONT_THIN, .plain = true, .colour = palette_grey(6),
		      .max_width = area.width - 2 * MARGIN);

	area.height = area.height / TEXT_LINE * TEXT_LINE;

	const struct canvas window = canvas_clipped(canvas, area);
	const int32_t travel =
		int_max(text_wrap(nullptr, 0, 0, style, text) * TEXT_LINE - area.height, 0);
	const int32_t phase = ticks % (travel * TICKS_A_PIXEL + 2 * READING_TICKS);

	text_wrap(&window, area.x + MARGIN,
		  area.y + 1 - int_clamp((phase - READING_TICKS) / TICKS_A_PIXEL, 0, travel), style,
		  text);
}

static const char *
hint(const struct context *context, bool portrait)
{
	const uint32_t turn = context->ticks / HINT_TICKS % 3;
	const bool by_touch = context->panel.by_touch;
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);

	if (!card.item)
		return words("Back to the other games");
	if (one_switch_suits_screen(context))
		return one_switch_way_out(&card);
	if (turn == 0 && catalogue_has_letters(&context->catalogue))
		return by_touch   ? words("Touch a letter to jump to it")
		       : portrait ? words("Up and down jump by letter")
				  : words("Left and right jump by letter");
	if (turn == 1 && selector_takes_favourites(context))
		return by_touch ? words("Touch the star for a favourite")
				: words("Button C makes it a favourite");
	return way_out_hint(context);
}

void
selector_draw_story(const struct context *context, const struct selector *selector,
		    const struct canvas *canvas, const struct selector_layout *layout)
{
	const struct catalogue_entry card = catalogue_card(&context->catalogue, 0);
	const struct program_port *port = context->programs;
	const struct rect area = layout->story;
	const int32_t facts = card.item ? FACTS_HEIGHT : 0;
	const struct rect rest = RECT(area.x, area.y + facts, area.width, area.height - facts);
	const struct text_style style = STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE,
					      .max_width = area.width - 2 * MARGIN);
	const char *words_for_now = hint(context, layout->portrait);

	canvas_gradient(canvas, area, colour_mix(COLOUR_INK, palette_shade(card.ramp, 0), 128),
			COLOUR_INK);
	canvas_fill(canvas, RECT(area.x, area.y, area.width, 1), palette_shade(card.ramp, 1));
	if (card.item)
		draw_facts(context, canvas, area, &card);
	if (!port->wanted_artwork.description)
		text_wrap(canvas, ui_middle_x(rest),
			  rest.y + 2 +
				  (rest.height -
				   text_wrap(nullptr, 0, 0, style, words_for_now) * TEXT_LINE) /
					  2,
			  style, words_for_now);
	else if (selector->settled_ticks >= SELECTOR_TUNING_TICKS &&
		 artwork_answers(port->artwork, &port->wanted_artwork))
		draw_description(canvas, rest, port->artwork->description, selector->settled_ticks);
}
