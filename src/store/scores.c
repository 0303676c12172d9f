#include "store/state.h"

#define CONTEST_MARK "C"

static const char *
day_of(const struct store *store, enum store_table table)
{
	const char *const days[STORE_TABLES] = { "", store->today, store->week, store->month,
						 store->contest_board };

	return days[table];
}

void
store_set_contests(struct store *store, const struct contests *contests)
{
	store->contests = *contests;
	snprintf(store->contest_board, sizeof(store->contest_board), CONTEST_MARK "%.10s",
		 contests->first_day);
}

void
store_use_assisted_tables(struct store *store, bool assisted)
{
	store->assisted = assisted;
}

bool
store_uses_assisted_tables(const struct store *store)
{
	return store->assisted;
}

static bool
is_running(const struct store *store, const char *game, enum store_table table)
{
	const struct contests *contests = &store->contests;

	if (table != STORE_CONTEST)
		return table == STORE_WEEK ? contests->weekly
					   : table != STORE_MONTH || contests->monthly;
	return contests->name[0] && contests->first_day[0] &&
	       strcmp(contests->first_day, store->today) <= 0 &&
	       strcmp(store->today, contests->last_day) <= 0 &&
	       (!contests->game[0] || strcmp(contests->game, game) == 0);
}

bool
store_keeps_table(const struct store *store, const char *game, enum store_table table)
{
	return store->assisted ? table <= STORE_TODAY : is_running(store, game, table);
}

static void
name_board(char name[STORE_NAME_SIZE], const char *game, bool assisted)
{
	char text[STORE_NAME_SIZE];

	snprintf(text, sizeof(text), "%s%s", game, assisted ? "-assisted" : "");
	state_set_text(name, STORE_NAME_SIZE, text);
}

static const char *
period_of(const struct store *store, enum store_table table)
{
	return table == STORE_CONTEST ? store->contests.first_day : day_of(store, table);
}

static bool
is_in_use(const struct store *store, const struct board *board)
{
	for (enum store_table table = STORE_ALL_TIME; board->game[0] && table < STORE_TABLES;
	     table++) {
		if (strcmp(board->day, day_of(store, table)) == 0)
			return true;
	}
	return false;
}

static int32_t
find_board(const struct store *store, const char *game, enum store_table table)
{
	char name[STORE_NAME_SIZE];

	if (!store_keeps_table(store, game, table))
		return -1;
	name_board(name, game, store->assisted);
	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		const struct board *board = &store->state.boards[i];

		if (board->game[0] && !board->retired && strcmp(board->game, name) == 0 &&
		    strcmp(board->day, day_of(store, table)) == 0)
			return i;
	}
	return -1;
}

/* Takes an unused board, or else the past one that has gone longest without a score. */
static int32_t
open_board(struct store *store, const char *game, enum store_table table)
{
	struct board *boards = store->state.boards;
	int32_t oldest = -1;

	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		if (!is_in_use(store, &boards[i]) &&
		    (oldest < 0 || boards[i].last_id < boards[oldest].last_id))
			oldest = i;
	}
	if (oldest >= 0) {
		name_board(boards[oldest].game, game, store->assisted);
		state_set_text(boards[oldest].day, STATE_DAY_SIZE, day_of(store, table));
		boards[oldest].retired = 0;
		memset(store->state.scores[oldest], 0, sizeof(store->state.scores[oldest]));
	}
	return oldest;
}

static void
drop_winner(struct store *store, int32_t index)
{
	struct winner *winners = store->state.winners;

	memmove(&winners[index], &winners[index + 1],
		(STORE_MAX_WINNERS - 1 - index) * sizeof(*winners));
	winners[STORE_MAX_WINNERS - 1] = (struct winner){};
}

static bool
is_still_open(const struct store *store, const struct winner *winner)
{
	return winner->table < STORE_TABLES &&
	       is_running(store, winner->game, (enum store_table)winner->table) &&
	       strcmp(winner->period, period_of(store, (enum store_table)winner->table)) == 0;
}

/* Leaders are noted as they change, since the cabinet may be off when their period ends. */
static void
note_leaders(struct store *store, const char *game)
{
	struct winner *winners = store->state.winners;

	if (store->assisted)
		return;
	for (int32_t i = STORE_MAX_WINNERS - 1; i >= 0; i--) {
		if (strcmp(winners[i].game, game) == 0 && is_still_open(store, &winners[i]))
			drop_winner(store, i);
	}
	for (enum store_table table = STORE_WEEK; table < STORE_TABLES; table++) {
		const struct score *scores;

		if (store_scores(store, game, table, &scores) == 0)
			continue;
		memmove(&winners[1], &winners[0], (STORE_MAX_WINNERS - 1) * sizeof(*winners));
		winners[0] = (struct winner){ .table = table, .score = scores[0] };
		state_set_text(winners[0].game, sizeof(winners[0].game), game);
		state_set_text(winners[0].period, sizeof(winners[0].period),
			       period_of(store, table));
		state_set_text(winners[0].contest, sizeof(winners[0].contest),
			       table == STORE_CONTEST ? store->contests.name : "");
	}
}

const struct winner *
store_past_winner(const struct store *store, int32_t index)
{
	for (int32_t i = 0; i < STORE_MAX_WINNERS && store->state.winners[i].game[0]; i++) {
		if (!is_still_open(store, &store->state.winners[i]) && index-- == 0)
			return &store->state.winners[i];
	}
	return nullptr;
}

/* Of two equal scores, the earlier stays ahead. */
static bool
enter_score(struct store *store, const char *game, enum store_table table,
	    const struct score *score)
{
	int32_t board = find_board(store, game, table);

	if (board < 0 && store_keeps_table(store, game, table))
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

	bool placed = false;

	for (enum store_table table = STORE_ALL_TIME; table < STORE_TABLES; table++)
		placed |= enter_score(store, game, table, &score);
	if (!placed)
		return 0;
	note_leaders(store, game);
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
	for (int32_t i = 0; id != 0 && i < STORE_MAX_WINNERS; i++) {
		if (store->state.winners[i].score.id == id)
			state_set_text(store->state.winners[i].score.initials, STORE_INITIALS_SIZE,
				       initials);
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
	char assisted[STORE_NAME_SIZE];

	name_board(assisted, game, true);
	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		struct board *board = &store->state.boards[i];

		/* A table is retired before it gains a newer score, so its best speaks for all. */
		if (board->retired ||
		    (strcmp(board->game, game) != 0 && strcmp(board->game, assisted) != 0) ||
		    store->state.scores[i][0].id == 0 ||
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
store_remove_score(struct store *store, int64_t id)
{
	for (int32_t i = STORE_MAX_WINNERS - 1; i >= 0; i--) {
		if (store->state.winners[i].score.id == id)
			drop_winner(store, i);
	}
	for (int32_t i = 0; i < STATE_GHOSTS; i++) {
		if (store->state.ghosts[i].score_id == id)
			memset(&store->state.ghosts[i], 0, sizeof(store->state.ghosts[i]));
	}
	for (int32_t board = 0; board < STATE_BOARDS; board++) {
		struct score *scores = store->state.scores[board];

		for (int32_t place = 0; place < STORE_PLACES; place++) {
			if (scores[place].id != id)
				continue;
			memmove(&scores[place], &scores[place + 1],
				(STORE_PLACES - 1 - place) * sizeof(*scores));
			scores[STORE_PLACES - 1] = (struct score){};
			note_leaders(store, store->state.boards[board].game);
		}
	}
	store->changed = true;
}

void
store_reset_game_scores(struct store *store, const char *game)
{
	char name[STORE_NAME_SIZE];

	/* `game` may point into a board. */
	state_set_text(name, sizeof(name), game);
	for (int32_t i = 0; i < STATE_BOARDS; i++) {
		if (strcmp(store->state.boards[i].game, name) != 0)
			continue;
		store->state.boards[i] = (struct board){};
		memset(store->state.scores[i], 0, sizeof(store->state.scores[i]));
	}
	for (int32_t i = 0; i < STATE_GHOSTS; i++) {
		if (strcmp(store->state.ghosts[i].game, name) == 0)
			memset(&store->state.ghosts[i], 0, sizeof(store->state.ghosts[i]));
	}
	store_reset_best_times(store, name);
	note_leaders(store, name);
	store->changed = true;
}

void
store_reset_scores(struct store *store)
{
	memset(store->state.winners, 0, sizeof(store->state.winners));
	memset(store->state.boards, 0, sizeof(store->state.boards));
	memset(store->state.scores, 0, sizeof(store->state.scores));
	memset(store->state.ghosts, 0, sizeof(store->state.ghosts));
	memset(store->state.best_times, 0, sizeof(store->state.best_times));
	store->changed = true;
}
