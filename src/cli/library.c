#include <stdlib.h>
#include <string.h>

#include "cabinet/selector/offer.h"
#include "cli/export.h"
#include "config/config.h"
#include "store/csv.h"

struct survey {
	struct settings settings;
	struct plan plan;
	struct listing *listings[PLAN_MAX_SOURCES];
	struct offer offer;
	FILE *notes; /* printed after the games */
};

/* A file's name may hold anything, and must not drive the terminal. */
static void
print_plain(FILE *stream, const char *text)
{
	for (; *text; text++)
		fputc((unsigned char)*text < ' ' || *text == '\x7f' ? '?' : *text, stream);
}

static void
note(void *context, const char *path, const char *what)
{
	const struct survey *survey = context;

	fputs("  ", survey->notes);
	print_plain(survey->notes, path);
	fprintf(survey->notes, ": %s\n", what);
}

static struct library *
read_library(struct survey *survey, const struct store *store, bool explained)
{
	const struct scan_options quiet = {}, options = { .context = survey,
							  .note = explained ? note : nullptr };
	struct plan *plan = &survey->plan;
	const struct plan_trust none = {};

	/* The first plan only finds the sticks, to learn which have been accepted. */
	plan_make(plan, &survey->settings, &none, &quiet);

	struct library *library = library_create(&plan->outline, nullptr, 0, &quiet);

	offer_build(&survey->offer, &survey->settings, library, store);
	library_free(library);
	plan_make(plan, &survey->settings, &survey->offer.trust, &options);
	for (int32_t i = 0; i < plan->source_count; i++) {
		survey->listings[i] = listing_scan(&plan->sources[i], &options);
		if (survey->listings[i]->problem[0])
			cli_error(CLI_OK, "%s", survey->listings[i]->problem);
	}
	library = library_create(&plan->outline, survey->listings, plan->source_count, &options);
	plan_give_runners(&library->outline, &survey->settings);
	offer_build(&survey->offer, &survey->settings, library, store);
	return library;
}

static void
print_missing(FILE *stream, const struct library *library)
{
	for (int32_t i = 0; i < library->outline.system_count; i++) {
		const struct system *system = system_find(library->outline.systems[i].name);

		if (!library_lacks_runner(library, i))
			continue;
		fprintf(stream, "%s: left out, as nothing is installed to run it: ",
			library->outline.systems[i].name);
		if (system->package)
			fprintf(stream, "sudo apt install %s\n", system->package);
		else
			fprintf(stream, "Debian has no package; it needs one of the cores %s\n",
				system->cores);
	}
}

static void
print_system(struct survey *survey, int32_t index)
{
	const struct library *library = survey->offer.library;
	const struct offer_system *system = &survey->offer.systems[index];
	const struct program_settings *program = system->program;
	char path[WALK_PATH_SIZE];

	printf("%s: %d found, %d on offer, run by %s%s\n", program->name, system->found,
	       system->offered, program->core[0] ? program->core : program->command,
	       system->waiting  ? "; new, so accept it in the service menu"
	       : system->hidden ? "; hidden in the service menu"
				: "");
	for (int32_t i = 0; i < library->count; i++) {
		if (library->games[i].system != index)
			continue;
		library_path(library, &library->games[i], path);
		if (survey->offer.flags[i] & TITLE_HIDDEN) {
			note(survey, path, "hidden");
			continue;
		}
		printf("  %-40s  ", library->games[i].title);
		print_plain(stdout, path);
		putchar('\n');
	}
}

static void
print_table(struct survey *survey)
{
	const struct library *library = survey->offer.library;

	for (int32_t i = 0; i < library->outline.system_count; i++) {
		if (survey->offer.systems[i].found > 0)
			print_system(survey, i);
	}
	if (library->count == 0)
		puts("No games are on offer.");
}

static void
print_json_game(const struct offer *offer, int32_t index)
{
	const struct library_game *game = &offer->library->games[index];
	const struct listing *listing = offer->library->listings[game->listing];
	char path[WALK_PATH_SIZE];

	printf("{\"system\": \"%s\", \"title\": ", listing->source.program);
	export_json_text(game->title);
	library_path(offer->library, game, path);
	fputs(", \"file\": ", stdout);
	export_json_text(path);
	listing_picture(listing, game->item, ITEM_NAMED_PICTURE, path);
	if (walk_stamp(path) == 0)
		listing_picture(listing, game->item, ITEM_FOUND_PICTURE, path);
	if (path[0]) {
		fputs(", \"picture\": ", stdout);
		export_json_text(path);
	}
	if (game->item->year)
		printf(", \"year\": %d", game->item->year);
	if (game->item->players)
		printf(", \"players\": %d", game->item->players);
	printf(", \"favourite\": %s, \"offered\": %s}",
	       offer->flags[index] & TITLE_FAVOURITE ? "true" : "false",
	       offer->flags[index] & OFFERED ? "true" : "false");
}

static void
print_csv_game(const struct library *library, const struct library_game *game)
{
	char path[WALK_PATH_SIZE];

	library_path(library, game, path);
	csv_text(stdout, library->outline.systems[game->system].name);
	putchar(',');
	csv_text(stdout, game->title);
	putchar(',');
	csv_text(stdout, path);
	putchar('\n');
}

static void
print_records(const struct offer *offer, bool json)
{
	const char *before = "\n  ";

	fputs(json ? "[" : "system,title,file\n", stdout);
	for (int32_t i = 0; i < offer->library->count; i++) {
		if (offer->flags[i] & TITLE_HIDDEN)
			continue;
		if (json) {
			fputs(before, stdout);
			print_json_game(offer, i);
			before = ",\n  ";
		} else {
			print_csv_game(offer->library, &offer->library->games[i]);
		}
	}
	fputs(json ? "\n]\n" : "", stdout);
}

static enum cli_status
list_library(const struct cli_arguments *arguments)
{
	static struct survey survey;
	const bool table = arguments->format == CLI_FORMAT_TABLE;
	struct store *store;
	char *notes = nullptr;
	size_t size = 0;

	survey.notes = open_memstream(&notes, &size);
	if (!survey.notes)
		return cli_error(CLI_FAILED, "out of memory");

	struct config *config = config_peek_with_store(arguments->config, arguments->data,
						       &survey.settings, &store);

	for (int32_t i = 0; config_problem(config, i); i++)
		fprintf(stderr, "%s\n", config_problem(config, i));

	struct library *library = read_library(&survey, store, table);

	if (table)
		print_table(&survey);
	else
		print_records(&survey.offer, arguments->format == CLI_FORMAT_JSON);
	fclose(survey.notes);
	if (size > 0)
		printf("Left out:\n%s", notes);
	print_missing(table ? stdout : stderr, library);
	free(notes);
	library_free(library);
	for (int32_t i = 0; i < survey.plan.source_count; i++)
		listing_free(survey.listings[i]);
	config_free(config);
	store_close(store);
	return CLI_OK;
}

const struct command library_command = {
	.name = "library",
	.summary = "List the games found in your collection, and why any file was left out",
	.details =
		"It reads the folders afresh and changes nothing. CSV and JSON list the games alone.",
	.options = CLI_FORMAT,
	.run = list_library,
};
