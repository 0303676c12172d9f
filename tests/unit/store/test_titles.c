#include "tests/unit/testing.h"

#include "store/titles.h"

static struct store *
throwaway(void)
{
	char error[64];

	return store_open(nullptr, STORE_WRITE, error, sizeof(error));
}

static void
play(struct store *store, int64_t id)
{
	store_begin_title(store, "nes", id, "Title");
	store_count(store, "nes", AUDIT_PLAYS, 1);
}

static int64_t
plays(const struct store *store, int32_t index, enum audit_span span)
{
	return title_audit_count(store_title(store, index), span, AUDIT_PLAYS);
}

TEST(a_count_goes_to_the_last_title_of_that_system_alone)
{
	struct store *store = throwaway();

	play(store, 1);
	play(store, 2);
	play(store, 1);
	store_count(store, "bricks", AUDIT_PLAYS, 1);
	assert_int_equal(plays(store, 0, AUDIT_PERIOD), 2);
	assert_int_equal(plays(store, 1, AUDIT_PERIOD), 1);
	store_close_period(store, "");
	assert_int_equal(plays(store, 0, AUDIT_PERIOD), 0);
	assert_int_equal(plays(store, 0, AUDIT_LIFETIME), 2);
	store_close(store);
}

TEST(a_full_table_drops_the_least_played_and_keeps_the_systems_total)
{
	struct store *store = throwaway();

	play(store, 1);
	for (int64_t id = 1; id <= STORE_MAX_TITLES + 1; id++)
		play(store, id);
	assert_int_equal(store_title(store, 0)->id, 1);
	assert_int_equal(store_title(store, 1)->id, STORE_MAX_TITLES + 1);
	assert_int_equal(plays(store, 1, AUDIT_LIFETIME), 1);
	assert_int_equal(store_game_audit(store, AUDIT_LIFETIME, 0)->counts[AUDIT_PLAYS],
			 STORE_MAX_TITLES + 2);
	store_close(store);
}

TEST(marks_are_refused_when_full_and_none_is_lost)
{
	struct store *store = throwaway();

	for (int64_t id = 1; id <= STORE_MAX_TITLE_MARKS; id++)
		assert_true(store_set_title_flags(store, id, TITLE_HIDDEN));
	assert_false(store_set_title_flags(store, 99999, TITLE_HIDDEN));
	assert_int_equal(store_title_flags(store, 1), TITLE_HIDDEN);
	assert_true(store_set_title_flags(store, 7, 0));
	assert_true(store_set_title_flags(store, 99999, TITLE_FAVOURITE));
	assert_int_equal(store_title_flags(store, 99999), TITLE_FAVOURITE);
	store_close(store);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_count_goes_to_the_last_title_of_that_system_alone),
		cmocka_unit_test(a_full_table_drops_the_least_played_and_keeps_the_systems_total),
		cmocka_unit_test(marks_are_refused_when_full_and_none_is_lost),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
