#include "cabinet/service/page.h"

#include "base/words.h"
#include "cabinet/service/helper_page.h"
#include "cabinet/money/credits.h"
#include "cabinet/service/library_pages.h"
#include "cabinet/service/self_test_page.h"
#include "config/clashes.h"
#include "config/config.h"

static void
run_tests(struct service *service)
{
	menu_link(service, WORDS("Switch test"),
		  WORDS("Every control, with the width of each coin pulse"), &switch_test_page, 0);
	menu_link(service, WORDS("Screen patterns"), WORDS("Geometry, colour and dead pixels"),
		  &patterns_page, 0);
	menu_link(service, WORDS("Sound test"), WORDS("Each speaker, the effects and the music"),
		  &sound_test_page, 0);
	menu_link(service, WORDS("Output test"),
		  WORDS("The coin meter, the lockout, the lamps and rumble"), &output_test_page, 0);
	menu_link(service, WORDS("Self-test"),
		  WORDS("Times every game on this screen, in one minute"), &self_test_page, 0);
}

static const struct page tests_page = { .name = "tests",
					.title = WORDS("Tests"),
					.run = run_tests };

static bool
needs_attention(const struct context *context)
{
	return config_problem(context->config, 0) || clash_missing_key(context->settings) ||
	       config_money_problem(context->settings, nullptr, 0) ||
	       store_status(context->store) != STORE_OK || context->health.under_voltage ||
	       credits_stuck_slot(context->credits) >= 0;
}

static void
run_home(struct service *service)
{
	struct credits *credits = service->context->credits;

	menu_link(service, WORDS("Settings"),
		  WORDS("The cabinet, coins and prices, the picture and the sound"), &settings_page,
		  0);
	menu_link(service, WORDS("Game options"),
		  WORDS("Difficulty, lives and the price of each game"), &options_page, 0);
	menu_link(service, WORDS("Controls"),
		  WORDS("Map the panel, the coin slots and the touch screen"), &controls_page, 0);
	menu_link(service, WORDS("Scores"), WORDS("Past winners, and removing scores"),
		  &scores_page, 0);
	menu_link(service, WORDS("Takings"), WORDS("Empty the cash box, and take its figures away"),
		  &takings_page, 0);
	menu_link(service, WORDS("Audits"), WORDS("Coins, plays and time played"), &audits_page, 0);
	menu_link(service, WORDS("Tests"), WORDS("Switches, screen and sound"), &tests_page, 0);
	menu_link(service, WORDS("System health"),
		  WORDS("The display, sound, power, storage and config file"), &health_page, 0);
	if (needs_attention(service->context)) {
		menu_value(service, words("needs attention"));
		menu_tone(service, TONE_ALARM);
	}
	if (menu_action(service, WORDS("Add a credit"),
			WORDS("A service credit, which the audits count apart from coins"))) {
		credits_add_service(credits);
		page_sound(service, CABINET_SOUND_CREDIT);
	}
	menu_value(service, words("%d held"), credits_shown(credits));
	library_row(service);
	menu_link(service, WORDS("Backup"), words("Back up to a USB stick, or restore from one"),
		  &backup_page, 0);
	menu_link(service, WORDS("Resets"),
		  WORDS("Clear the period's audits, scores, credits or settings"), &resets_page, 0);
	menu_link(service, WORDS("Power"), WORDS("Restart, or shut down safely"), &power_page, 0);
}

const struct page home_page = { .name = "home", .title = WORDS("Service menu"), .run = run_home };
