#include "cabinet/service/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "gfx/text.h"

#define MAX_WIDTH 320
#define MARGIN 4
#define HEADER_HEIGHT 22
#define EXIT_WIDTH 72
#define HELP_LINES 3
#define ROW_HEIGHT 17
#define TALL_ROW_HEIGHT 26 /* where there is room: easier for a finger */
#define TALL_SCREEN 360
#define LOW_ROWS_GAP 5
#define DIAL_BUTTON 20
#define DIAL_VALUE 58

#define FORMAT_INTO(text, format)                                                                  \
	do {                                                                                       \
		va_list values;                                                                    \
                                                                                                   \
		va_start(values, format);                                                          \
		vsnprintf(text, sizeof(text), format, values);                                     \
		va_end(values);                                                                    \
	} while (0)

static struct rect
cut_top(struct rect *rest, int32_t height)
{
	rest->y += height;
	rest->height -= height;
	return RECT(rest->x, rest->y - height, rest->width, height);
}

static struct rect
cut_bottom(struct rect *rest, int32_t height)
{
	rest->height -= height;
	return RECT(rest->x, rest->y + rest->height, rest->width, height);
}

static struct rect
safe_area(const struct service *service)
{
	const struct rect safe = rect_intersection(
		service->context->safe, rect_inset(service->context->bounds, MARGIN, MARGIN));

	return rect_inset(safe, int_max(0, safe.width - MAX_WIDTH) / 2, 0);
}

static int32_t
lines_of(const char *text, struct rect area)
{
	return text_wrap(nullptr, 0, 0, STYLE(.font = FONT_THIN, .max_width = area.width - 12),
			 text);
}

/* Long help, such as a mistake in the config, takes room from the rows. */
static int32_t
help_height(const struct menu *menu, struct rect rest, int32_t row_height)
{
	const int32_t most = (rest.height - 2 * row_height) / TEXT_LINE;

	return int_max(int_min(lines_of(menu->help, rest), most), HELP_LINES + (rest.width < 280)) *
		       TEXT_LINE +
	       4;
}

struct menu_layout
menu_layout(const struct service *service)
{
	const struct menu *menu = &service->menu;
	struct rect rest = safe_area(service);
	const int32_t lines = lines_of(menu->intro, rest);
	const int32_t intro = lines > 0 ? lines * TEXT_LINE + 8 : 0;
	const bool helps = menu->count > 0 && !menu->rows_low;
	struct menu_layout layout = { .header = cut_top(&rest, HEADER_HEIGHT) };

	layout.row_height =
		service->context->bounds.height < TALL_SCREEN ? ROW_HEIGHT : TALL_ROW_HEIGHT;

	const struct rect footer = cut_bottom(&rest, layout.row_height + 2);

	layout.intro = cut_top(
		&rest, menu->rows_low ? int_max(intro, LOW_ROWS_GAP * layout.row_height) : intro);
	layout.help = cut_bottom(&rest, helps ? help_height(menu, rest, layout.row_height) : 0);
	layout.body = rest;
	layout.visible_rows = int_max(1, rest.height / layout.row_height);
	layout.exit = RECT(footer.x + (menu->onward ? (footer.width - EXIT_WIDTH) / 2 : 0),
			   footer.y, EXIT_WIDTH, footer.height);
	layout.later = RECT(footer.x + footer.width - 32, footer.y, 32, footer.height);
	layout.earlier = RECT(layout.later.x - 35, footer.y, 32, footer.height);
	return layout;
}

struct rect
menu_row_rect(const struct menu_layout *layout, int32_t place)
{
	return RECT(layout->body.x, layout->body.y + place * layout->row_height, layout->body.width,
		    layout->row_height);
}

struct rect
menu_dial_rect(struct rect row, bool right)
{
	return RECT(row.x + row.width - DIAL_BUTTON - (right ? 0 : DIAL_BUTTON + DIAL_VALUE), row.y,
		    DIAL_BUTTON, row.height);
}

void
menu_begin(struct service *service)
{
	struct menu *menu = &service->menu;

	menu->count = 0;
	menu->intro[0] = menu->help[0] = '\0';
	menu->rows_low = menu->exit_lit = false;
	menu->onward = page_in_setup(service);
	menu->exit = VISIT(service)->page->bare ? nullptr
		     : service->depth > 1       ? WORDS("BACK")
						: WORDS("EXIT");
	menu_title(service, "%s", words(VISIT(service)->page->title));
}

void
menu_end(struct service *service)
{
	struct menu *menu = &service->menu;
	struct visit *visit = VISIT(service);
	const int32_t visible = menu_layout(service).visible_rows;

	menu->chosen = false;
	menu->steps = 0;
	if (service->depth > 1 && visit[-1].page == &setup_page)
		setup_number_title(service, visit[-1].step);
	if (visit->page->draw)
		return;
	visit->cursor = int_max(0, int_min(visit->cursor, menu->count - (menu->exit == nullptr)));
	visit->first_row =
		int_max(int_min(visit->first_row, visit->cursor), visit->cursor - visible + 1);
	visit->first_row = int_max(0, int_min(visit->first_row, menu->count - visible));
}

const char *
menu_selected(const struct service *service)
{
	const struct menu *menu = &service->menu;
	const struct visit *visit = VISIT(service);

	if (visit->page->draw)
		return "";
	return visit->cursor < menu->count ? menu->rows[visit->cursor].id : menu->exit;
}

static void
shout(char *text)
{
	for (char *gap = text; (gap = strchr(gap, '_'));)
		*gap = ' ';
	text_upper(text);
}

void
menu_title(struct service *service, const char *format, ...)
{
	FORMAT_INTO(service->menu.title, format);
	shout(service->menu.title);
}

void
menu_intro(struct service *service, const char *format, ...)
{
	FORMAT_INTO(service->menu.intro, format);
}

static struct row *
last_row(struct service *service)
{
	return &service->menu.rows[service->menu.count - 1];
}

static bool
under_cursor(const struct service *service)
{
	return service->depth > 0 && VISIT(service)->cursor == service->menu.count - 1;
}

void
menu_value(struct service *service, const char *format, ...)
{
	FORMAT_INTO(last_row(service)->value, format);
}

void
menu_help(struct service *service, const char *format, ...)
{
	if (under_cursor(service))
		FORMAT_INTO(service->menu.help, format);
}

void
menu_tone(struct service *service, enum row_tone tone)
{
	last_row(service)->tone = tone;
}

/* Returns true if the row has just been chosen. */
static bool
add_row(struct service *service, enum row_kind kind, const char *label, const char *help)
{
	service->menu.count = int_min(service->menu.count, MENU_MAX_ROWS) + 1;

	struct row *row = last_row(service);

	*row = (struct row){ .kind = kind };
	text_copy(row->id, sizeof(row->id), label);
	text_copy(row->label, sizeof(row->label), words(label));
	shout(row->id);
	shout(row->label);
	if (under_cursor(service))
		menu_help(service, "%s", words(help));
	return under_cursor(service) && service->menu.chosen;
}

void
menu_fact(struct service *service, const char *label)
{
	add_row(service, ROW_FACT, label, "");
}

bool
menu_action(struct service *service, const char *label, const char *help)
{
	if (!add_row(service, ROW_ACTION, label, help))
		return false;
	page_sound(service, CABINET_SOUND_CHOOSE);
	return true;
}

bool
menu_link(struct service *service, const char *label, const char *help, const struct page *page,
	  int32_t subject)
{
	const bool chosen = menu_action(service, label, help);

	last_row(service)->kind = ROW_LINK;
	if (chosen)
		page_open(service, page, subject);
	return chosen;
}

int32_t
menu_dial(struct service *service, const char *label, const char *help)
{
	const bool chosen = add_row(service, ROW_DIAL, label, help);
	const int32_t steps = chosen ? 1 : under_cursor(service) ? service->menu.steps : 0;

	if (steps != 0)
		page_sound(service, CABINET_SOUND_LETTER);
	return steps;
}
