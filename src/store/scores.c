#include "store/state.h"

static const char *
day_of(const struct store *store, enum store_table table)
{
	return table == STORE_TODAY ? store->today : "";
}

static int32_t
find_board(const struct store *store, const char *game, enum store_table table)
{
	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		const struct board *board = &store->state.boards[i];

		if (board->game[0] && !board->retired && strcmp(board->game, game) == 0 &&
		    strcmp(board->day, day_of(store, table)) == 0)
			return i;
	}
	return -1;
}

/* Takes an unused board, or else the daily one that has gone longest without a score. */
static int32_t
open_board(struct store *store, const char *game, enum store_table table)
{
	struct board *boards = store->state.boards;
	int32_t oldest = -1;

	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		const bool all_time = boards[i].game[0] && !boards[i].day[0];

		if (!all_time && (oldest < 0 || boards[i].last_id < boards[oldest].last_id))
			oldest = i;
	}
	if (oldest >= 0) {
		state_set_text(boards[oldest].game, STORE_NAME_SIZE, game);
		state_set_text(boards[oldest].day, STATE_DAY_SIZE, day_of(store, table));
		boards[oldest].retired = 0;
		memset(store->state.scores[oldest], 0, sizeof(store->state.scores[oldest]));
	}
	return oldest;
}

/* Of two equal scores, the earlier stays ahead. */
static bool
enter_score(struct store *store, const char *game, enum store_table table,
	    const struct score *score)
{
	int32_t board = find_board(store, game, table);

	if (board < 0)
		board = open_board(store, game, table);
	for (int32_t place = 0; board >= 0 && place < STORE_PLACES; place++) {
		struct score *scores = store->state.scores[board];

		if (score->points <= scores[place].points)
			continue;
		memmove(&scores[place + 1], &scores[place],
			(STORE_PLACES - 1 - place) * sizeof(*scores));
		scores[place] = *score;
		store->state.boards[board].last_id = score->id;
		return true;
	}
	return false;
}

int64_t
store_add_score(struct store *store, const char *game, uint32_t points, int32_t level,
		uint32_t rules_version)
{
	const struct score score = { .id = store_mark(store, MARK_LAST_SCORE_ID) + 1,
				     .points = points,
				     .level = level > 0 ? level : 0,
				     .rules_version = rules_version,
				     .unix_seconds = store->now };

	if (points == 0)
		return 0;

	const bool of_all_time = enter_score(store, game, STORE_ALL_TIME, &score);
	const bool of_today = enter_score(store, game, STORE_TODAY, &score);

	if (!of_all_time && !of_today)
		return 0;
	store_set_mark(store, MARK_LAST_SCORE_ID, score.id);
	return score.id;
}

void
store_name_score(struct store *store, int64_t id, const char *initials)
{
	for (int32_t board = 0; id != 0 && board < STATE_BOARDS; board++) {
		for (int32_t place = 0; place < STORE_PLACES; place++) {
			struct score *score = &store->state.scores[board][place];

			if (score->id != id)
				continue;
			state_set_text(score->initials, STORE_INITIALS_SIZE, initials);
			store->changed = true;
		}
	}
}

static int32_t
count_scores(const struct score scores[STORE_PLACES])
{
	int32_t count = 0;

	while (count < STORE_PLACES && scores[count].id != 0)
		count++;
	return count;
}

int32_t
store_scores(const struct store *store, const char *game, enum store_table table,
	     const struct score **scores)
{
	const int32_t board = find_board(store, game, table);

	*scores = store->state.scores[board < 0 ? 0 : board];
	return board < 0 ? 0 : count_scores(*scores);
}

int32_t
store_score_place(const struct store *store, const char *game, enum store_table table, int64_t id)
{
	const struct score *scores;
	int32_t place = store_scores(store, game, table, &scores) - 1;

	while (place >= 0 && scores[place].id != id)
		place--;
	return place;
}

const char *
store_scored_game(const struct store *store, int32_t index)
{
	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		const struct board *board = &store->state.boards[i];

		if (board->game[0] && !board->day[0] && !board->retired && index-- == 0)
			return board->game;
	}
	return nullptr;
}

void
store_retire_scores(struct store *store, const char *game, uint32_t scoring_version)
{
	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		struct board *board = &store->state.boards[i];

		/* A table is retired before it gains a newer score, so its best speaks for all. */
		if (board->retired || strcmp(board->game, game) != 0 ||
		    store->state.scores[i][0].rules_version >= scoring_version)
			continue;
		board->retired = scoring_version;
		store->changed = true;
	}
}

bool
store_old_table(const struct store *store, int32_t index, struct old_table *table)
{
	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		const struct board *board = &store->state.boards[i];
		const enum store_table kind = board->day[0] ? STORE_TODAY : STORE_ALL_TIME;

		if (!board->retired || strcmp(board->day, day_of(store, kind)) != 0 || index-- > 0)
			continue;
		*table = (struct old_table){ board->game, kind, store->state.scores[i],
					     count_scores(store->state.scores[i]) };
		return true;
	}
	return false;
}

void
store_reset_scores(struct store *store)
{
	memset(store->state.boards, 0, sizeof(store->state.boards));
	memset(store->state.scores, 0, sizeof(store->state.scores));
	memset(store->state.ghosts, 0, sizeof(store->state.ghosts));
	store->changed = true;
}
