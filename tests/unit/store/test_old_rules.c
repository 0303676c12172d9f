/* Scores made under older rules, and ghosts. */
#include "tests/unit/store/scratch.h"

static struct store *
reopened(struct store *store)
{
	store_close(store);
	return scratch_store(STORE_WRITE);
}

TEST(old_scores_keep_tables_of_their_own_that_no_day_pushes_out)
{
	struct store *store = scratch_store(STORE_WRITE);
	const struct score *scores;
	struct old_table old;

	store_name_score(store, store_add_score(store, "box", 900, 3, 1), "OLD");
	store_add_score(store, "maze", 70, 1, 1);
	store_retire_scores(store, "maze", 1);
	store_retire_scores(store, "box", 2);
	assert_true(store_old_table(store, 1, &old) && old.table == STORE_TODAY);
	for (int64_t day = 1; day <= 300; day++) {
		store_set_time(store, day * 86400);
		store_add_score(store, "box", 5, 1, 2);
	}
	store = reopened(store);
	store_retire_scores(store, "box", 2);
	assert_int_equal(store_scores(store, "box", STORE_ALL_TIME, &scores), STORE_PLACES);
	assert_int_equal(scores[0].points, 5);
	assert_int_equal(store_scores(store, "maze", STORE_ALL_TIME, &scores), 1);
	assert_true(store_old_table(store, 0, &old));
	assert_string_equal(old.game, "box");
	assert_true(old.table == STORE_ALL_TIME && old.count == 1 && old.scores[0].points == 900);
	assert_string_equal(old.scores[0].initials, "OLD");
	assert_false(store_old_table(store, 1, &old));
	store_close(store);
}

static void
offer(struct store *store, int64_t course, int64_t points, const char tape[static 3])
{
	store_offer_ghost(store, "racer", course, &(struct score){ .id = 1, .points = points },
			  (const uint8_t *)tape, 3);
}

TEST(a_ghost_is_the_best_run_of_one_course_and_outlives_a_restart)
{
	struct store *store = scratch_store(STORE_WRITE);

	offer(store, 7, 100, "a\0a");
	offer(store, 7, 200, "b\0b");
	offer(store, 7, 200, "c\0c");
	store = reopened(store);
	assert_int_equal(store_status(store), STORE_OK);
	assert_memory_equal(store_ghost(store, "racer", 7)->tape, "b\0b", 3);
	assert_null(store_ghost(store, "racer", 8));
	assert_null(store_ghost(store, "maze", 7));
	offer(store, 8, 1, "d\0d");
	assert_int_equal(store_ghost(store, "racer", 8)->points, 1);
	store_reset_scores(store);
	assert_null(store_ghost(store, "racer", 8));
	store_close(store);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(old_scores_keep_tables_of_their_own_that_no_day_pushes_out),
		SCRATCH_TEST(a_ghost_is_the_best_run_of_one_course_and_outlives_a_restart),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
