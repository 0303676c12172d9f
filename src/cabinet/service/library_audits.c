#include "base/words.h"
#include "cabinet/service/library_pages.h"

#define TITLES_A_PAGE 200

static long long
takings(const struct title_audit *title, enum audit_span span)
{
	return title_audit_count(title, span, AUDIT_UNITS_SPENT) -
	       title_audit_count(title, span, AUDIT_UNITS_REFUNDED);
}

static void
run_titles(struct service *service)
{
	const struct store *store = service->context->store;
	const struct title_audit *title;
	int32_t *page = &VISIT(service)->step, pages = 1;

	while (store_title(store, pages * TITLES_A_PAGE))
		pages++;
	menu_intro(service, "%s", words("Plays and units taken in this period."));
	if (pages > 1) {
		*page = int_wrap(*page + menu_dial(service, WORDS("Page"), ""), pages);
		menu_value(service, "%d/%d", *page + 1, pages);
	}
	for (int32_t i = 0;
	     i < TITLES_A_PAGE && (title = store_title(store, *page * TITLES_A_PAGE + i)); i++) {
		menu_fact(service, title->title);
		menu_value(service, "%lld  %lld",
			   (long long)title_audit_count(title, AUDIT_PERIOD, AUDIT_PLAYS),
			   takings(title, AUDIT_PERIOD));
		menu_help(service, words("%s (%s). Lifetime: plays %lld, units %lld"), title->title,
			  title->system,
			  (long long)title_audit_count(title, AUDIT_LIFETIME, AUDIT_PLAYS),
			  takings(title, AUDIT_LIFETIME));
	}
}

static const struct page titles_page = { .name = "audit_titles",
					 .title = WORDS("Library games"),
					 .run = run_titles };

void
library_audits_row(struct service *service)
{
	if (store_title(service->context->store, 0))
		menu_link(service, WORDS("Library games"),
			  words("Each game of your collection that has been played"), &titles_page,
			  0);
}
