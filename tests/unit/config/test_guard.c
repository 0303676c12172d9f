#include "tests/unit/config/rig.h"

#define PRICED                                                                                     \
	"[cabinet]\nservice_pin = 7777\n[coins]\nmode = coin\ncoin1_value = 10\nunits_per_credit = 50\n"
#define COINS "[coins]\nmode = coin\n"

static void
assert_still_priced(void)
{
	assert_int_equal(settings.coins.mode, COINS_COIN);
	assert_int_equal(settings.coins.units_per_credit, 50);
	assert_int_equal(settings.coins.values[0], 10);
	assert_string_equal(settings.cabinet.service_pin, "7777");
	assert_string_equal(settings.coins.unknown_price, "");
}

TEST(an_error_under_coins_never_gives_free_games)
{
	static const char *const cases[] = {
		"[coins]\nmode = coni", "[coins]\nmdoe = coin",     "[coins]\nmode coin",
		"[coin]\nmode = coin",  "[coins\nmode = coin",      "mode = coin",
		"[coins] mode = coin",  "[coins]\ncoin1_value = x", "[coin slots]\nmode = coin",
	};

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		first_boot("");
		assert_int_equal(settings.coins.mode, COINS_FREE);
		for (int32_t again = 0; again < 2; again++) {
			boot(cases[i]);
			assert_int_equal(settings.coins.mode, COINS_COIN);
			reload(cases[i]);
			assert_int_equal(settings.coins.mode, COINS_COIN);
		}
	}
	first_boot("");
	scratch_write("c.ini", "[\0c\0o\0i\0n\0s\0]\0", 14);
	load_with(nullptr, nullptr);
	assert_int_equal(settings.coins.mode, COINS_COIN);
	first_boot("[audio]\nvolume = x\n[dispaly]\nmode = auto");
	assert_int_equal(settings.coins.mode, COINS_FREE);
	boot("[coins]\nmode = free\ncoin1_value = x");
	boot("[coins]\nmode = fre");
	assert_int_equal(settings.coins.mode, COINS_FREE);
}

TEST(an_emptied_file_keeps_its_settings_and_the_menus)
{
	static const char *const cases[] = { "", " \r\n\r\n", "\xef\xbb\xbf", "# cut short he" };

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		first_boot(PRICED "[audio]\nvolume = 20\nattract_volume = 5");
		assert_true(config_override(config, store, "audio.volume", "35"));
		for (int32_t again = 0; again < 4; again++) {
			(again % 2 ? reload : boot)(cases[i]);
			assert_still_priced();
			assert_int_equal(settings.audio.volume, 35);
			assert_int_equal(settings.audio.attract_volume, 5);
			assert_holds(config_problem(config, 0), "the file is empty");
			assert_false(config_is_empty(config));
		}
	}
}

TEST(what_a_new_card_sets_does_not_cost_it_the_set_up)
{
	first_boot("[system]\nwifi_name = home\n[game.maze]\nlevels = /srv/levels");
	assert_true(config_is_empty(config));
	boot("[system]\nwifi_name = home\n[audio]\nvolume = 20");
	assert_false(config_is_empty(config));
}

TEST(prices_outlive_the_file_and_its_last_good_copy_together)
{
	static const char *const copies[] = { "", "coins.units_per_credit=5",
					      "coins.units_per_credit=10\n" };

	for (int32_t i = 0; i < COUNT_OF(copies); i++) {
		first_boot(PRICED);
		scratch_write("last-good-1.txt", copies[i], strlen(copies[i]));
		for (int32_t again = 0; again < 2; again++) {
			boot("");
			assert_still_priced();
			assert_true(settings.coins.remembered || config_problem(config, 0));
		}
	}
}

TEST(a_file_cut_short_between_lines_never_gives_free_games)
{
	char text[] = PRICED;

	for (char *end = strstr(text, "mode"); end; end = strrchr(text, '\n')) {
		first_boot(PRICED);
		*end = '\0';
		boot(text);
		assert_still_priced();
		assert_true(settings.coins.remembered || config_problem(config, 0));
	}
}

TEST(coin_mode_ends_only_when_the_file_or_the_menu_says_so)
{
	boot(COINS);
	boot("[audio]\nvolume = 5");
	assert_int_equal(settings.coins.mode, COINS_COIN);
	assert_string_equal(origin_of("coins.mode"), "remembered");
	boot("[coins]\nmode = free");
	assert_int_equal(settings.coins.mode, COINS_FREE);

	assert_true(config_override(config, store, "coins.mode", "coin"));
	boot("[audio]\nvolume = 5");
	assert_int_equal(settings.coins.mode, COINS_COIN);
	boot("[coins]\nmode = free");
	assert_int_equal(settings.coins.mode, COINS_FREE);

	boot(COINS);
	assert_true(config_override(config, store, "coins.mode", "free"));
	boot("[audio]\nvolume = 5");
	assert_int_equal(settings.coins.mode, COINS_FREE);
}

TEST(a_deleted_price_goes_back_to_its_default)
{
	boot(PRICED);
	boot(COINS);
	assert_int_equal(settings.coins.units_per_credit, 1);
	assert_false(settings.coins.remembered);
}

TEST(only_an_empty_value_clears_the_pin_and_the_file_resets_a_forgotten_one)
{
	boot(PRICED);
	boot(COINS);
	assert_string_equal(settings.cabinet.service_pin, "7777");
	boot(COINS "[cabinet]\nservice_pin = 77");
	assert_string_equal(settings.cabinet.service_pin, "7777");
	assert_true(config_override(config, store, "cabinet.service_pin", "1234"));
	store_set_mark(store, MARK_WRONG_PINS, 9);
	boot(COINS);
	assert_string_equal(settings.cabinet.service_pin, "1234");
	assert_int_equal(store_mark(store, MARK_WRONG_PINS), 9);
	boot(COINS "[cabinet]\nservice_pin = 4321");
	assert_string_equal(settings.cabinet.service_pin, "4321");
	assert_int_equal(store_mark(store, MARK_WRONG_PINS), 0);
	boot(COINS "[cabinet]\nservice_pin =");
	boot(COINS);
	assert_string_equal(settings.cabinet.service_pin, "");
}

TEST(a_price_that_a_mistake_hides_is_unknown)
{
	static const char *const cases[][2] = {
		{ COINS "units_per_credit = 50p", "coins.units_per_credit" },
		{ COINS "units_per_credit = 0,50", "coins.units_per_credit" },
		{ COINS "units_per_credt = 50", "coins.units_per_credit" },
		{ COINS "units per credit = 50", "coins.units_per_credit" },
		{ COINS "units_per_credit 50", "coins.units_per_credit" },
		{ COINS "cost = 50", "coins.units_per_credit" },
		{ COINS "[cabinet]\nunits_per_credit = 50", "coins.units_per_credit" },
		{ COINS "[prices]\nunits_per_credit = 50", "coins.units_per_credit" },
		{ "[coin]\nmode = coin\nunits_per_credit = 50", "coins.units_per_credit" },
		{ COINS "units_per_credit = 50\ncoin2_valeu = 10", "coins.coin2_value" },
		{ COINS "bonus_units = 1.00", "coins.bonus_units" },
		{ COINS "[game.maze]\nprice = two", "game.maze.price" },
		{ COINS "[game.maez]\nprice = 2", "game.maze.price" },
		{ COINS "[program.x]\ncommand = x\nprise = 2", "program.x.price" },
		{ COINS "units_per_credit = 50\ncurrency = GBP", "" },
		{ COINS "price_txt = 50p", "" },
		{ COINS "[dispaly]\nrotate = 90", "" },
		{ "[coins]\nmode = free\nunits_per_credit = 50p", "" },
	};

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		first_boot(cases[i][0]);
		assert_string_equal(settings.coins.unknown_price, cases[i][1]);
		boot(cases[i][0]);
		assert_string_equal(settings.coins.unknown_price, cases[i][1]);
	}
}

TEST(the_menu_or_a_last_good_value_makes_a_price_known)
{
	boot(COINS "units_per_credit = 50p");
	assert_true(config_override(config, store, "coins.units_per_credit", "50"));
	config_resolve(config, store, &settings);
	assert_string_equal(settings.coins.unknown_price, "");
	first_boot(PRICED);
	boot(COINS "coin1_value = 10p\nunits_per_credit = 60p");
	assert_still_priced();
}

TEST(a_store_that_lost_its_settings_sells_nothing_until_it_is_told)
{
	store_set_mark(store, MARK_SETTINGS_LOST, 1);
	for (int32_t again = 0; again < 2; again++) {
		boot("");
		assert_int_equal(settings.coins.mode, COINS_COIN);
		assert_string_equal(settings.coins.unknown_price, "coins.units_per_credit");
	}
	boot("[coins]\nmode = free");
	assert_int_equal(settings.coins.mode, COINS_FREE);
	assert_int_equal(store_mark(store, MARK_SETTINGS_LOST), 0);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		CONFIG_TEST(an_error_under_coins_never_gives_free_games),
		CONFIG_TEST(an_emptied_file_keeps_its_settings_and_the_menus),
		CONFIG_TEST(prices_outlive_the_file_and_its_last_good_copy_together),
		CONFIG_TEST(a_file_cut_short_between_lines_never_gives_free_games),
		CONFIG_TEST(coin_mode_ends_only_when_the_file_or_the_menu_says_so),
		CONFIG_TEST(a_deleted_price_goes_back_to_its_default),
		CONFIG_TEST(only_an_empty_value_clears_the_pin_and_the_file_resets_a_forgotten_one),
		CONFIG_TEST(a_price_that_a_mistake_hides_is_unknown),
		CONFIG_TEST(the_menu_or_a_last_good_value_makes_a_price_known),
		CONFIG_TEST(a_store_that_lost_its_settings_sells_nothing_until_it_is_told),
		CONFIG_TEST(what_a_new_card_sets_does_not_cost_it_the_set_up),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
