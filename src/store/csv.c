#include "store/csv.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

#include "base/amount.h"
#include "store/titles.h"

/* What every row carries beside its counts. */
struct sheet {
	FILE *out;
	const char *cabinet;
	struct amount unit;
	int64_t began, ended;
};

/* A letter of any alphabet, or the start of a whole path. */
static bool
starts_as_text(const char *text)
{
	utf8proc_int32_t first;

	if (utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &first) < 0)
		return false;

	const utf8proc_category_t kind = utf8proc_category(first);

	return first == '/' || (kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO);
}

/* An apostrophe stops a spreadsheet from reading =A1 as a formula, or 007 and 1E5 as numbers. */
void
csv_text(FILE *out, const char *text)
{
	const bool quoted = strpbrk(text, ",;\"\r\n") != nullptr;

	fputs(quoted ? "\"" : "", out);
	if (text[0] && !starts_as_text(text))
		putc('\'', out);
	for (; *text; text++) {
		if (*text == '"')
			putc('"', out);
		putc(*text, out);
	}
	fputs(quoted ? "\"" : "", out);
}

const char *
csv_time(int64_t unix_seconds, char text[CSV_TIME_SIZE])
{
	const time_t moment = (time_t)unix_seconds;
	struct tm local;

	if (moment == 0 || !localtime_r(&moment, &local) ||
	    strftime(text, CSV_TIME_SIZE, "%Y-%m-%d %H:%M:%S", &local) == 0)
		text[0] = '\0';
	return text;
}

static void
print_row(const struct sheet *sheet, const char *span, const char *game, const char *day,
	  const struct audit *row)
{
	char takings[AMOUNT_TEXT_SIZE] = "", began[CSV_TIME_SIZE], ended[CSV_TIME_SIZE];

	fprintf(sheet->out, "%s,", span);
	csv_text(sheet->out, game);
	fprintf(sheet->out, ",%s,", day);
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		fprintf(sheet->out, "%" PRId64 ",", row->counts[i]);
	if (sheet->unit.sign[0])
		amount_number(&sheet->unit, audit_takings(row, game[0] != '\0'), takings);
	fprintf(sheet->out, "%s,", takings);
	csv_text(sheet->out, sheet->unit.sign);
	fprintf(sheet->out, ",%s,%s,", csv_time(sheet->began, began),
		csv_time(sheet->ended, ended));
	csv_text(sheet->out, sheet->cabinet);
	putc('\n', sheet->out);
}

/* These have spans of their own, as their system's row counts them too. */
static void
print_titles(struct sheet *sheet, const struct store *store, enum audit_span span)
{
	const struct title_audit *title;
	char name[STORE_NAME_SIZE + STORE_TITLE_SIZE];

	for (int32_t i = 0; (title = store_title(store, i)); i++) {
		const struct audit audit = title_audit_in(title, span);

		snprintf(name, sizeof(name), "%s/%s", title->system, title->title);
		print_row(sheet, span == AUDIT_PERIOD ? "library_period" : "library_lifetime", name,
			  "", &audit);
	}
}

void
csv_audits(FILE *out, const struct store *store, const char *cabinet, const char *unit_value)
{
	struct sheet sheet = { .out = out, .cabinet = cabinet };
	struct audit_list list;
	const struct collection *collection;

	amount_parse(&sheet.unit, unit_value);
	fputs("span,game,day", out);
	for (int32_t i = 0; i < AUDIT_COUNTERS; i++)
		fprintf(out, ",%s", audit_counter_name((enum audit_counter)i));
	fputs(",takings,currency,began,ended,cabinet\n", out);
	for (enum audit_span span = AUDIT_LIFETIME; span <= AUDIT_PERIOD; span++) {
		sheet.began = span == AUDIT_PERIOD ? store_mark(store, MARK_PERIOD_START) : 0;
		print_row(&sheet, audit_span_name(span), "", "", store_audit(store, span));
		store_list_games(store, span, &list);
		for (int32_t i = 0; i < list.count; i++)
			print_row(&sheet, audit_span_name(span), list.rows[i]->name, "",
				  list.rows[i]);
		print_titles(&sheet, store, span);
	}
	sheet.began = 0;
	store_list_days(store, &list);
	for (int32_t i = 0; i < list.count; i++)
		print_row(&sheet, "day", "", list.rows[i]->name, list.rows[i]);
	for (int32_t i = 0; (collection = store_collection(store, i)); i++) {
		sheet.began = collection->began;
		sheet.ended = collection->ended;
		amount_parse(&sheet.unit, collection_unit_value(collection, unit_value));
		print_row(&sheet, "collection", "", "", &collection->totals);
	}
}
