#include "cabinet/service/paint.h"

#include <string.h>

#include "base/words.h"

#define GRID 16
#define PADDING 6

static void
paint_backdrop(const struct canvas *canvas, enum ramp ramp)
{
	const struct rect all = canvas->bounds;
	const uint32_t deep = colour_mix(COLOUR_INK, palette_shade(ramp, 0), 150);

	canvas_gradient(canvas, all, COLOUR_INK, deep);
	for (int32_t x = all.width / 2 % GRID; x < all.width; x += GRID)
		canvas_blend(canvas, RECT(x, 0, 1, all.height), palette_shade(ramp, 1), 30);
	for (int32_t y = all.height / 2 % GRID; y < all.height; y += GRID)
		canvas_blend(canvas, RECT(0, y, all.width, 1), palette_shade(ramp, 1), 30);
}

void
paint_arrow(const struct canvas *canvas, int32_t x, int32_t y, enum control_button way,
	    uint32_t colour)
{
	for (int32_t half = 0; half < 4; half++) {
		const int32_t along =
			way == CONTROL_UP || way == CONTROL_LEFT ? half - 2 : 1 - half;

		canvas_fill(canvas,
			    way <= CONTROL_DOWN ? RECT(x - half, y + along, 2 * half + 1, 1)
						: RECT(x + along, y - half, 1, 2 * half + 1),
			    colour);
	}
}

void
paint_bar(const struct canvas *canvas, struct rect rect, int32_t part, int32_t whole)
{
	struct rect filled = rect_inset(rect, 1, 1);

	filled.width = filled.width * int_max(0, int_min(part, whole)) / whole;
	canvas_fill(canvas, rect, COLOUR_INK);
	shape_frame(canvas, rect, palette_grey(3));
	canvas_gradient(canvas, filled, palette_shade(RAMP_YELLOW, 3),
			palette_shade(RAMP_ORANGE, 2));
}

void
paint_words(const struct canvas *canvas, struct rect area, int32_t y, const char *text)
{
	text_wrap(canvas, area.x + area.width / 2, y,
		  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .colour = palette_grey(6),
			.max_width = area.width - 12),
		  text);
}

void
paint_prompt(const struct canvas *canvas, struct rect body, const char *above, const char *ask,
	     enum ramp ramp, int32_t ticks_left, int32_t ticks)
{
	const int32_t x = body.x + body.width / 2, y = body.y + body.height / 2 - 30;

	shape_glow(canvas, x, y + 26, 60, palette_shade(ramp, 1), 90);
	text_draw(canvas, x, y, STYLE(.align = ALIGN_CENTRE, .ramp = ramp, .max_width = body.width),
		  above);
	title_draw(canvas, x, y + 16,
		   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_STEEL, .bottom = ramp,
			 .side = ramp, .depth = 2, .max_width = body.width - 8),
		   ask);
	paint_bar(canvas, RECT(x - 60, y + 50, 120, 6), ticks_left, ticks);
}

static uint32_t
value_colour(const struct row *row)
{
	static const enum ramp ramps[] = { [TONE_PLAIN] = RAMP_TEAL,
					   [TONE_CHANGED] = RAMP_YELLOW,
					   [TONE_ALARM] = RAMP_RED };

	return palette_shade(ramps[row->tone], row->tone == TONE_PLAIN ? 4 : 3);
}

/* Each of these returns the left edge of what it drew. */
static int32_t
paint_dial(const struct canvas *canvas, const struct row *row, struct rect rect, bool lit)
{
	const struct rect less = menu_dial_rect(rect, false), more = menu_dial_rect(rect, true);
	const uint32_t arrows = lit ? COLOUR_WHITE : palette_grey(4);
	const int32_t middle = rect.y + rect.height / 2;

	paint_arrow(canvas, less.x + less.width / 2, middle, CONTROL_LEFT, arrows);
	paint_arrow(canvas, more.x + more.width / 2, middle, CONTROL_RIGHT, arrows);
	text_draw(canvas, (less.x + more.x + more.width) / 2, middle - 3,
		  STYLE(.align = ALIGN_CENTRE, .colour = value_colour(row),
			.max_width = more.x - less.x - 12),
		  row->value);
	return less.x + PADDING;
}

static int32_t
paint_value(const struct canvas *canvas, const struct row *row, struct rect rect, bool lit)
{
	const int32_t right = rect.x + rect.width - (row->kind == ROW_LINK ? 18 : PADDING);
	const int32_t room = right - rect.x - 2 * PADDING - text_width(row->label, FONT_BOLD);
	const int32_t most = int_max(room, rect.width / 3), middle = rect.y + rect.height / 2;
	const enum text_font font = row->value[strspn(row->value, "0123456789:")] == '\0' &&
						    text_width(row->value, FONT_BOLD) <= most
					    ? FONT_BOLD
					    : FONT_THIN;

	if (row->kind == ROW_LINK)
		paint_arrow(canvas, right + 8, middle, CONTROL_RIGHT,
			    lit ? COLOUR_WHITE : palette_grey(4));
	text_draw(canvas, right, middle - 3,
		  STYLE(.font = font, .align = ALIGN_RIGHT, .colour = value_colour(row),
			.max_width = most),
		  row->value);
	return right - int_min(most, text_width(row->value, font));
}

static void
paint_row(const struct canvas *canvas, const struct row *row, struct rect rect, bool lit,
	  enum ramp ramp)
{
	const bool warns = row->tone == TONE_ALARM && !row->value[0];

	if (lit)
		shape_plate(canvas, rect, row->tone == TONE_ALARM ? RAMP_RED : ramp,
			    row->tone != TONE_ALARM);
	else
		canvas_fill(canvas, rect_inset(rect, 1, 1),
			    colour_mix(COLOUR_INK, palette_shade(ramp, 0), 190));

	const int32_t end = row->kind == ROW_DIAL ? paint_dial(canvas, row, rect, lit)
						  : paint_value(canvas, row, rect, lit);

	text_draw(canvas, rect.x + PADDING, rect.y + rect.height / 2 - 3,
		  STYLE(.colour = lit     ? COLOUR_WHITE
				  : warns ? value_colour(row)
					  : palette_grey(6),
			.max_width = end - rect.x - PADDING - 3),
		  row->label);
}

static void
paint_leaf_button(const struct canvas *canvas, struct rect rect, enum control_button way, bool more)
{
	ui_button(canvas, rect, "", false);
	paint_arrow(canvas, rect.x + rect.width / 2, rect.y + rect.height / 2, way,
		    more ? COLOUR_WHITE : palette_grey(3));
}

static void
paint_help(const struct canvas *canvas, struct rect area, const char *help, enum ramp ramp)
{
	const struct rect box = rect_inset(area, 1, 1);
	const int32_t lines = text_wrap(
		nullptr, 0, 0, STYLE(.font = FONT_THIN, .max_width = area.width - 12), help);
	const struct canvas inside = canvas_clipped(canvas, rect_inset(box, 1, 1));

	canvas_fill(canvas, box, COLOUR_INK);
	shape_frame(canvas, box, palette_shade(ramp, 0));
	paint_words(&inside, area, box.y + int_max(2, (box.height - lines * TEXT_LINE + 3) / 2),
		    help);
}

static void
paint_rows(const struct service *service, const struct canvas *canvas,
	   const struct menu_layout *layout, enum ramp ramp)
{
	const struct menu *menu = &service->menu;
	const struct visit *visit = VISIT(service);
	const int32_t end = int_min(menu->count, visit->first_row + layout->visible_rows);

	for (int32_t i = visit->first_row; i < end; i++)
		paint_row(canvas, &menu->rows[i], menu_row_rect(layout, i - visit->first_row),
			  i == visit->cursor, ramp);
	if (menu->help[0] && layout->help.height > 0)
		paint_help(canvas, layout->help, menu->help, ramp);
	if (menu->count <= layout->visible_rows)
		return;
	paint_leaf_button(canvas, layout->earlier, CONTROL_UP, visit->first_row > 0);
	paint_leaf_button(canvas, layout->later, CONTROL_DOWN, end < menu->count);
	text_print(canvas, layout->earlier.x - 5,
		   layout->earlier.y + layout->earlier.height / 2 - 3,
		   STYLE(.font = FONT_THIN, .align = ALIGN_RIGHT, .colour = palette_grey(5)),
		   "%d/%d", int_min(visit->cursor + 1, menu->count), menu->count);
}

static void
paint_header(const struct canvas *canvas, struct rect rect, const char *title, enum ramp ramp)
{
	const int32_t middle = rect.x + rect.width / 2;
	const int32_t reach = int_min(text_width(title, FONT_BOLD), rect.width - 12) / 2 + 8;

	rect.height -= 3;
	shape_plate(canvas, rect, ramp, 0);
	for (int32_t y = rect.y + 6; y < rect.y + 13; y += 3) {
		const int32_t length = rect.width / 2 - reach - PADDING;

		canvas_fill(canvas, RECT(rect.x + PADDING, y, length, 1), palette_shade(ramp, 2));
		canvas_fill(canvas, RECT(middle + reach, y, length, 1), palette_shade(ramp, 2));
	}
	text_draw(canvas, middle, rect.y + 6,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = rect.width - 12),
		  title);
}

struct rect
paint_frame(const struct service *service, const struct canvas *canvas)
{
	const struct menu *menu = &service->menu;
	const struct menu_layout layout = menu_layout(service);
	const enum ramp ramp = page_in_setup(service) ? RAMP_PURPLE : RAMP_BLUE;
	const bool has_rows = !VISIT(service)->page->draw;

	paint_backdrop(canvas, ramp);
	paint_header(canvas, layout.header, menu->title, ramp);
	paint_words(canvas, layout.intro, layout.intro.y + (menu->rows_low ? 20 : 3), menu->intro);
	if (has_rows)
		paint_rows(service, canvas, &layout, ramp);
	if (menu->exit)
		ui_button(canvas, layout.exit, words(menu->exit),
			  has_rows ? VISIT(service)->cursor == menu->count : menu->exit_lit);
	return layout.body;
}
