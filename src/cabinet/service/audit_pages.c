#include "cabinet/service/page.h"

#include <inttypes.h>
#include <time.h>

#define COUNTER(counter) (1u << (counter))
#define GAME_COUNTERS                                                                              \
	(COUNTER(AUDIT_PLAYS) | COUNTER(AUDIT_CONTINUES) | COUNTER(AUDIT_SECONDS) |                \
	 COUNTER(AUDIT_UNITS_SPENT) | COUNTER(AUDIT_UNITS_REFUNDED) | COUNTER(AUDIT_REFUNDS))

/* The first two are the spans. A game's page has the subject span * STORE_MAX_DAYS + index. */
enum {
	LIST_OF_DAYS = 2
};

static const char *const span_titles[] = { "Lifetime", "This period" };

/* The rest read well as they are exported. */
static const char *const labels[AUDIT_COUNTERS] = {
	[AUDIT_COIN1] = "  in slot 1",   [AUDIT_COIN2] = "  in slot 2",
	[AUDIT_COIN3] = "  in slot 3",   [AUDIT_COIN4] = "  in slot 4",
	[AUDIT_SECONDS] = "Time played",
};

static void
counter_rows(struct service *service, const struct audit *audit, uint32_t counters)
{
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++) {
		const int64_t count = audit->counts[i];

		if (!(counters & COUNTER(i)))
			continue;
		menu_fact(service,
			  labels[i] ? labels[i] : audit_counter_name((enum audit_counter)i));
		if (i == AUDIT_SECONDS)
			menu_value(service, "%" PRId64 ":%02d:%02d", count / 3600,
				   (int)(count / 60 % 60), (int)(count % 60));
		else
			menu_value(service, "%" PRId64, count);
	}
}

static void
run_totals(struct service *service)
{
	const int32_t span = VISIT(service)->subject;

	menu_title(service, "%s", span_titles[span]);
	counter_rows(service, store_audit(service->context->store, (enum audit_span)span), ~0u);
}

static const struct audit *
listed(const struct service *service, int32_t list, int32_t index)
{
	if (list == LIST_OF_DAYS)
		return store_day_audit(service->context->store, index);
	return store_game_audit(service->context->store, (enum audit_span)list, index);
}

static void
run_one(struct service *service)
{
	const int32_t list = VISIT(service)->subject / STORE_MAX_DAYS;
	const struct audit *audit = listed(service, list, VISIT(service)->subject % STORE_MAX_DAYS);

	menu_title(service, "%s", audit->name);
	counter_rows(service, audit, list == LIST_OF_DAYS ? ~0u : GAME_COUNTERS);
}

static const struct page totals_page = { .name = "totals", .title = "", .run = run_totals };
static const struct page one_page = { .name = "audit", .title = "", .run = run_one };

static void
run_list(struct service *service)
{
	static const char *const titles[] = { "Games, lifetime", "Games, this period", "By day" };
	const int32_t list = VISIT(service)->subject;
	const struct audit *audit;

	menu_title(service, "%s", titles[list]);
	if (!listed(service, list, 0))
		menu_intro(service, "Nothing has been counted yet.");
	for (int32_t i = 0; (audit = listed(service, list, i)); i++) {
		const int64_t *counts = audit->counts;

		menu_link(service, audit->name, "", &one_page, list * STORE_MAX_DAYS + i);
		menu_value(service, "plays %" PRId64 "  units %" PRId64, counts[AUDIT_PLAYS],
			   list == LIST_OF_DAYS
				   ? counts[AUDIT_UNITS_PAID]
				   : counts[AUDIT_UNITS_SPENT] - counts[AUDIT_UNITS_REFUNDED]);
	}
}

static const struct page list_page = { .name = "audit_list", .title = "", .run = run_list };

static void
span_row(struct service *service, enum audit_span span, const char *help)
{
	menu_link(service, span_titles[span], help, &totals_page, span);
	menu_value(service, "coins %" PRId64,
		   store_audit(service->context->store, span)->counts[AUDIT_COINS]);
}

static void
run_audits(struct service *service)
{
	const time_t began = (time_t)store_mark(service->context->store, MARK_PERIOD_START);
	char since[48] = "Since the first start, until you reset it";
	struct tm local;

	if (began != 0 && localtime_r(&began, &local))
		strftime(since, sizeof(since), "Since the reset on %Y-%m-%d", &local);
	span_row(service, AUDIT_PERIOD, since);
	span_row(service, AUDIT_LIFETIME, "These are never reset");
	menu_link(service, "Games, this period", since, &list_page, AUDIT_PERIOD);
	menu_link(service, "Games, lifetime", "These are never reset", &list_page, AUDIT_LIFETIME);
	menu_link(service, "By day", "The latest first", &list_page, LIST_OF_DAYS);
}

const struct page audits_page = { .name = "audits", .title = "Audits", .run = run_audits };
