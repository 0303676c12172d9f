#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/export.h"

struct row {
	const char *cabinet, *game, *table, *time;
	const struct score *score;
	int32_t place;
	bool first;
};

static void
print_table_row(const struct row *row)
{
	printf("%-12s %-9s %5d  %s%*s %9" PRId64 " %5" PRId64 "  %s\n", row->game, row->table,
	       row->place, row->score->initials, 8 - text_letter_count(row->score->initials), "",
	       row->score->points, row->score->level, row->time);
}

static void
print_csv_row(const struct row *row)
{
	csv_text(stdout, row->game);
	printf(",%s,%d,", row->table, row->place);
	csv_text(stdout, row->score->initials);
	printf(",%" PRId64 ",%" PRId64 ",%s,%" PRId64 ",", row->score->points, row->score->level,
	       row->time, row->score->rules_version);
	csv_text(stdout, row->cabinet);
	putchar('\n');
}

static void
print_json_row(const struct row *row)
{
	printf("%s\n  {\"game\": ", row->first ? "" : ",");
	export_json_text(row->game);
	printf(", \"table\": \"%s\", \"place\": %d, \"initials\": ", row->table, row->place);
	export_json_text(row->score->initials);
	printf(", \"score\": %" PRId64 ", \"level\": %" PRId64
	       ", \"time\": \"%s\", \"rules_version\": %" PRId64 ", \"cabinet\": ",
	       row->score->points, row->score->level, row->time, row->score->rules_version);
	export_json_text(row->cabinet);
	putchar('}');
}

static const struct layout {
	const char *head, *foot;
	void (*print_row)(const struct row *row);
} layouts[] = {
	[CLI_FORMAT_TABLE] = { "game         table     place  initials     score level  time\n", "",
			       print_table_row },
	[CLI_FORMAT_CSV] = { "game,table,place,initials,score,level,time,rules_version,cabinet\n",
			     "", print_csv_row },
	[CLI_FORMAT_JSON] = { "[", "\n]\n", print_json_row },
};

static void
print_rows(const struct score *scores, int32_t count, const struct layout *layout, struct row *row)
{
	char time[CSV_TIME_SIZE];

	for (int32_t i = 0; i < count; i++) {
		row->time = csv_time(scores[i].unix_seconds, time);
		row->score = &scores[i];
		row->place = i + 1;
		layout->print_row(row);
		row->first = false;
	}
	row->time = nullptr;
}

static void
print_scores(const struct store *store, const struct settings *settings, enum cli_format format)
{
	static const char *const names[STORE_TABLES] = { "all_time", "today", "week", "month",
							 "contest" };
	static const char *const old_names[] = { [STORE_ALL_TIME] = "old_rules",
						 [STORE_TODAY] = "old_today" };
	struct row row = { .cabinet = settings->cabinet.name, .first = true };
	struct old_table old;
	const struct winner *winner;
	char winners_table[32];

	fputs(layouts[format].head, stdout);
	for (int32_t i = 0; (row.game = store_scored_game(store, i)); i++) {
		for (enum store_table table = STORE_ALL_TIME; table < STORE_TABLES; table++) {
			const struct score *scores;
			const int32_t count = store_scores(store, row.game, table, &scores);

			row.table = names[table];
			print_rows(scores, count, &layouts[format], &row);
		}
	}
	for (int32_t i = 0; store_old_table(store, i, &old); i++) {
		row.game = old.game;
		row.table = old_names[old.table];
		print_rows(old.scores, old.count, &layouts[format], &row);
	}
	for (int32_t i = 0; (winner = store_past_winner(store, i)); i++) {
		snprintf(winners_table, sizeof(winners_table), "winner_%s", winner->period);
		row.game = winner->game;
		row.table = winners_table;
		print_rows(&winner->score, 1, &layouts[format], &row);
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
	.summary = "Print each game's top tens, and the past winners",
	.details = "It is safe to run while the cabinet does.",
	.options = CLI_FORMAT,
	.run = scores,
};
