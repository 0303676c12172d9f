/* Short cuts into the service menu. Rows go by their English labels. */
#pragma once

#include "cabinet/service/page.h"
#include "tests/words/gallery.h"

extern struct service *menu_state;

/* Opens the menu if need be, and lays the page over its first. */
void open_page(const struct page *page, int32_t subject);
/* The same for a page that has only these rows. */
void open_rows(void (*add_rows)(struct service *service));
/* Starts a new cabinet, and waits on the page of a core's options until they have come. */
void open_core_options(void);
void point_at_row(const char *label);
void enter_row(const char *label);

/* Fills the page in the current language, with no time passing. */
void word_page(void);
void look_at_page(void);
