#include "store/best_times.h"
#include "tests/unit/store/scratch.h"

TEST(the_quickest_time_outlives_a_restart_and_goes_with_its_games_scores)
{
	struct store *store = scratch_store(STORE_WRITE);

	store_offer_time(store, "maze", 7, 900);
	store_offer_time(store, "other", 7, 50);
	store_offer_time(store, "maze", 7, 800);
	store_offer_time(store, "maze", 7, 850);
	store_close(store);
	store = scratch_store(STORE_WRITE);
	assert_int_equal(store_best_time(store, "maze", 7), 800);
	assert_int_equal(store_best_time(store, "maze", 8), 0);
	store_reset_game_scores(store, "maze");
	assert_int_equal(store_best_time(store, "maze", 7), 0);
	assert_int_equal(store_best_time(store, "other", 7), 50);
	store_reset_scores(store);
	assert_int_equal(store_best_time(store, "other", 7), 0);
	store_close(store);
}

TEST(the_oldest_level_makes_way_when_the_table_is_full)
{
	struct store *store = scratch_store(STORE_WRITE);

	for (int32_t level = 0; level <= STORE_MAX_BEST_TIMES; level++)
		store_offer_time(store, "maze", level, 100 + level);
	assert_int_equal(store_best_time(store, "maze", 0), 0);
	for (int32_t level = 1; level <= STORE_MAX_BEST_TIMES; level++)
		assert_int_equal(store_best_time(store, "maze", level), 100 + level);
	store_close(store);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(the_quickest_time_outlives_a_restart_and_goes_with_its_games_scores),
		SCRATCH_TEST(the_oldest_level_makes_way_when_the_table_is_full),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
