/* What a program's virtual keyboard sends. */
#include "base/text.h"
#include "launch/keys.h"
#include "tests/unit/testing.h"

static struct launch_keys
keys_for(const char *command, const char *setting, int32_t coins)
{
	static struct program_settings program;
	struct launch_keys keys;

	text_copy(program.command, sizeof(program.command), command);
	text_copy(program.keys, sizeof(program.keys), setting);
	program.coins = coins;
	assert_null(launch_keys_read(&keys, &program));
	return keys;
}

TEST(mame_is_asked_to_leave_by_its_key_however_it_is_started)
{
	assert_true(keys_for("/usr/games/mame {name}", "", PROGRAM_COINS_LAUNCH).quit_is_sure);
	assert_true(keys_for("env A=1 B=2 mame", "", PROGRAM_COINS_LAUNCH).quit_is_sure);
	assert_false(keys_for("env A=mame doom mame", "", PROGRAM_COINS_LAUNCH).quit_is_sure);
}

TEST(setting_one_back_leaves_the_others_their_coin_keys_only_where_those_are_sold)
{
	static const char setting[] = "p1.back=KEY_C";

	assert_int_equal(keys_for("x", setting, PROGRAM_COINS_LAUNCH).codes[1][CONTROL_BACK][0], 0);
	assert_int_equal(keys_for("x", setting, PROGRAM_COINS_FORWARD).codes[1][CONTROL_BACK][0],
			 KEY_6);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(mame_is_asked_to_leave_by_its_key_however_it_is_started),
		cmocka_unit_test(
			setting_one_back_leaves_the_others_their_coin_keys_only_where_those_are_sold),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
