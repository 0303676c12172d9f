#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/export.h"

#define SPANS 2

static const char *const span_names[SPANS] = { "lifetime", "period" };

/* Games or days, in order of name. */
struct audit_list {
	int32_t count;
	struct audit rows[STORE_MAX_DAYS];
};

struct report {
	const struct store *store;
	struct audit_list games[SPANS], days;
	char since[32]; /* empty if the period was never reset */
};

static int
by_name(const void *a, const void *b)
{
	return strcmp(((const struct audit *)a)->name, ((const struct audit *)b)->name);
}

static void
gather(struct report *report, const struct store *store)
{
	const struct audit *row;

	report->store = store;
	for (int32_t span = 0; span < SPANS; span++) {
		struct audit_list *games = &report->games[span];

		while ((row = store_game_audit(store, (enum audit_span)span, games->count)))
			games->rows[games->count++] = *row;
		qsort(games->rows, games->count, sizeof(*row), by_name);
	}
	while ((row = store_day_audit(store, report->days.count)))
		report->days.rows[report->days.count++] = *row;
	qsort(report->days.rows, report->days.count, sizeof(*row), by_name);
	if (store_mark(store, MARK_PERIOD_START) != 0)
		export_time(store_mark(store, MARK_PERIOD_START), report->since);
}

static void
print_list(const char *heading, const struct audit_list *list, enum audit_counter money)
{
	if (list->count > 0)
		printf("\n%-20s %10s %10s %15s %12s\n", heading, "plays", "continues",
		       "seconds_played", audit_counter_name(money));
	for (const struct audit *row = list->rows; row < list->rows + list->count; row++)
		printf("%-20s %10" PRId64 " %10" PRId64 " %15" PRId64 " %12" PRId64 "\n", row->name,
		       row->counts[AUDIT_PLAYS], row->counts[AUDIT_CONTINUES],
		       row->counts[AUDIT_SECONDS], row->counts[money]);
}

static void
print_table(const struct report *report)
{
	const struct purse *held = &store_ledger(report->store)->held;

	printf("%-20s %10s %10s\n", "", span_names[AUDIT_LIFETIME], span_names[AUDIT_PERIOD]);
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		printf("%-20s %10" PRId64 " %10" PRId64 "\n",
		       audit_counter_name((enum audit_counter)i),
		       store_audit(report->store, AUDIT_LIFETIME)->counts[i],
		       store_audit(report->store, AUDIT_PERIOD)->counts[i]);
	printf("\nHeld now: %" PRId64 " units, %" PRId64 " bonus credits, %" PRId64
	       " service credits\n",
	       held->units, held->bonus_credits, held->service_credits);
	if (report->since[0])
		printf("The period began %s\n", report->since);
	print_list("game, lifetime", &report->games[AUDIT_LIFETIME], AUDIT_UNITS_SPENT);
	print_list("game, period", &report->games[AUDIT_PERIOD], AUDIT_UNITS_SPENT);
	print_list("day", &report->days, AUDIT_UNITS_PAID);
}

static void
print_csv_row(const char *span, const char *game, const char *day, const struct audit *row)
{
	printf("%s,", span);
	export_csv_text(game);
	printf(",%s", day);
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		printf(",%" PRId64, row->counts[i]);
	putchar('\n');
}

static void
print_csv(const struct report *report)
{
	fputs("span,game,day", stdout);
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		printf(",%s", audit_counter_name((enum audit_counter)i));
	putchar('\n');
	for (int32_t span = 0; span < SPANS; span++) {
		const struct audit_list *games = &report->games[span];

		print_csv_row(span_names[span], "", "",
			      store_audit(report->store, (enum audit_span)span));
		for (int32_t i = 0; i < games->count; i++)
			print_csv_row(span_names[span], games->rows[i].name, "", &games->rows[i]);
	}
	for (int32_t i = 0; i < report->days.count; i++)
		print_csv_row("day", "", report->days.rows[i].name, &report->days.rows[i]);
}

static void
print_json_counts(const struct audit *row)
{
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		printf("%s\"%s\": %" PRId64, i > 0 ? ", " : "",
		       audit_counter_name((enum audit_counter)i), row->counts[i]);
}

static void
print_json_list(const char *name, const struct audit_list *list)
{
	printf("\"%s\": {", name);
	for (int32_t i = 0; i < list->count; i++) {
		fputs(i > 0 ? ",\n    " : "\n    ", stdout);
		export_json_text(list->rows[i].name);
		fputs(": {", stdout);
		print_json_counts(&list->rows[i]);
		putchar('}');
	}
	putchar('}');
}

static void
print_json(const struct report *report)
{
	const struct purse *held = &store_ledger(report->store)->held;

	puts("{");
	for (int32_t span = 0; span < SPANS; span++) {
		printf("  \"%s\": {", span_names[span]);
		print_json_counts(store_audit(report->store, (enum audit_span)span));
		fputs(", ", stdout);
		print_json_list("games", &report->games[span]);
		puts("},");
	}
	if (report->since[0])
		printf("  \"period_began\": \"%s\",\n", report->since);
	else
		puts("  \"period_began\": null,");
	printf("  \"held\": {\"units\": %" PRId64 ", \"bonus_credits\": %" PRId64
	       ", \"service_credits\": %" PRId64 "},\n  ",
	       held->units, held->bonus_credits, held->service_credits);
	print_json_list("days", &report->days);
	puts("\n}");
}

static void
print_audits(const struct store *store, enum cli_format format)
{
	static struct report report;

	gather(&report, store);
	if (format == CLI_FORMAT_JSON)
		print_json(&report);
	else if (format == CLI_FORMAT_CSV)
		print_csv(&report);
	else
		print_table(&report);
}

static enum cli_status
audits(const struct cli_arguments *arguments)
{
	return export_run(arguments, print_audits);
}

const struct command audits_command = {
	.name = "audits",
	.summary = "Print coins, plays and time played: in all, by game and by day",
	.details =
		"The period runs from the last reset in the service menu. It is safe to run while the cabinet does.",
	.options = CLI_FORMAT,
	.run = audits,
};
