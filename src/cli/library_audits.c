#include "cli/library_audits.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/export.h"
#include "store/titles.h"

void
library_audits_print_table(const struct store *store)
{
	const struct title_audit *title;

	for (enum audit_span span = AUDIT_LIFETIME; store_title(store, 0) && span <= AUDIT_PERIOD;
	     span++) {
		printf("\nlibrary, %-11s %10s %10s %15s %12s  title\n", audit_span_name(span),
		       "plays", "continues", "seconds_played", "units_spent");
		for (int32_t i = 0; (title = store_title(store, i)); i++) {
			const struct audit audit = title_audit_in(title, span);

			if (audit.counts[AUDIT_PLAYS] > 0)
				printf("%-20s %10" PRId64 " %10" PRId64 " %15" PRId64 " %12" PRId64
				       "  %s\n",
				       title->system, audit.counts[AUDIT_PLAYS],
				       audit.counts[AUDIT_CONTINUES], audit.counts[AUDIT_SECONDS],
				       audit.counts[AUDIT_UNITS_SPENT], title->title);
		}
	}
}

void
library_audits_print_json(const struct store *store, enum audit_span span)
{
	const struct title_audit *title;

	fputs(", \"library\": [", stdout);
	for (int32_t i = 0; (title = store_title(store, i)); i++) {
		printf("%s\n    {\"system\": ", i > 0 ? "," : "");
		export_json_text(title->system);
		fputs(", \"title\": ", stdout);
		export_json_text(title->title);
		for (int32_t place = 0; place < STORE_TITLE_COUNTERS; place++)
			printf(", \"%s\": %" PRId64, audit_counter_name(title_counters[place]),
			       title->counts[span][place]);
		putchar('}');
	}
	putchar(']');
}
