#include "base/words.h"
#include "tests/unit/testing.h"

static const char *
plays(enum language language, int64_t count)
{
	words_set_language(language);
	return words_plural("%lld play", "%lld plays", count);
}

TEST(each_language_picks_its_own_plural)
{
	assert_string_equal(plays(LANGUAGE_ENGLISH, 0), "%lld plays");
	assert_string_equal(plays(LANGUAGE_FRENCH, 0), "%lld partie");
	assert_string_equal(plays(LANGUAGE_GERMAN, 0), "%lld Spiele");
	assert_string_equal(plays(LANGUAGE_RUSSIAN, 21), "%lld игра");
	assert_string_equal(plays(LANGUAGE_RUSSIAN, 22), "%lld игры");
	assert_string_equal(plays(LANGUAGE_RUSSIAN, 111), "%lld игр");
	assert_string_equal(plays(LANGUAGE_POLISH, 1), "%lld gra");
	assert_string_equal(plays(LANGUAGE_POLISH, 21), "%lld gier");
	assert_string_equal(plays(LANGUAGE_POLISH, 104), "%lld gry");
	assert_string_equal(plays(LANGUAGE_POLISH, 112), "%lld gier");
}

TEST(a_context_is_honoured_and_unknown_text_comes_back_as_it_is)
{
	words_set_language(LANGUAGE_RUSSIAN);
	assert_string_equal(words_in("PRESS THE NEW", "BUTTON"), "КНОПКУ");
	assert_string_equal(words_in("elsewhere", "BUTTON"), "BUTTON");
	assert_string_equal(words("Moon Base"), "Moon Base");
	assert_string_equal(words(""), "");
	assert_string_equal(IN_ENGLISH(words("Language")), "Language");
	assert_string_equal(words("Language"), "Язык");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_language_picks_its_own_plural),
		cmocka_unit_test(a_context_is_honoured_and_unknown_text_comes_back_as_it_is),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
