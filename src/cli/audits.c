#include <inttypes.h>
#include <stdio.h>

#include "base/amount.h"
#include "cli/export.h"
#include "cli/library_audits.h"

static void
print_list(const char *heading, const struct audit_list *list, const struct amount *unit,
	   enum audit_counter money)
{
	char takings[AMOUNT_TEXT_SIZE];

	if (list->count > 0)
		printf("\n%-20s %10s %10s %15s %12s%s\n", heading, "plays", "continues",
		       "seconds_played", audit_counter_name(money),
		       unit->sign[0] ? "  takings" : "");
	for (int32_t i = 0; i < list->count; i++) {
		const struct audit *row = list->rows[i];

		printf("%-20s %10" PRId64 " %10" PRId64 " %15" PRId64 " %12" PRId64, row->name,
		       row->counts[AUDIT_PLAYS], row->counts[AUDIT_CONTINUES],
		       row->counts[AUDIT_SECONDS], row->counts[money]);
		if (unit->sign[0])
			printf("  %s",
			       amount_text(unit, audit_takings(row, money != AUDIT_UNITS_PAID),
					   takings));
		putchar('\n');
	}
}

static void
print_collections(const struct store *store, const char *unit_value)
{
	const struct collection *collection;

	if (store_collection(store, 0))
		printf("\n%-10s  %-19s  %-19s %10s  %s\n", "collection", "began", "ended",
		       "units_paid", "takings");
	for (int32_t i = 0; (collection = store_collection(store, i)); i++) {
		const int64_t units = audit_takings(&collection->totals, false);
		char began[CSV_TIME_SIZE], ended[CSV_TIME_SIZE], takings[AMOUNT_TEXT_SIZE] = "";
		struct amount unit;

		if (amount_parse(&unit, collection_unit_value(collection, unit_value)))
			amount_text(&unit, units, takings);
		printf("%-10" PRId64 "  %-19s  %-19s %10" PRId64 "  %s\n", collection->number,
		       csv_time(collection->began, began), csv_time(collection->ended, ended),
		       units, takings);
	}
}

static void
print_table(const struct store *store, const struct settings *settings, const struct amount *unit)
{
	const struct audit *lifetime = store_audit(store, AUDIT_LIFETIME),
			   *period = store_audit(store, AUDIT_PERIOD);
	const struct purse *held = &store_ledger(store)->held;
	char since[CSV_TIME_SIZE], takings[2][AMOUNT_TEXT_SIZE];
	struct audit_list list;

	printf("%-20s %10s %10s\n", "", audit_span_name(AUDIT_LIFETIME),
	       audit_span_name(AUDIT_PERIOD));
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		printf("%-20s %10" PRId64 " %10" PRId64 "\n",
		       audit_counter_name((enum audit_counter)i), lifetime->counts[i],
		       period->counts[i]);
	printf("\nCabinet: %s\n", settings->cabinet.name);
	if (unit->sign[0])
		printf("Takings: %s in all, %s in this period\n",
		       amount_text(unit, audit_takings(lifetime, false), takings[0]),
		       amount_text(unit, audit_takings(period, false), takings[1]));
	printf("Held now: %" PRId64 " units, %" PRId64 " bonus credits, %" PRId64
	       " service credits\n",
	       held->units, held->bonus_credits, held->service_credits);
	if (csv_time(store_mark(store, MARK_PERIOD_START), since)[0])
		printf("The period began %s\n", since);
	store_list_games(store, AUDIT_LIFETIME, &list);
	print_list("game, lifetime", &list, unit, AUDIT_UNITS_SPENT);
	store_list_games(store, AUDIT_PERIOD, &list);
	print_list("game, period", &list, unit, AUDIT_UNITS_SPENT);
	library_audits_print_table(store);
	store_list_days(store, &list);
	print_list("day", &list, unit, AUDIT_UNITS_PAID);
	print_collections(store, settings->coins.unit_value);
}

static void
print_json_counts(const struct audit *row, const struct amount *unit, bool of_game)
{
	char takings[AMOUNT_TEXT_SIZE];

	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		printf("%s\"%s\": %" PRId64, i > 0 ? ", " : "",
		       audit_counter_name((enum audit_counter)i), row->counts[i]);
	if (!unit->sign[0])
		return;
	printf(", \"takings\": %s, \"currency\": ",
	       amount_number(unit, audit_takings(row, of_game), takings));
	export_json_text(unit->sign);
}

static void
print_json_list(const char *name, const struct audit_list *list, const struct amount *unit,
		bool of_games)
{
	printf("\"%s\": {", name);
	for (int32_t i = 0; i < list->count; i++) {
		fputs(i > 0 ? ",\n    " : "\n    ", stdout);
		export_json_text(list->rows[i]->name);
		fputs(": {", stdout);
		print_json_counts(list->rows[i], unit, of_games);
		putchar('}');
	}
	putchar('}');
}

static void
print_json_time(const char *name, int64_t unix_seconds)
{
	char text[CSV_TIME_SIZE];

	if (csv_time(unix_seconds, text)[0])
		printf("\"%s\": \"%s\", ", name, text);
	else
		printf("\"%s\": null, ", name);
}

static void
print_json_collections(const struct store *store, const char *unit_value)
{
	const struct collection *collection;
	struct amount unit;

	fputs(",\n  \"collections\": [", stdout);
	for (int32_t i = 0; (collection = store_collection(store, i)); i++) {
		printf("%s\n    {\"number\": %" PRId64 ", ", i > 0 ? "," : "", collection->number);
		print_json_time("began", collection->began);
		print_json_time("ended", collection->ended);
		amount_parse(&unit, collection_unit_value(collection, unit_value));
		print_json_counts(&collection->totals, &unit, false);
		putchar('}');
	}
	putchar(']');
}

static void
print_json(const struct store *store, const struct settings *settings, const struct amount *unit)
{
	const struct purse *held = &store_ledger(store)->held;
	struct audit_list list;

	fputs("{\n  \"cabinet\": ", stdout);
	export_json_text(settings->cabinet.name);
	for (enum audit_span span = AUDIT_LIFETIME; span <= AUDIT_PERIOD; span++) {
		printf(",\n  \"%s\": {", audit_span_name(span));
		print_json_counts(store_audit(store, span), unit, false);
		fputs(", ", stdout);
		store_list_games(store, span, &list);
		print_json_list("games", &list, unit, true);
		library_audits_print_json(store, span);
		putchar('}');
	}
	fputs(",\n  ", stdout);
	print_json_time("period_began", store_mark(store, MARK_PERIOD_START));
	printf("\"held\": {\"units\": %" PRId64 ", \"bonus_credits\": %" PRId64
	       ", \"service_credits\": %" PRId64 "},\n  ",
	       held->units, held->bonus_credits, held->service_credits);
	store_list_days(store, &list);
	print_json_list("days", &list, unit, false);
	print_json_collections(store, settings->coins.unit_value);
	puts("\n}");
}

static void
print_audits(const struct store *store, const struct settings *settings, enum cli_format format)
{
	struct amount unit;

	amount_parse(&unit, settings->coins.unit_value);
	if (format == CLI_FORMAT_JSON)
		print_json(store, settings, &unit);
	else if (format == CLI_FORMAT_CSV)
		csv_audits(stdout, store, settings->cabinet.name, settings->coins.unit_value);
	else
		print_table(store, settings, &unit);
}

static enum cli_status
audits(const struct cli_arguments *arguments)
{
	return export_run(arguments, print_audits);
}

const struct command audits_command = {
	.name = "audits",
	.summary =
		"Print takings, plays and time played: in all, by game, by day and by collection",
	.details =
		"The period runs from when the box was last emptied in the service menu. It is safe to run while the cabinet does.",
	.options = CLI_FORMAT,
	.run = audits,
};
