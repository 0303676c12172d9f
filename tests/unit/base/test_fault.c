#include <stdio.h>
#include <string.h>

#include "base/fault.h"
#include "base/random.h"
#include "base/text.h"
#include "base/words.h"
#include "tests/unit/testing.h"

static const char *
said(enum language language, const char *english)
{
	static char text[FAULT_WORDS_SIZE];

	words_set_language(language);
	return fault_words(english, text);
}

TEST(the_place_and_the_values_stay_while_causes_within_causes_are_translated)
{
	assert_string_equal(
		said(LANGUAGE_GERMAN,
		     "a.ini:3: audio.volume: takes a whole number from 0 to 100, not 'it hung'"),
		"a.ini:3: audio.volume: verlangt eine ganze Zahl von 0 bis 100, nicht 'it hung'");
	assert_string_equal(
		said(LANGUAGE_GERMAN,
		     "b.txt:2: columns 1 and 32 are the side walls: write # there; the level is skipped"),
		"b.txt:2: Spalten 1 und 32 sind die Seitenwände: dort # schreiben; das Level entfällt");
	assert_string_equal(said(LANGUAGE_RUSSIAN, "cannot run /opt/a b: Permission denied"),
			    "не удалось запустить /opt/a b: нет прав доступа");
	assert_string_equal(said(LANGUAGE_ENGLISH, "it crashed: Aborted"), "it crashed: Aborted");
}

TEST(what_a_core_says_is_shown_as_it_is_and_is_no_format)
{
	assert_string_equal(said(LANGUAGE_GERMAN, "the core cannot load it: bad ROM %s%n %1$s"),
			    "der Core kann es nicht laden: bad ROM %s%n %1$s");
	assert_string_equal(said(LANGUAGE_GERMAN, "%s%n: "), "%s%n: ");
	assert_string_equal(said(LANGUAGE_GERMAN, ""), "");
}

/* With 7 for every value. */
static const char *
filled_in(char text[static FAULT_WORDS_SIZE], const char *format)
{
	char *at = text;

	for (; *format; format++) {
		*at++ = *format == '%' ? '7' : *format;
		format += *format == '%' ? strcspn(format, "cdsu") : 0;
	}
	*at = '\0';
	return text;
}

TEST(every_fault_is_recognised_in_every_language_and_no_other_is_taken_for_it)
{
	char english[FAULT_WORDS_SIZE], placed[2 * FAULT_WORDS_SIZE], expected[FAULT_WORDS_SIZE];

	for (enum language language = LANGUAGE_RUSSIAN; language < LANGUAGE_COUNT; language++) {
		words_set_language(language);

		const struct words_range range = words_in_context("fault");

		assert_true(range.end - range.first > 100);
		for (uint32_t i = range.first; i < range.end; i++) {
			snprintf(placed, sizeof(placed), "key: %s",
				 filled_in(english, words_key_at(i) + sizeof("fault")));
			assert_string_equal(said(language, placed) + strlen("key: "),
					    filled_in(expected, words_translation_at(i)));
		}
	}
}

TEST(any_jumble_of_faults_gives_text_that_fits_its_buffer)
{
	uint32_t random = random_seeded(1);
	char piece[FAULT_WORDS_SIZE];

	words_set_language(LANGUAGE_RUSSIAN);

	const struct words_range range = words_in_context("fault");

	for (int32_t round = 0; round < 200; round++) {
		char jumble[2 * FAULT_WORDS_SIZE] = "";

		for (int32_t part = 0; part <= round % 40; part++) {
			const uint32_t index =
				range.first + random_next(&random) % (range.end - range.first);
			const size_t used = strlen(jumble);

			text_copy(jumble + used, sizeof(jumble) - used,
				  filled_in(piece, words_key_at(index) + sizeof("fault")));
		}
		assert_true(text_is_utf8(said(LANGUAGE_RUSSIAN, jumble)));
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			the_place_and_the_values_stay_while_causes_within_causes_are_translated),
		cmocka_unit_test(what_a_core_says_is_shown_as_it_is_and_is_no_format),
		cmocka_unit_test(
			every_fault_is_recognised_in_every_language_and_no_other_is_taken_for_it),
		cmocka_unit_test(any_jumble_of_faults_gives_text_that_fits_its_buffer),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
