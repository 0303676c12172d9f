/* Emptying the cash box, and taking its figures away. A collector's PIN opens these pages alone. */
#include <inttypes.h>
#include <qrencode.h>
#include <string.h>

#include "base/amount.h"
#include "base/words.h"
#include "cabinet/service/helper_page.h"
#include "cabinet/service/paint.h"
#include "store/csv.h"

constexpr int32_t QR_MARGIN = 4; /* modules of white, which a reader needs */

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

/* The subject is a collection's index, or -1 for the period that is still open. */
static struct collection
period_of(const struct service *service)
{
	const struct store *store = service->context->store;
	const int32_t index = VISIT(service)->subject;

	if (index >= 0)
		return *store_collection(store, index);
	return (struct collection){ .began = store_mark(store, MARK_PERIOD_START),
				    .ended = service->context->unix_seconds,
				    .totals = *store_audit(store, AUDIT_PERIOD) };
}

/* In English and one fact a line, so that it can be pasted into a spreadsheet or a message. */
static void
write_receipt(const struct service *service, char *text, size_t size)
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
	snprintf(
		text, size,
		UNTRANSLATED(
			"Cabinet: %s\nCollection: %s\nFrom: %.16s\nTo: %.16s\nTakings: %s\nUnits: %" PRId64
			"\nPlays: %" PRId64 "\nLifetime units: %" PRId64),
		service->context->settings->cabinet.name, number, csv_time(period.began, began),
		csv_time(period.ended, ended), takings, counts[AUDIT_UNITS_PAID],
		counts[AUDIT_PLAYS], lifetime->counts[AUDIT_UNITS_PAID]);
}

static void
encode_receipt(struct service *service)
{
	char text[400];

	write_receipt(service, text, sizeof(text));

	QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);

	service->qr.side = code && code->width <= QR_MAX_SIDE ? code->width : 0;
	for (int32_t i = 0; i < service->qr.side * service->qr.side; i++)
		service->qr.dark[i] = code->data[i] & 1;
	QRcode_free(code);
}

static void
run_qr(struct service *service)
{
	if (VISIT(service)->step == 0) {
		encode_receipt(service);
		page_step(service, 1);
	} else if (INPUT(service)->any_button || INPUT(service)->tapped) {
		page_close(service);
	}
}

static void
draw_qr(const struct service *service, const struct canvas *canvas, struct rect)
{
	const struct rect safe = service->context->safe;
	const int32_t side = service->qr.side;
	const int32_t size = int_min(safe.width, safe.height) / (side + 2 * QR_MARGIN);
	const struct rect code = ui_centred(safe, side * size, side * size);

	ui_backdrop(canvas, RAMP_BLUE, service->context->ticks);
	canvas_fill(canvas, rect_inset(code, -QR_MARGIN * size, -QR_MARGIN * size), 0xffffff);
	for (int32_t i = 0; i < side * side; i++) {
		if (service->qr.dark[i])
			canvas_fill(canvas,
				    RECT(code.x + i % side * size, code.y + i / side * size, size,
					 size),
				    0);
	}
}

static const struct page qr_page = {
	.name = "qr", .title = "", .run = run_qr, .draw = draw_qr, .bare = true
};

static void
qr_row(struct service *service, int32_t period)
{
	menu_link(service, WORDS("QR code"),
		  WORDS("These takings, for a phone's camera. Any button closes it"), &qr_page,
		  period);
}

static void
run_collection(struct service *service)
{
	const struct collection period = period_of(service);
	const char *unit_value = collection_unit_value(&period, unit_value_of(service));

	menu_title(service, words("Collection %lld"), (long long)period.number);
	qr_row(service, VISIT(service)->subject);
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
		qr_row(service, -1);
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
save_to_stick(struct service *service, const struct stick *stick)
{
	const struct context *context = service->context;
	const char *name = context->settings->cabinet.name;
	const struct helper_request request =
		helper_page_request(service, HELPER_EXPORT, stick, name, ".csv");
	struct helper_port *port = context->helper;
	FILE *out = fmemopen(port->export, sizeof(port->export), "w");

	if (!out)
		return;
	/* Without the mark, Excel does not take the file for UTF-8. */
	fputs("\ufeff", out);
	csv_audits(out, context->store, name, unit_value_of(service));
	port->export_size = (size_t)ftell(out);
	if (fclose(out) == 0)
		helper_page_begin(service, &request);
	else
		page_sound(service, CABINET_SOUND_DENIED);
}

static void
run_save(struct service *service)
{
	const struct stick *stick = helper_page_stick_row(service);

	if (stick && menu_action(service, WORDS("Save"), "") && !service->context->helper->busy)
		save_to_stick(service, stick);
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
	qr_row(service, -1);
	menu_link(service, WORDS("Save to a USB stick"),
		  WORDS("All the audits and collections, as CSV"), &save_page, 0);
	menu_link(service, WORDS("Past collections"), WORDS("The latest first"), &past_page, 0);
}

const struct page takings_page = { .name = "takings",
				   .title = WORDS("Takings"),
				   .run = run_takings };
