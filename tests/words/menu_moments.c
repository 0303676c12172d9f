/* What the service menu says only of a cabinet in some particular state. */
#include <string.h>

#include "cabinet/selector/selector.h"
#include "cabinet/service/helper_page.h"
#include "cabinet/service/library_pages.h"
#include "cabinet/service/offer_page.h"
#include "cabinet/service/self_test_page.h"
#include "store/state.h"
#include "tests/words/menus.h"

static void
show_storage_trouble(void)
{
	open_cabinet("%s", "");
	open_page(&takings_page, 0);
	enter_row("Past collections");
	look_at_page();
	context->store->opened_as = STORE_FAILING;
	open_page(&takings_page, 0);
	enter_row("Empty the box");
	look_at_page();
	open_page(&backup_page, 0);
	look_at_page();
	open_page(&health_page, 0);
	for (enum store_status state = STORE_RESTORED; state <= STORE_UNREADABLE; state++) {
		context->store->opened_as = state;
		context->store->loss = LOSS_EVERYTHING;
		point_at_row("Storage");
		look_at_page();
	}
}

static void
show_backups(void)
{
	open_cabinet("[coins]\nmode = coin\nunits_per_credit = slip\n");
	context->helper->survey =
		(struct stick_survey){ .stick_count = 1,
				       .sticks = { { .id = "1", .label = "USB" } } };
	open_page(&backup_page, 0);
	look_at_page();
	enter_row("Restore");
	look_at_page();
	open_page(&backup_page, 0);
	context->helper->busy = true;
	look_at_page();
}

static void
show_wiring(void)
{
	open_cabinet(
		"[cabinet]\ngames = box\n[outputs]\nmeter = gpio 17\n[audio]\ndevice = hw:9\n");
	context->health.failed_outputs = 0;
	context->health.sound_cards = (struct audio_cards){ 1, { { "a", "a", AUDIO_SOCKET_USB } } };
	open_rows(sound_output_row);
	look_at_page();
	open_page(&offer_page, 0);
	point_at_row(registry_game(registry_find("box"))->title);
	look_at_page();
	open_page(&output_test_page, 0);
	store_set_mark(context->store, MARK_METER_OWED, 100);
	look_at_page();
	open_page(&seats_page, 0);
	page_step(menu_state, 1);
	look_at_page();

	open_page(&learn_page, CONTROL_COIN1);
	menu_state->learning = (struct learning){
		.switches = { { .device = { "Pad", "1", 1 }, .control = CONTROL_P1_START } },
		.edges = 2,
		.quiet_ticks = SECONDS(1),
		.width_us = 100000,
	};
	pass(1);
	look_at_page();

	page_open(menu_state, &self_test_page, 0);
	context->demo.game = nullptr; /* or it is rehearsed under the card */
	look_still(nullptr);
}

static void
show_core_options(void)
{
	static const struct core_options none;

	open_core_options();
	point_at_row("Undo changes");
	look_at_page();
	context->programs->cores.preview.report.options = &none;
	look_at_page();
}

static void
show_long_lists(void)
{
	for (int32_t id = 1; id <= STORE_MAX_TITLES; id++)
		store_begin_title(context->store, "x", id, "A");
	open_rows(library_audits_row);
	enter_row("Library games");
	look_at_page();
	open_rows(library_row);
	enter_row("Library");
	enter_row("Many");
	enter_row("Choose games");
	look_at_page();
	tap(CONTROL_P1_A);
	tap(CONTROL_P1_A);
	look_at_page();
	page_close(menu_state);
	page_close(menu_state);
}

/* It starts on a system's page, and no time passes, or the library would be scanned again. */
static void
show_new_games(void)
{
	struct offer *offer = &context->catalogue.offer;
	struct plan_outline *outline = writable(&offer->library->outline);

	for (int32_t i = 0; i < outline->system_count; i++) {
		struct program_settings *program = writable(offer->systems[i].program);

		offer->systems[i].waiting = true;
		/* A system with a package may be installed on this machine, so another stands in.
		 */
		if (program && strcmp(program->name, "lynx") == 0)
			strcpy(program->name, "snes");
	}
	VISIT(menu_state)->step = 1;
	look_at_page();
	page_close(menu_state);
	point_at_row("Lynx");
	look_at_page();
	outline->sticks[outline->stick_count++] = (struct plan_stick){ 1, "USB" };
	point_at_row("USB");
	look_at_page();
	offer->trust.all = false;
	look_at_page();
	store_set_title_flags(context->store, 1, TITLE_ACCEPTED);
	look_at_page();
	page_close(menu_state);
	look_at_page();
}

static void
show_library(void)
{
	open_cabinet(
		"[library]\nsticks = no\nfolders = %1$s/roms\n"
		"[program.x]\ntitle = Many\ncore = %2$s\nfolder = %1$s/many\n",
		gallery_folder, gallery_core);
	open_rows(library_row);
	enter_row("Library");
	context->catalogue.offer.library = nullptr;
	look_at_page();
	selector_relist(context);
	show_long_lists();
	show_new_games();
}

void
show_menu_moments(void)
{
	show_storage_trouble();
	show_backups();
	show_wiring();
	show_core_options();
	show_library();
}
