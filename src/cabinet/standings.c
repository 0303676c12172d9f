#include "cabinet/standings.h"

#include "base/text.h"
#include "base/words.h"

struct standings
standings_of(const struct store *store, const struct game *game, enum store_table table)
{
	const struct score *scores;
	const int32_t count = store_scores(store, game->name, table, &scores);
	struct standings standings = {};
	int32_t next = 0, marks = game->marks[0] > 0 && table <= STORE_TODAY ? GAME_MARKS : 0;

	while (standings.count < STORE_PLACES && (next < count || marks > 0)) {
		struct score *row = &standings.rows[standings.count++];

		if (marks == 0 || (next < count && scores[next].points > game->marks[marks - 1])) {
			*row = scores[next++];
			continue;
		}
		row->points = game->marks[--marks];
		text_copy(row->initials, sizeof(row->initials), words("CPU"));
	}
	return standings;
}

int32_t
standings_place(const struct standings *standings, int64_t id)
{
	int32_t place = standings->count - 1;

	while (place >= 0 && standings->rows[place].id != id)
		place--;
	return place;
}

uint32_t
standings_best(const struct store *store, const struct game *game)
{
	return (uint32_t)standings_of(store, game, STORE_ALL_TIME).rows[0].points;
}

uint32_t
standings_to_beat(const struct store *store, const struct game *game, uint32_t points)
{
	int64_t lowest = 0;

	for (enum store_table table = STORE_ALL_TIME; table <= STORE_TODAY; table++) {
		const struct standings standings = standings_of(store, game, table);

		for (int32_t place = 0; place < standings.count; place++) {
			const int64_t other = standings.rows[place].points;

			if (other >= points && (lowest == 0 || other < lowest))
				lowest = other;
		}
	}
	return (uint32_t)lowest;
}

int32_t
standings_grade(const struct game *game, uint32_t points)
{
	int32_t grade = 0;

	while (grade < GAME_MARKS && points >= game->marks[grade])
		grade++;
	return grade;
}

const char *
standings_grade_name(int32_t grade)
{
	static const char *const names[GAME_MARKS + 1] = { "E", "D", "C", "B", "A", "S" };

	return names[grade];
}
