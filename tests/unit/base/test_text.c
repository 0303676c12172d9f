#include "base/text.h"
#include "base/words.h"
#include "tests/unit/testing.h"

static void
assert_changes(void (*change)(char *), const char *from, const char *to)
{
	char text[64];

	text_copy(text, sizeof(text), from);
	change(text);
	assert_string_equal(text, to);
}

TEST(letters_are_counted_and_found)
{
	const char *text = "aж€😀\xe9!";

	assert_int_equal(text_letter_count(text), 6);
	assert_string_equal(text_letter_at(text, 3), "😀\xe9!");
	assert_string_equal(text_letter_at(text, 9), "");
	assert_false(text_is_utf8(text));
	assert_false(text_is_utf8("\xed\xa0\x80"));
	assert_true(text_is_utf8("aж€😀"));
	assert_int_equal(text_next_letter(&text), 'a');
	assert_int_equal(text_next_letter(&text), 0x436);
}

TEST(a_copy_is_cut_between_letters)
{
	char text[6] = "xxxxx";

	text_copy(text, sizeof(text), "aж€");
	assert_memory_equal(text, "aж\0\0", sizeof(text));
	text_copy(text, sizeof(text), "ж€");
	assert_string_equal(text, "ж€");
}

TEST(a_number_is_the_whole_text_and_in_range)
{
	static const char *const refused[] = { "", "-", "5p", "1.5", "10", "-10" };
	int64_t number = 0;

	assert_true(text_to_integer("-9", -9, 9, &number));
	for (size_t i = 0; i < sizeof(refused) / sizeof(*refused); i++)
		assert_false(text_to_integer(refused[i], -9, 9, &number));
	assert_false(text_to_integer("9223372036854775808", 0, INT64_MAX, &number));
	assert_true(number == -9);
}

TEST(saved_and_pasted_text_is_cleaned)
{
	assert_changes(text_clean, "\ufeffa\u00a0=\u202fж\xe9", "a = ж\xe9");
}

TEST(bad_bytes_are_dropped_or_replaced)
{
	char text[] = "Caf\xe9 ж\xe2\x82";

	assert_changes(text_mend, text, "Caf ж");
	text_mend_with(text, '?');
	assert_string_equal(text, "Caf? ж??");
}

TEST(capitals_never_lengthen_the_text)
{
	assert_changes(text_upper, "café żółw ёж ıß\xe9", "CAFÉ ŻÓŁW ЁЖ ISS\xe9");
}

TEST(english_has_a_singular_for_one_alone)
{
	assert_string_equal(words_plural("credit", "credits", 1), "credit");
	assert_string_equal(words_plural("credit", "credits", 0), "credits");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(letters_are_counted_and_found),
		cmocka_unit_test(a_copy_is_cut_between_letters),
		cmocka_unit_test(a_number_is_the_whole_text_and_in_range),
		cmocka_unit_test(saved_and_pasted_text_is_cleaned),
		cmocka_unit_test(bad_bytes_are_dropped_or_replaced),
		cmocka_unit_test(capitals_never_lengthen_the_text),
		cmocka_unit_test(english_has_a_singular_for_one_alone),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
