/* Resets, restarts and the shutdown: each asks first, on a page of its own. */
#include "cabinet/service/page.h"

#include <string.h>

#include "base/words.h"
#include "cabinet/money/credits.h"
#include "config/config.h"

enum deed_name {
	RESET_AUDITS,
	RESET_SCORES,
	RESET_CREDITS,
	RESET_SETTINGS,
	RESET_MAPPING,
	RESTART,
	REBOOT,
	POWER_OFF,
	DEED_COUNT,
};

static const struct deed {
	const char *label, *question, *yes, *effect;
} deeds[DEED_COUNT] = {
	{ WORDS("Period audits"), WORDS("Reset period audits?"), WORDS("Yes, start a new period"),
	  WORDS("This period is kept as a collection, and a new one starts from zero.") },
	{ WORDS("High scores"), WORDS("Reset high scores?"), WORDS("Yes, erase the scores"),
	  WORDS("Every game's score tables are erased.") },
	{ WORDS("Credits"), WORDS("Reset credits?"), WORDS("Yes, clear the credits"),
	  WORDS("All credits and part-paid units are cleared. The audits count them as cleared.") },
	{ WORDS("Menu settings"), WORDS("Reset menu settings?"), WORDS("Yes, forget them"),
	  WORDS("Settings made in this menu go back to the config file's, prices and coin mode too. Controls and PINs stay.") },
	{ WORDS("Control mapping"), WORDS("Reset control mapping?"), WORDS("Yes, forget it"),
	  WORDS("Controls set in this menu are forgotten, coin slots and the service button too. Be sure that you can get back in.") },
	{ WORDS("Restart Flipcade"), WORDS("Restart Flipcade?"), WORDS("Yes, restart"),
	  WORDS("Flipcade starts again. Credits and scores are kept.") },
	{ WORDS("Reboot"), WORDS("Reboot?"), WORDS("Yes, reboot"),
	  WORDS("The whole computer starts again. Credits and scores are kept.") },
	{ WORDS("Shut down"), WORDS("Shut down?"), WORDS("Yes, shut down"),
	  WORDS("Everything is saved and the computer halts. To start it again, switch its power off and on.") },
};

static void
forget_settings(struct store *store)
{
	const struct menu_setting *setting;

	for (int32_t i = 0; (setting = store_setting(store, i));) {
		if (strncmp(setting->key, "controls.", strlen("controls.")) == 0 ||
		    strstr(setting->key, "_pin"))
			i++;
		else
			store_drop_setting(store, i);
	}
}

static void
carry_out(struct service *service, enum deed_name deed)
{
	static const enum cabinet_request requests[DEED_COUNT] = { [RESTART] = REQUEST_RESTART,
								   [REBOOT] = REQUEST_REBOOT,
								   [POWER_OFF] =
									   REQUEST_POWER_OFF };
	struct store *store = service->context->store;

	if (deed == RESET_AUDITS)
		store_close_period(store, service->context->settings->coins.unit_value);
	else if (deed == RESET_SCORES)
		store_reset_scores(store);
	else if (deed == RESET_CREDITS)
		credits_clear(service->context->credits);
	else if (deed == RESET_SETTINGS)
		forget_settings(store);
	else if (deed == RESET_MAPPING)
		config_forget(store, "controls.");
	else
		service->context->output.request = requests[deed];
}

static void
run_confirm(struct service *service)
{
	const enum deed_name deed = (enum deed_name)VISIT(service)->subject;
	const bool done = VISIT(service)->step > 0;

	menu_title(service, "%s", words(done ? deeds[deed].label : deeds[deed].question));
	menu_intro(service, "%s",
		   !done            ? words(deeds[deed].effect)
		   : deed < RESTART ? words("Done.")
				    : words("One moment..."));
	service->menu.rows_low = true;
	if (done)
		return;
	if (menu_action(service, WORDS("No"), "")) {
		page_close(service);
	} else if (menu_action(service, deeds[deed].yes, "")) {
		carry_out(service, deed);
		page_step(service, 1);
	}
	menu_tone(service, TONE_ALARM);
}

static const struct page confirm_page = { .name = "confirm", .title = "", .run = run_confirm };

static void
link_deeds(struct service *service, int32_t first, int32_t end)
{
	for (int32_t i = first; i < end; i++)
		menu_link(service, deeds[i].label, deeds[i].effect, &confirm_page, i);
}

static void
run_resets(struct service *service)
{
	link_deeds(service, RESET_AUDITS, RESTART);
}

static void
run_power(struct service *service)
{
	link_deeds(service, RESTART, DEED_COUNT);
}

const struct page resets_page = { .name = "resets", .title = WORDS("Resets"), .run = run_resets };
const struct page power_page = { .name = "power", .title = WORDS("Power"), .run = run_power };
