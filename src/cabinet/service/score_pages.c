/* Takes one score or one game's scores off the tables, and lists the winners of past contests. */
#include <string.h>

#include "base/words.h"
#include "cabinet/service/page.h"
#include "store/csv.h"

constexpr int32_t MOST_SCORES = STORE_TABLES * STORE_PLACES;

/* Each score that is in any of the game's tables, best first. Returns how many. */
static int32_t
list_scores(const struct store *store, const char *game, struct score list[MOST_SCORES])
{
	int32_t count = 0;

	for (enum store_table table = STORE_ALL_TIME; table < STORE_TABLES; table++) {
		const struct score *scores;

		for (int32_t place = store_scores(store, game, table, &scores) - 1; place >= 0;
		     place--) {
			const struct score *score = &scores[place];
			int32_t at = 0;

			while (at < count &&
			       (list[at].points > score->points ||
				(list[at].points == score->points && list[at].id < score->id)))
				at++;
			if (at < count && list[at].id == score->id)
				continue;
			memmove(&list[at + 1], &list[at], (count++ - at) * sizeof(*list));
			list[at] = *score;
		}
	}
	return count;
}

static const char *
initials_of(const struct score *score)
{
	return score->initials[0] ? score->initials : "---";
}

static bool
is_confirmed(struct service *service, const char *yes)
{
	service->menu.rows_low = true;
	if (menu_action(service, WORDS("No"), "")) {
		page_close(service);
		return false;
	}

	const bool confirmed = menu_action(service, yes, "");

	menu_tone(service, TONE_ALARM);
	if (confirmed)
		page_close(service);
	return confirmed;
}

/* The subject is a score's id. */
static void
run_remove(struct service *service)
{
	const int32_t id = VISIT(service)->subject;

	menu_intro(service, "%s",
		   words("The score goes from every table, and the next one moves up."));
	if (is_confirmed(service, WORDS("Yes, remove it")))
		store_remove_score(service->context->store, id);
}

static const struct page remove_page = { .name = "confirm",
					 .title = WORDS("Remove this score?"),
					 .run = run_remove };

/* The subject of this page and the next is an index for store_scored_game(). */
static void
run_reset(struct service *service)
{
	const char *game = store_scored_game(service->context->store, VISIT(service)->subject);

	menu_intro(service, "%s", words("This game's tables are erased. Past winners stay."));
	if (!is_confirmed(service, WORDS("Yes, erase the scores")))
		return;
	store_reset_game_scores(service->context->store, game);
	page_close(service);
}

static const struct page reset_page = { .name = "confirm",
					.title = WORDS("Erase these scores?"),
					.run = run_reset };

static void
run_game(struct service *service)
{
	const struct store *store = service->context->store;
	const char *game = store_scored_game(store, VISIT(service)->subject);
	struct score scores[MOST_SCORES];
	const int32_t count = list_scores(store, game, scores);
	char time[CSV_TIME_SIZE];

	menu_title(service, "%s", game);
	menu_link(service, WORDS("Erase them all"), "", &reset_page, VISIT(service)->subject);
	for (int32_t i = 0; i < count; i++) {
		menu_link(service, initials_of(&scores[i]), "", &remove_page,
			  (int32_t)scores[i].id);
		menu_value(service, "%lld", (long long)scores[i].points);
		menu_help(service, words("Made at %s. Choose it to remove it"),
			  csv_time(scores[i].unix_seconds, time));
	}
}

static const struct page game_page = { .name = "game_scores", .title = "", .run = run_game };

static void
run_winners(struct service *service)
{
	const struct winner *winner;

	if (!store_past_winner(service->context->store, 0))
		menu_intro(service, "%s", words("No week, month or contest has ended yet."));
	for (int32_t i = 0; (winner = store_past_winner(service->context->store, i)); i++) {
		menu_fact(service, winner->period);
		menu_value(service, "%s  %s  %lld", winner->game, initials_of(&winner->score),
			   (long long)winner->score.points);
		menu_help(service, "%s", winner->contest);
	}
}

static const struct page winners_page = { .name = "winners",
					  .title = WORDS("Past winners"),
					  .run = run_winners };

static void
run_scores(struct service *service)
{
	const char *game;

	menu_link(service, WORDS("Past winners"), WORDS("Of each week, month and contest"),
		  &winners_page, 0);
	for (int32_t i = 0; (game = store_scored_game(service->context->store, i)); i++)
		menu_link(service, game, WORDS("Remove one score, or all of this game's"),
			  &game_page, i);
}

const struct page scores_page = { .name = "scores", .title = WORDS("Scores"), .run = run_scores };
