#include "config/game_list.h"
#include "tests/unit/config/rig.h"

TEST(values_read_as_people_write_them)
{
	static const char *const cases[][3] = {
		{ "\xef\xbb\xbf[AUDIO]\r\n  Volume = 55\r\n", "audio.volume", "55" },
		{ "[audio]\rvolume=55\r", "audio.volume", "55" },
		{ "\t[ audio ] ; sound\n\tdevice = auto\n\tvolume: 55", "audio.volume", "55" },
		{ "[audio]\nvolume\u00a0=\u00a055%", "audio.volume", "55" },
		{ "[audio]\nvolume = \"55\"#loud", "audio.volume", "55" },
		{ "[audio]\nvolume = 055;loud", "audio.volume", "55" },
		{ "[audio]\nvolume = 5\nvolume = 55", "audio.volume", "55" },
		{ "[audio]\ndevice = sysdefault:CARD=x ;hdmi", "audio.device",
		  "sysdefault:CARD=x" },
		{ "[coins]\nmode = 'COIN'", "coins.mode", "coin" },
		{ "[display]\nscanlines = On", "display.scanlines", "yes" },
		{ "[display]\nscanlines = TRUE", "display.scanlines", "yes" },
		{ "[display]\nrotate = 270", "display.rotate", "270" },
		{ "[cabinet]\ncontinues = 0", "cabinet.continues", "no" },
		{ "[cabinet]\ninitials = no", "cabinet.initials", "off" },
		{ "[cabinet]\nservice_pin = 0042", "cabinet.service_pin", "0042" },
		{ "[cabinet]\nname = Bar #1", "cabinet.name", "Bar #1" },
		{ "[cabinet]\nname = #1 Bar # ours", "cabinet.name", "#1 Bar" },
		{ "[cabinet]\nname = Joe's ; it's ours", "cabinet.name", "Joe's" },
		{ "[cabinet]\nname = \"A ; B\" ;note", "cabinet.name", "A ; B" },
		{ "[cabinet]\nname = 'Joe's # Bar'", "cabinet.name", "Joe's # Bar" },
		{ "[cabinet]\nname = \u201cCaf\u00e9\u201d", "cabinet.name", "Caf\u00e9" },
		{ "[cabinet]\nname = \"A\" and \"B\"", "cabinet.name", "\"A\" and \"B\"" },
		{ "[cabinet]\nmessage = ; none yet", "cabinet.message", "" },
		{ "[link]\nkey = a;b c# d=e", "link.key", "a;b c# d=e" },
		{ "[controls]\nP1.A = KEY_Z ;fire", "controls.p1.a", "KEY_Z" },
		{ "[Program.X]\ncommand = sh -c 'a ; b' ; two", "program.x.command",
		  "sh -c 'a ; b'" },
		{ "[program.x]\ncommand = \"/bin/x -f\"", "program.x.command", "/bin/x -f" },
		{ "[program.x]\ncommand = \"/a b\" \"c\"", "program.x.command", "\"/a b\" \"c\"" },
		{ "[program.x]\ncommand = x --t=\"a # b\"", "program.x.command",
		  "x --t=\"a # b\"" },
		{ "[program.x.2]\ncommand = x", "program.x.2.title", "x.2" },
	};

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		first_boot(cases[i][0]);
		if (config_problem(config, 0))
			fail_msg("%s", config_problem(config, 0));
		assert_string_equal(value_of(cases[i][1]), cases[i][2]);
	}
}

TEST(a_quoted_file_name_stays_one_word)
{
	char text[256];

	snprintf(text, sizeof(text), "[program.x]\ncommand = \"%s\"", scratch_path("c.ini"));
	first_boot(text);
	assert_string_equal(value_of("program.x.command"), strchr(text, '"'));
}

TEST(each_mistake_gets_its_line_and_a_cure)
{
	static const char *const cases[][2] = {
		{ "[audio]\n\nvolme = 5",
		  "c.ini:3: unknown key 'volme' in [audio]; did you mean 'volume'?" },
		{ "[cabinet]\r\nattract = 5",
		  ":2: unknown key 'attract' in [cabinet]; did you mean 'attract_after'?" },
		{ "[conis]\nmode = coin", ":1: unknown section [conis]; did you mean [coins]?" },
		{ "[programs.x]\ncommand = x", "did you mean [program.x]?" },
		{ "[program.a b]\ncommand = x", ":1: [program.a b]: a program's name is" },
		{ "[cabinet]\nvolume = 5",
		  ":2: 'volume' is out of place; write volume under [audio]" },
		{ "audio.volume = 5", "write volume under [audio]" },
		{ "[audio]\nvolume = 101",
		  ":2: audio.volume: takes a whole number from 0 to 100, not '101'" },
		{ "[audio]\nvolume = 4294967346", "from 0 to 100" },
		{ "[audio]\nvolume = 7.5", "from 0 to 100" },
		{ "[audio]\nvolume =", "from 0 to 100" },
		{ "[audio]\nvolume 5", ":2: expected key = value" },
		{ "[audio\nvolume = 5", ":1: the section's name has no closing ]" },
		{ "[display]\nrotate = 45", "takes auto, 0, 90, 180 or 270" },
		{ "[display]\nmode = big", ":2: display.mode: " },
		{ "[cabinet]\nservice_pin = 12", "takes 4 to 8 digits" },
		{ "[cabinet]\nname = Caf\xe9", ":2: this line is not UTF-8" },
		{ "[controls]\np1.a = KEY_NOPE", ":2: controls.p1.a: " },
		{ "[link]\nrelay = host:99999", "takes HOST or HOST:PORT" },
		{ "[program.x]\ntitle = X\nprice = 2", ":1: [program.x] has no command or core" },
		{ "\n[program.x]\n[audio]", ":2: [program.x] has no command or core" },
		{ "[cabinet]\ngames = dom\n[program.doom]\ncommand = d",
		  ":2: cabinet.games: there is no game or program 'dom'; did you mean 'doom'?" },
	};

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		first_boot(cases[i][0]);
		assert_holds(config_problem(config, 0), cases[i][1]);
		assert_null(config_problem(config, 1));
	}
}

TEST(a_file_that_cannot_be_read_keeps_its_last_good_settings)
{
	static char huge[CONFIG_MAX_BYTES + 1];

	boot("[coins]\nmode = coin\n[program.x]\ncommand = x");
	memset(huge, '\n', sizeof(huge));
	scratch_write("c.ini", huge, sizeof(huge));
	load_with(nullptr, scratch);
	assert_holds(config_problem(config, 0), ":1: the file is too large");
	scratch_write("c.ini", "\xff\xfe[\0a\0]\0", 8);
	load_with(nullptr, scratch);
	assert_holds(config_problem(config, 0), "not UTF-8");
	unlink(scratch_path("c.ini"));
	load_with(nullptr, scratch);
	assert_holds(config_problem(config, 0), "No such file");
	assert_int_equal(settings.coins.mode, COINS_COIN);
	assert_int_equal(settings.program_count, 1);
	assert_holds(origin_of("coins.mode"), "last good");
}

TEST(a_bad_value_keeps_its_last_good_one_and_the_rest_applies)
{
	void (*const ways[])(const char *) = { boot, reload };

	for (int32_t i = 0; i < COUNT_OF(ways); i++) {
		ways[i]("[audio]\nvolume = 20\nattract_volume = 5\n[coins]\nunits_per_credit = 4");
		ways[i]("[audio]\nvolume = loud\n[coins]\nunits_per_credt = 5\n[cabinet]\nname = N");
		ways[i]("[audio]\nvolume = loud\n[coins]\nunits_per_credt = 5\n[cabinet]\nname = N");
		assert_int_equal(settings.audio.volume, 20);
		assert_int_equal(settings.audio.attract_volume, 40);
		assert_int_equal(settings.coins.units_per_credit, 4);
		assert_string_equal(settings.cabinet.name, "N");
		ways[i]("[cabinet]\nname = N");
		assert_int_equal(settings.audio.volume, 70);
	}
}

TEST(only_a_close_name_is_suggested)
{
	static const char *const cases[] = { "[coins]\ncurrency = GBP", "[audio]\nbass = 3",
					     "[network]\nhost = x", "[cabinet]\ngames = zzyzx" };

	for (int32_t i = 0; i < COUNT_OF(cases); i++) {
		first_boot(cases[i]);
		assert_non_null(config_problem(config, 0));
		assert_null(strstr(config_problem(config, 0), "did you mean"));
	}
}

TEST(a_file_with_a_hidden_ending_is_named)
{
	scratch_write("c.ini.txt", "[coins]\r\n", 9);
	boot("");
	assert_holds(config_problem(config, 0), "c.ini.txt:1: this file is not read");
}

TEST(the_menu_wins_until_the_file_changes_that_key)
{
	boot("[audio]\nvolume = 20");
	assert_true(config_override(config, store, "audio.volume", "35"));
	assert_true(config_override(config, store, "cabinet.idle_exit", "90"));
	assert_false(config_override(config, store, "audio.volume", "135"));
	boot("[cabinet]\nname = N\n[AUDIO]\nvolume = \"020\" ; respelled");
	assert_int_equal(settings.audio.volume, 35);
	assert_holds(origin_of("audio.volume"), "service menu");
	boot("[audio]\nvolume = broken");
	assert_int_equal(settings.audio.volume, 35);
	boot("[audio]\nvolume = 25");
	assert_int_equal(settings.audio.volume, 25);
	assert_int_equal(settings.cabinet.idle_exit, 90);
	boot("[audio]\nvolume = 20\n[cabinet]\nidle_exit = 60");
	assert_int_equal(settings.audio.volume, 20);
	assert_int_equal(settings.cabinet.idle_exit, 60);
	assert_holds(origin_of("audio.volume"), "c.ini:2");
}

TEST(the_games_list_sets_the_order)
{
	boot("[cabinet]\ngames = B, a,b\n[program.a]\ncommand = a\n[program.b]\ncommand = b");
	boot("[cabinet]\ngames = a, c\n[program.a]\ncommand = a\n[program.b]\ncommand = b");
	assert_int_equal(settings.entry_count, 2);
	assert_string_equal(game_list_name(&settings, settings.entries[0]), "b");
	boot("[program.a]\ncommand = a");
	assert_int_equal(settings.entry_count, registry_count() + 1);
}

TEST(every_default_and_every_menu_step_is_a_valid_value)
{
	char text[SETTINGS_TEXT_SIZE], normal[SETTINGS_TEXT_SIZE], error[SETTING_ERROR_SIZE];
	struct section section;
	struct setting setting;

	first_boot("[program.x]\ncommand = x");
	for (int32_t s = 0; section_at(&settings, s, &section); s++) {
		for (int32_t i = 0; setting_at(&section, i, &setting); i++) {
			assert_true(
				value_normalise(&setting, value_of(setting.key), normal, error));
			for (int32_t steps = -100; !value_is_text(&setting) && steps <= 100;
			     steps += 33) {
				value_format_step(&settings, &setting, steps, text);
				assert_true(value_set(&settings, &setting, text));
				assert_string_equal(value_of(setting.key), text);
			}
		}
	}
}

TEST(mangled_files_give_problems_and_usable_settings)
{
	static const char sample[] =
		"[coins]\nmode = coin ; x\nunits_per_credit = 2\n[program.a]\n"
		"command = \"a b\" 'c'\n[controls]\np1.a = KEY_Z on X* port=1\n";
	static const char letters[] = "\"'#;=[]\n\r .\\0\xe2\x80\x9c";
	unsigned seed = 1;

	for (int32_t round = 0; round < testing_count(150, 3000); round++) {
		char text[sizeof(sample)];

		memcpy(text, sample, sizeof(text));
		for (int32_t i = 0; i < 4; i++) {
			const size_t place = rand_r(&seed) % (sizeof(text) - 1);

			text[place] = letters[rand_r(&seed) % (sizeof(letters) - 1)];
		}
		reload(text);
		assert_in_range(settings.coins.units_per_credit, 1, 10000);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		CONFIG_TEST(values_read_as_people_write_them),
		CONFIG_TEST(a_quoted_file_name_stays_one_word),
		CONFIG_TEST(each_mistake_gets_its_line_and_a_cure),
		CONFIG_TEST(a_file_that_cannot_be_read_keeps_its_last_good_settings),
		CONFIG_TEST(a_bad_value_keeps_its_last_good_one_and_the_rest_applies),
		CONFIG_TEST(only_a_close_name_is_suggested),
		CONFIG_TEST(a_file_with_a_hidden_ending_is_named),
		CONFIG_TEST(the_menu_wins_until_the_file_changes_that_key),
		CONFIG_TEST(the_games_list_sets_the_order),
		CONFIG_TEST(every_default_and_every_menu_step_is_a_valid_value),
		CONFIG_TEST(mangled_files_give_problems_and_usable_settings),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
