#include "cabinet/service/library_pages.h"

#include <inttypes.h>

#include "base/words.h"

#define COUNTER(counter) (1u << (counter))
#define GAME_COUNTERS                                                                              \
	(COUNTER(AUDIT_PLAYS) | COUNTER(AUDIT_CONTINUES) | COUNTER(AUDIT_SECONDS) |                \
	 COUNTER(AUDIT_UNITS_SPENT) | COUNTER(AUDIT_UNITS_REFUNDED) | COUNTER(AUDIT_REFUNDS))

/* The first two are the spans. A game's page has the subject span * STORE_MAX_DAYS + index. */
enum {
	LIST_OF_DAYS = 2
};

static const char *const span_titles[] = { WORDS("Lifetime"), WORDS("This period") };

static const char *const labels[AUDIT_COUNTERS] = {
	[AUDIT_COINS] = WORDS("Coin pulses"),
	[AUDIT_COIN1] = WORDS("  in slot 1"),
	[AUDIT_COIN2] = WORDS("  in slot 2"),
	[AUDIT_COIN3] = WORDS("  in slot 3"),
	[AUDIT_COIN4] = WORDS("  in slot 4"),
	[AUDIT_PLAYS] = WORDS("Plays"),
	[AUDIT_CONTINUES] = WORDS("Continues"),
	[AUDIT_SECONDS] = WORDS("Time played"),
	[AUDIT_UNITS_PAID] = WORDS("Takings"),
	[AUDIT_UNITS_SPENT] = WORDS("Spent"),
	[AUDIT_UNITS_REFUNDED] = WORDS("Refunded"),
	[AUDIT_UNITS_CLEARED] = WORDS("Cleared"),
	[AUDIT_REFUNDS] = WORDS("Refunds"),
	[AUDIT_BONUS_CREDITS] = WORDS("Bonus credits"),
	[AUDIT_SERVICE_CREDITS] = WORDS("Service credits"),
};

static void
counter_rows(struct service *service, const struct audit *audit, const char *unit_value,
	     uint32_t counters)
{
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++) {
		const int64_t count = audit->counts[i];

		if (!(counters & COUNTER(i)))
			continue;
		menu_fact(service, labels[i]);
		if (i == AUDIT_SECONDS)
			menu_value(service, "%" PRId64 ":%02d:%02d", count / 3600,
				   (int)(count / 60 % 60), (int)(count % 60));
		else if (i >= AUDIT_UNITS_PAID && i <= AUDIT_UNITS_CLEARED)
			money_value(service, unit_value, count);
		else
			menu_value(service, "%" PRId64, count);
	}
}

void
audit_total_rows(struct service *service, const struct audit *audit, const char *unit_value)
{
	counter_rows(service, audit, unit_value, COUNTER(AUDIT_UNITS_PAID));
	counter_rows(service, audit, unit_value, ~COUNTER(AUDIT_UNITS_PAID));
}

static void
run_totals(struct service *service)
{
	const int32_t span = VISIT(service)->subject;

	menu_title(service, "%s", words(span_titles[span]));
	audit_total_rows(service, store_audit(service->context->store, (enum audit_span)span),
			 service->context->settings->coins.unit_value);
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
	if (list == LIST_OF_DAYS)
		audit_total_rows(service, audit, service->context->settings->coins.unit_value);
	else
		counter_rows(service, audit, service->context->settings->coins.unit_value,
			     GAME_COUNTERS);
}

static const struct page totals_page = { .name = "totals", .title = "", .run = run_totals };
static const struct page one_page = { .name = "audit", .title = "", .run = run_one };

static void
run_list(struct service *service)
{
	static const char *const titles[] = { WORDS("Games, lifetime"), WORDS("Games, this period"),
					      WORDS("By day") };
	const int32_t list = VISIT(service)->subject;
	const struct audit *audit;

	menu_title(service, "%s", words(titles[list]));
	if (!listed(service, list, 0))
		menu_intro(service, words("Nothing has been counted yet."));
	for (int32_t i = 0; (audit = listed(service, list, i)); i++) {
		menu_link(service, audit->name, "", &one_page, list * STORE_MAX_DAYS + i);
		menu_help(service,
			  words_plural("%lld play", "%lld plays", audit->counts[AUDIT_PLAYS]),
			  (long long)audit->counts[AUDIT_PLAYS]);
		if (credits_free_play(service->context->credits))
			menu_value(
				service,
				words_plural("%lld play", "%lld plays", audit->counts[AUDIT_PLAYS]),
				(long long)audit->counts[AUDIT_PLAYS]);
		else
			money_value(service, service->context->settings->coins.unit_value,
				    audit_takings(audit, list != LIST_OF_DAYS));
	}
}

static const struct page list_page = { .name = "audit_list", .title = "", .run = run_list };

static void
span_row(struct service *service, enum audit_span span, const char *help)
{
	menu_link(service, span_titles[span], help, &totals_page, span);
	money_value(service, service->context->settings->coins.unit_value,
		    audit_takings(store_audit(service->context->store, span), false));
}

static void
run_audits(struct service *service)
{
	const char *since = WORDS("Since the box was last emptied");

	span_row(service, AUDIT_PERIOD, since);
	span_row(service, AUDIT_LIFETIME, WORDS("These are never reset"));
	menu_link(service, WORDS("Games, this period"), since, &list_page, AUDIT_PERIOD);
	menu_link(service, WORDS("Games, lifetime"), WORDS("These are never reset"), &list_page,
		  AUDIT_LIFETIME);
	menu_link(service, WORDS("By day"), WORDS("The latest first"), &list_page, LIST_OF_DAYS);
	library_audits_row(service);
}

const struct page audits_page = { .name = "audits", .title = WORDS("Audits"), .run = run_audits };
