/* Emptying the cash box, and taking its figures away. A collector's PIN opens these pages alone. */
#include <inttypes.h>
#include <string.h>

#include "base/amount.h"
#include "base/words.h"
#include "cabinet/service/helper_page.h"
#include "cabinet/service/qr_page.h"
#include "store/csv.h"

static const char *
unit_value_of(const struct service *service)
{
	return service->context->settings->coins.unit_value;
}

void
money_value(struct service *service, const char *unit_value, int64_t units)
{
	struct amount unit;
	char text[AMOUNT_TEXT_SIZE];

	if (amount_parse(&unit, unit_value))
		menu_value(service, "%s", amount_text(&unit, units, text));
	else
		menu_value(service, words_plural("%lld unit", "%lld units", units),
			   (long long)units);
}

static void
time_row(struct service *service, const char *label, int64_t unix_seconds)
{
	char text[CSV_TIME_SIZE];

	menu_fact(service, label);
	menu_value(service, "%.16s",
		   unix_seconds ? csv_time(unix_seconds, text) : words("the start"));
}

static const struct page collection_page;

/* A collection's page has its index as the subject. Any other shows the period that is open. */
static struct collection
period_of(const struct service *service)
{
	const struct store *store = service->context->store;

	if (VISIT(service)->page == &collection_page)
		return *store_collection(store, VISIT(service)->subject);
	return (struct collection){ .began = store_mark(store, MARK_PERIOD_START),
				    .ended = service->context->unix_seconds,
				    .totals = *store_audit(store, AUDIT_PERIOD) };
}

/* In English and one fact a line, so that it can be pasted into a spreadsheet or a message. */
static void
print_receipt(const struct service *service, FILE *out)
{
	const struct collection period = period_of(service);
	const int64_t *counts = period.totals.counts;
	const struct audit *lifetime = store_audit(service->context->store, AUDIT_LIFETIME);
	char began[CSV_TIME_SIZE], ended[CSV_TIME_SIZE], takings[AMOUNT_TEXT_SIZE] = "-",
							 number[24] = "open";
	struct amount unit;

	if (amount_parse(&unit, collection_unit_value(&period, unit_value_of(service))))
		amount_text(&unit, counts[AUDIT_UNITS_PAID], takings);
	if (period.number > 0)
		snprintf(number, sizeof(number), "%" PRId64, period.number);
	fprintf(out,
		UNTRANSLATED(
			"Cabinet: %s\nCollection: %s\nFrom: %.16s\nTo: %.16s\nTakings: %s\nUnits: %" PRId64
			"\nPlays: %" PRId64 "\nLifetime units: %" PRId64),
		service->context->settings->cabinet.name, number, csv_time(period.began, began),
		csv_time(period.ended, ended), takings, counts[AUDIT_UNITS_PAID],
		counts[AUDIT_PLAYS], lifetime->counts[AUDIT_UNITS_PAID]);
}

static void
receipt_row(struct service *service)
{
	qr_row(service, WORDS("These takings, for a phone's camera. Any button closes it"),
	       print_receipt);
}

static void
run_collection(struct service *service)
{
	const struct collection period = period_of(service);
	const char *unit_value = collection_unit_value(&period, unit_value_of(service));

	menu_title(service, words("Collection %lld"), (long long)period.number);
	receipt_row(service);
	time_row(service, WORDS("From"), period.began);
	time_row(service, WORDS("To"), period.ended);
	audit_total_rows(service, &period.totals, unit_value);
}

static const struct page collection_page = { .name = "collection",
					     .title = "",
					     .run = run_collection };

static void
run_past(struct service *service)
{
	const struct collection *collection;

	if (!store_collection(service->context->store, 0))
		menu_intro(service, "%s", words("The box has not been emptied yet."));
	for (int32_t i = 0; (collection = store_collection(service->context->store, i)); i++) {
		char ended[CSV_TIME_SIZE];

		csv_time(collection->ended, ended);
		ended[strlen("2031-12-24")] = '\0';
		menu_link(service, ended, "", &collection_page, i);
		money_value(service, collection_unit_value(collection, unit_value_of(service)),
			    collection->totals.counts[AUDIT_UNITS_PAID]);
	}
}

static const struct page past_page = { .name = "collections",
				       .title = WORDS("Past collections"),
				       .run = run_past };

static void
run_empty(struct service *service)
{
	/* After a restart the same money would be in the next collection too. */
	if (!store_can_record(service->context->store)) {
		menu_intro(
			service, "%s",
			words("The cabinet is not saving, so the period cannot be closed. Keep its QR code, and tell the owner."));
		receipt_row(service);
		return;
	}
	menu_intro(
		service, "%s",
		words("This closes the period and starts a new one. Its dates and totals are kept."));
	service->menu.rows_low = true;
	if (menu_action(service, WORDS("No"), "")) {
		page_close(service);
	} else if (menu_action(service, WORDS("Yes, it is emptied"), "")) {
		store_close_period(service->context->store, unit_value_of(service));
		page_close(service);
		page_open(service, &collection_page, 0);
	}
}

static const struct page empty_page = { .name = "confirm",
					.title = WORDS("Empty the box?"),
					.run = run_empty };

static void
print_audits(const struct service *service, FILE *out)
{
	const struct context *context = service->context;

	/* Without the mark, Excel does not take the file for UTF-8. */
	fputs("\ufeff", out);
	csv_audits(out, context->store, context->settings->cabinet.name, unit_value_of(service));
}

static void
run_save(struct service *service)
{
	helper_page_export_rows(service, service->context->settings->cabinet.name, ".csv",
				print_audits);
}

static const struct page save_page = { .name = "export",
				       .title = WORDS("Save to a USB stick"),
				       .run = run_save };

static void
run_takings(struct service *service)
{
	const struct store *store = service->context->store;

	menu_link(service, WORDS("Empty the box"),
		  WORDS("Closes this period, and keeps its totals"), &empty_page, 0);
	money_value(service, unit_value_of(service),
		    store_audit(store, AUDIT_PERIOD)->counts[AUDIT_UNITS_PAID]);
	time_row(service, WORDS("Since"), store_mark(store, MARK_PERIOD_START));
	receipt_row(service);
	menu_link(service, WORDS("Save to a USB stick"),
		  WORDS("All the audits and collections, as CSV"), &save_page, 0);
	menu_link(service, WORDS("Past collections"), WORDS("The latest first"), &past_page, 0);
}

const struct page takings_page = { .name = "takings",
				   .title = WORDS("Takings"),
				   .run = run_takings };
