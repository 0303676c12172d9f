#include "tests/unit/testing.h"

#include <math.h>
#include <string.h>

#include "base/fixed.h"
#include "base/random.h"
#include "games/kit/core.h"

TEST(the_generator_is_park_millers_and_any_seed_is_in_range)
{
	uint32_t random = 1;

	for (int32_t i = 0; i < 10000; i++)
		random_next(&random);
	assert_int_equal(random, 399268537); /* the published check value for 48271 */
	for (uint32_t seed = UINT32_MAX - 1000; seed != 1000; seed++)
		assert_in_range(random_seeded(seed), 1, INT32_MAX - 1);
}

TEST(sines_angles_and_roots_are_close_to_true)
{
	for (int32_t angle = -ANGLE_TURN; angle <= ANGLE_TURN; angle += 8) {
		const double radians = angle * 2 * M_PI / ANGLE_TURN;

		assert_true(fabs(fixed_sin(angle) - sin(radians) * FIXED_ONE) <= 2);
		assert_true(fabs(fixed_cos(angle) - cos(radians) * FIXED_ONE) <= 2);
		assert_true(int_abs(angle_difference(
				    vector_angle(fixed_cos(angle), fixed_sin(angle)), angle)) <= 3);
	}
	assert_int_equal(fixed_sin(DEGREES(90)), FIXED_ONE);
	assert_int_equal(int_sqrt(1000000000000), 1000000);
	assert_int_equal(int_sqrt(999999999999), 999999);
}

static int32_t presses;

static void
begin_nothing([[maybe_unused]] const struct game_setup *setup, [[maybe_unused]] void *state)
{
	presses = 0;
}

static void
count_presses([[maybe_unused]] const struct game_setup *setup, void *state,
	      [[maybe_unused]] const struct game_input *inputs,
	      [[maybe_unused]] struct sound_events *sounds)
{
	presses += ((struct game_core *)state)->seats[0].pressed == BUTTON_A;
}

static const struct game prompting = {
	.max_players = 1,
	.continues = true,
	.state_size = sizeof(struct game_core),
	.prompts = { { .buttons = BUTTON_LEFT | BUTTON_RIGHT, .after_seconds = 2 },
		     { .buttons = BUTTON_A, .after_seconds = 3 } },
	.start = begin_nothing,
	.tick = count_presses,
};
static const struct game_setup one_life = { .seats = 1, .options = { [OPTION_LIVES] = 1 } };

static void
run_core(struct game_core *core, int32_t ticks, struct game_input input)
{
	while (ticks-- > 0)
		core_tick(&prompting, &one_life, core, &input, &(struct sound_events){});
}

TEST(mistakes_are_free_for_the_first_30_seconds_of_each_credit)
{
	struct game_core core;

	core_start(&prompting, &one_life, &core);
	for (int32_t credit = 0; credit < 2; credit++) {
		run_core(&core, SECONDS(30) - 1, (struct game_input){});
		assert_true(core_mistake(&core, 0));
		assert_true(core.seats[0].forgiven > 0);
		run_core(&core, 1, (struct game_input){});
		assert_false(core_mistake(&core, 0));
		run_core(&core, 1, (struct game_input){ .flags = INPUT_CONTINUE });
	}
}

TEST(a_control_is_prompted_for_until_it_is_used_and_a_reminder_passes)
{
	struct game_core core;

	core_start(&prompting, &one_life, &core);
	run_core(&core, SECONDS(1), (struct game_input){});
	assert_null(core_prompt(&prompting, &core, 0));
	run_core(&core, SECONDS(3), (struct game_input){});
	assert_ptr_equal(core_prompt(&prompting, &core, 0), &prompting.prompts[0]);
	run_core(&core, 1, (struct game_input){ .motion_x = 2 });
	assert_ptr_equal(core_prompt(&prompting, &core, 0), &prompting.prompts[1]);
	run_core(&core, 1, (struct game_input){ .buttons = BUTTON_A });
	assert_null(core_prompt(&prompting, &core, 0));
	core_remind(&core, 0, 1);
	assert_ptr_equal(core_prompt(&prompting, &core, 0), &prompting.prompts[1]);
	run_core(&core, SECONDS(1), (struct game_input){});
	assert_null(core_prompt(&prompting, &core, 0));
}

TEST(a_press_in_hit_stop_counts_afterwards_and_a_continue_revives_the_game)
{
	const struct game game = { .max_players = 1,
				   .continues = true,
				   .state_size = sizeof(struct game_core),
				   .start = begin_nothing,
				   .tick = count_presses };
	const struct game_setup setup = { .seats = 1, .options = { [OPTION_LIVES] = 1 } };
	struct game_core core;
	struct sound_events sounds;

	core_start(&game, &setup, &core);
	effects_hit_stop(&core.effects, 3);
	for (int32_t tick = 0; tick < 6; tick++) {
		core_tick(&game, &setup, &core,
			  &(struct game_input){ .buttons = tick == 1 ? BUTTON_A : 0 }, &sounds);
		assert_int_equal(presses, tick >= 3);
	}
	core_score(&core, 0, INT32_MAX);
	assert_int_equal(core.seats[0].score, GAME_MAX_SCORE);
	assert_false(core_lose_life(&core, 0));
	core_tick(&game, &setup, &core, &(struct game_input){ .flags = INPUT_JOIN }, &sounds);
	assert_int_equal(core.phase, GAME_OVER);
	core_tick(&game, &setup, &core, &(struct game_input){ .flags = INPUT_CONTINUE }, &sounds);
	assert_int_equal(core.phase, GAME_PLAYING);
	assert_int_equal(core.seats[0].score, 0);
}

static bool
parse_size(struct level_reader *reader, void *level)
{
	while (level_next_line(reader)) {
		if (!level_keyword(reader, "size"))
			return level_fail(reader, "unknown");
		if (!level_fixed(reader, "the size", -9, 9, level) || !level_expect_end(reader))
			return false;
	}
	return true;
}

TEST(level_text_reads_the_same_however_it_was_saved_and_faults_have_lines)
{
	static const struct {
		const char *text;
		int32_t error_line;
	} cases[] = {
		{ "size -2.5", 0 },
		{ "\xef\xbb\xbf\r\n  SIZE = -2.50 ; half\t\r\n\r\n", 0 },
		{ "\xc2\xa0size\xc2\xa0-2.5\xc2\xa0", 0 },
		{ "\rSize: -2.5\r", 0 },
		{ "\r\n\r\nsize -2,5", 3 },
		{ "; note\nsize 99999999999999999999", 2 },
		{ "size 1 2", 1 },
		{ "sizes 1", 1 },
	};
	const struct level_format format = { .level_size = sizeof(int32_t), .parse = parse_size };
	struct level_reader reader;
	int32_t size;

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		if (level_parse(&format, cases[i].text, strlen(cases[i].text), &reader, &size))
			assert_int_equal(size, FIXED_RATIO(-5, 2));
		assert_int_equal(reader.error_line, cases[i].error_line);
	}
	assert_false(level_parse(&format, "", LEVEL_MAX_BYTES + 1, &reader, &size));
	assert_non_null(strstr(reader.error, "larger than 256 KiB"));
}

static const char *
operators_level([[maybe_unused]] const struct game_setup *setup, int32_t number)
{
	return number == 2 ? "100%s %n" : "";
}

TEST(a_phrase_is_worded_from_its_row_and_a_name_is_never_a_format)
{
	static const struct phrase_wording rows[] = {
		[PHRASE_OWN] = { .format =
					 WORDS_PLURAL("%2$d of %1$d coin", "%2$d of %1$d coins") },
		{ .name = operators_level },
	};
	static const struct game game = { .phrases = rows };
	const struct {
		struct phrase phrase;
		const char *text;
	} cases[] = {
		{ NO_PHRASE, "" },
		{ PHRASE(PHRASE_NUMBER, -250), "-250" },
		{ PHRASE(PHRASE_OWN, 1, 0), "0 of 1 coin" },
		{ PHRASE(PHRASE_OWN, 9, 1), "1 of 9 coins" },
		{ PHRASE(PHRASE_OWN + 1, 2), "100%s %n" },
	};

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		const struct phrase_text text = phrase_text(&game, nullptr, cases[i].phrase);

		assert_string_equal(text.letters, cases[i].text);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_phrase_is_worded_from_its_row_and_a_name_is_never_a_format),
		cmocka_unit_test(the_generator_is_park_millers_and_any_seed_is_in_range),
		cmocka_unit_test(mistakes_are_free_for_the_first_30_seconds_of_each_credit),
		cmocka_unit_test(a_control_is_prompted_for_until_it_is_used_and_a_reminder_passes),
		cmocka_unit_test(sines_angles_and_roots_are_close_to_true),
		cmocka_unit_test(
			a_press_in_hit_stop_counts_afterwards_and_a_continue_revives_the_game),
		cmocka_unit_test(
			level_text_reads_the_same_however_it_was_saved_and_faults_have_lines),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
