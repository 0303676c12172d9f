/* Backs up to a stick, and restores from one after asking. */
#include "base/text.h"
#include "base/words.h"
#include "cabinet/service/helper_page.h"
#include "config/config.h"

static const struct {
	const char *back_up, *holds, *label, *effect;
} scopes[] = {
	[BACKUP_SETTINGS] = { WORDS("Back up settings"),
			      WORDS("Settings and controls without the name or takings, to set up another cabinet"),
			      WORDS("Settings alone"),
			      WORDS("Settings, prices, controls and the PIN are replaced. The name, scores, credits and takings stay.") },
	[BACKUP_EVERYTHING] = { WORDS("Back up everything"),
				WORDS("Settings, scores, audits and saved games"),
				WORDS("Everything"),
				WORDS("Settings, the PIN, scores and saved games are replaced. No credits come back, and no total goes down.") },
	[BACKUP_WITH_GAMES] = { WORDS("Back up with games"),
				WORDS("Everything, and the games on the card too"),
				WORDS("With games"),
				WORDS("Settings, the PIN, scores and saved games are replaced, and missing games are added. No credits come back.") },
};

/* The port's request holds the backup that was chosen, whatever sticks come and go. */
static void
run_confirm(struct service *service)
{
	struct helper_request request = service->context->helper->request;

	request.scope = (enum backup_scope)VISIT(service)->subject;
	menu_title(service, "%s", words("Restore and restart?"));
	menu_intro(service, "%s\n%s", request.name, words(scopes[request.scope].effect));
	service->menu.rows_low = true;
	if (menu_action(service, WORDS("No"), "")) {
		page_close(service);
	} else if (menu_action(service, WORDS("Yes, restore"), "")) {
		page_close(service);
		helper_page_begin(service, &request);
	}
	menu_tone(service, TONE_ALARM);
}

static const struct page confirm_page = { .name = "confirm", .title = "", .run = run_confirm };

static void
run_scopes(struct service *service)
{
	menu_title(service, "%s", words("What to restore"));
	menu_intro(service, "%s", service->context->helper->request.name);
	for (int32_t scope = VISIT(service)->subject; scope >= 0; scope--)
		menu_link(service, scopes[scope].label, words(scopes[scope].effect), &confirm_page,
			  scope);
}

static const struct page scopes_page = { .name = "scope", .title = "", .run = run_scopes };

static void
run_restore(struct service *service)
{
	struct helper_port *port = service->context->helper;

	port->wants_survey = true;
	menu_title(service, "%s", words("Restore"));
	if (port->survey.backup_count == 0)
		menu_intro(service, "%s", words("No stick that is plugged in has a backup."));
	for (int32_t i = 0; i < port->survey.backup_count && !port->busy; i++) {
		const struct found_backup *backup = &port->survey.backups[i];
		struct helper_request *request = &port->request;

		if (!menu_link(service, backup->name, words(scopes[backup->scope].holds),
			       &scopes_page, backup->scope))
			continue;
		*request = (struct helper_request){ .task = HELPER_RESTORE };
		text_copy(request->name, sizeof(request->name), backup->name);
		text_copy(request->stick, sizeof(request->stick),
			  port->survey.sticks[backup->stick].id);
	}
}

static const struct page restore_page = { .name = "restore", .title = "", .run = run_restore };

/* A backup holds no mistakes, so it would pass off a price that one hides as the default. */
static bool
has_doubtful_prices(const struct context *context)
{
	return config_money_problem(context->settings, nullptr, 0) ||
	       (!credits_free_play(context->credits) && config_problem(context->config, 0));
}

static void
back_up_row(struct service *service, const struct stick *stick, enum backup_scope scope)
{
	if (!menu_action(service, scopes[scope].back_up, words(scopes[scope].holds)))
		return;

	struct helper_request request = helper_page_request(
		service, HELPER_BACK_UP, stick,
		scope == BACKUP_SETTINGS ? "settings" : service->context->settings->cabinet.name,
		"");

	request.scope = scope;
	helper_page_begin(service, &request);
}

static void
run_backup(struct service *service)
{
	menu_title(service, "%s", words("Backup"));
	if (!store_can_record(service->context->store)) {
		menu_intro(service, "%s",
			   words("The cabinet is not saving its data. System health says why."));
		return;
	}

	const struct stick *stick = helper_page_stick_row(service);

	if (!stick)
		return;
	if (has_doubtful_prices(service->context)) {
		menu_intro(
			service, "%s",
			words("Before a backup, mend the problem that System health shows in the config file or prices."));
	} else {
		back_up_row(service, stick, BACKUP_EVERYTHING);
		back_up_row(service, stick, BACKUP_WITH_GAMES);
		back_up_row(service, stick, BACKUP_SETTINGS);
	}
	menu_link(service, WORDS("Restore"),
		  words("Choose a backup. The cabinet keeps what it replaces"), &restore_page, 0);
}

const struct page backup_page = { .name = "backup", .title = "", .run = run_backup };
