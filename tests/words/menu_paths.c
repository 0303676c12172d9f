#include <err.h>
#include <stdlib.h>
#include <strings.h>

#include "tests/words/menus.h"

struct service *menu_state;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
typeof(menu_begin) __real_menu_begin, __wrap_menu_begin;

void
__wrap_menu_begin(struct service *service)
{
	menu_state = service;
	__real_menu_begin(service);
}
/* NOLINTEND(bugprone-reserved-identifier) */

void
open_page(const struct page *page, int32_t subject)
{
	if (context->screen != SCREEN_SERVICE)
		tap(CONTROL_SERVICE);
	menu_state->depth = 1;
	page_open(menu_state, page, subject);
	pass(1);
}

void
open_rows(void (*add_rows)(struct service *service))
{
	static struct page page = { .name = "rows", .title = "" };

	page.run = add_rows;
	open_page(&page, 0);
}

void
open_core_options(void)
{
	open_cabinet("[program.x]\ntitle = Probe\ncore = %s\nfile = %s/games/plain.probe\n",
		     gallery_core, gallery_folder);
	open_rows(core_options_row);
	enter_row("Core options");
	enter_row("Probe");
	pass(SECONDS(3));
}

void
word_page(void)
{
	menu_begin(menu_state);
	VISIT(menu_state)->page->run(menu_state);
	menu_end(menu_state);
}

void
point_at_row(const char *label)
{
	word_page();
	for (int32_t row = 0; row < menu_state->menu.count; row++) {
		if (strcasecmp(menu_state->menu.rows[row].id, label) == 0) {
			VISIT(menu_state)->cursor = row;
			return;
		}
	}
	errx(EXIT_FAILURE, "the page %s has no row %s", status().page, label);
}

void
enter_row(const char *label)
{
	point_at_row(label);
	tap(CONTROL_P1_A);
}

void
look_at_page(void)
{
	look_still(word_page);
}
