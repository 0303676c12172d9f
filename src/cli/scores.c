#include <inttypes.h>
#include <stdio.h>

#include "cli/export.h"

struct row {
	const char *game, *table, *time;
	const struct score *score;
	int32_t place;
	bool first;
};

static void
print_table_row(const struct row *row)
{
	printf("%-12s %-8s %5d  %-8s %9" PRId64 " %5" PRId64 "  %s\n", row->game, row->table,
	       row->place, row->score->initials, row->score->points, row->score->level, row->time);
}

static void
print_csv_row(const struct row *row)
{
	export_csv_text(row->game);
	printf(",%s,%d,", row->table, row->place);
	export_csv_text(row->score->initials);
	printf(",%" PRId64 ",%" PRId64 ",%s,%" PRId64 "\n", row->score->points, row->score->level,
	       row->time, row->score->rules_version);
}

static void
print_json_row(const struct row *row)
{
	printf("%s\n  {\"game\": ", row->first ? "" : ",");
	export_json_text(row->game);
	printf(", \"table\": \"%s\", \"place\": %d, \"initials\": ", row->table, row->place);
	export_json_text(row->score->initials);
	printf(", \"score\": %" PRId64 ", \"level\": %" PRId64
	       ", \"time\": \"%s\", \"rules_version\": %" PRId64 "}",
	       row->score->points, row->score->level, row->time, row->score->rules_version);
}

static const struct layout {
	const char *head, *foot;
	void (*print_row)(const struct row *row);
} layouts[] = {
	[CLI_FORMAT_TABLE] = { "game         table    place  initials     score level  time\n", "",
			       print_table_row },
	[CLI_FORMAT_CSV] = { "game,table,place,initials,score,level,time,rules_version\n", "",
			     print_csv_row },
	[CLI_FORMAT_JSON] = { "[", "\n]\n", print_json_row },
};

static void
print_top_ten(const struct store *store, enum store_table table, const struct layout *layout,
	      struct row *row)
{
	const struct score *scores;
	const int32_t count = store_scores(store, row->game, table, &scores);
	char time[32];

	for (int32_t i = 0; i < count; i++) {
		layout->print_row(
			&(struct row){ .game = row->game,
				       .table = table == STORE_TODAY ? "today" : "all_time",
				       .time = export_time(scores[i].unix_seconds, time),
				       .score = &scores[i],
				       .place = i + 1,
				       .first = row->first });
		row->first = false;
	}
}

static void
print_scores(const struct store *store, enum cli_format format)
{
	struct row row = { .first = true };

	fputs(layouts[format].head, stdout);
	for (int32_t i = 0; (row.game = store_scored_game(store, i)); i++) {
		print_top_ten(store, STORE_ALL_TIME, &layouts[format], &row);
		print_top_ten(store, STORE_TODAY, &layouts[format], &row);
	}
	fputs(layouts[format].foot, stdout);
}

static enum cli_status
scores(const struct cli_arguments *arguments)
{
	return export_run(arguments, print_scores);
}

const struct command scores_command = {
	.name = "scores",
	.summary = "Print each game's all-time and today's top ten",
	.details = "It is safe to run while the cabinet does.",
	.options = CLI_FORMAT,
	.run = scores,
};
