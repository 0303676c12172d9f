/* The service menu and the set-up: every row of every page, on a new cabinet and on a used one. */
#include <stdlib.h>
#include <string.h>

#include "config/config.h"
#include "tests/words/menus.h"

constexpr int32_t MOST_CHOICES = 8;

static bool
is_page(const char *name)
{
	return strcmp(status().page, name) == 0;
}

/* A page with no rows asks for switches or touches, or shows one thing after another. */
static void
try_everything(void)
{
	const int32_t depth = menu_state->depth;
	const struct page *page = VISIT(menu_state)->page;

	for (int32_t step = 0; step < (is_page("self_test") ? 300 : 48); step++) {
		watch(SECONDS(1));
		if (menu_state->depth != depth || VISIT(menu_state)->page != page)
			return;
		if (step < 18 && is_page("calibrate"))
			touch(10 + step % 3 * 40, 10 + step % 3 % 2 * 80);
		else if (step < 18 && is_page("patterns"))
			tap(CONTROL_P1_A);
		else if (step < 18 && !is_page("self_test"))
			strike_key(is_page("learn") ? step / 12 : step, false);
	}
}

static void
show_helper_results(void)
{
	watch(1);
	context->helper->busy = false;
	for (enum helper_result result = 0; result < HELPER_RESULT_COUNT; result++) {
		context->helper->result = result;
		context->helper->restored =
			result == HELPER_DONE && context->helper->request.task == HELPER_RESTORE;
		watch(1);
	}
}

static void explore(void);

static void
show_set_up(int32_t depth)
{
	while (menu_state->depth == depth) {
		explore();
		page_close(menu_state);
		watch(3);
	}
}

static void
choose_row(void)
{
	const int32_t depth = menu_state->depth;
	const bool is_dial = menu_state->menu.rows[VISIT(menu_state)->cursor].kind == ROW_DIAL;

	for (int32_t step = 0; step < (is_dial ? MOST_CHOICES : 1); step++) {
		tap(step < MOST_CHOICES - 2 ? CONTROL_P1_A : CONTROL_P1_LEFT);
		look();
	}
	if (context->helper->busy)
		show_helper_results();
	else if (menu_state->depth == depth + 2)
		show_set_up(menu_state->depth);
	else if (menu_state->depth > depth)
		explore();
}

static bool
is_left_alone(const char *row)
{
	return strcmp(row, "LANGUAGE") == 0 || strcmp(row, "OVERSCAN") == 0 ||
	       strncmp(row, "YES, ERASE", strlen("YES, ERASE")) == 0;
}

/* Leaves the page as it found it, and every setting at the config's value. */
static void
explore(void)
{
	const struct service before = *menu_state;
	const enum screen_id screen = context->screen;
	const bool is_long_list = is_page("regions") || is_page("cities");
	const int32_t rows = VISIT(menu_state)->page->draw || is_long_list ? 1 : before.menu.count;

	for (int32_t row = 0; row < rows; row++) {
		const char *name = before.menu.rows[row].id;

		if (VISIT(menu_state)->page->draw) {
			try_everything();
			if (is_page("self_test_result"))
				explore();
		} else {
			VISIT(menu_state)->cursor = row;
			watch(1);
			if (!is_left_alone(name))
				choose_row();
		}
		*menu_state = before;
		context->screen = screen;
		context->idle_ticks = 0;
		config_forget(context->store, "");
		pass(1);
	}
}

static void
use_cabinet(void)
{
	static const struct stick_survey survey = {
		.stick_count = 2,
		.sticks = { { .id = "1", .label = "USB" }, { .id = "2", .label = "USB" } },
		.backup_count = 3,
		.backups = { { 0, BACKUP_SETTINGS, "1" },
			     { 0, BACKUP_EVERYTHING, "2" },
			     { 0, BACKUP_WITH_GAMES, "3" } },
	};

	tap(CONTROL_COIN1);
	pass(20);
	store_add_score(context->store, "bricks", 123450, 3, registry_game(0)->rules_version);
	store_begin_title(context->store, "x", 1, "A");
	context->helper->survey = survey;
	context->isolated = false;
	context->health = (struct cabinet_health){
		.has_touch = true,
		.under_voltage = true,
		.time_unknown = true,
		.failed_outputs = 1,
		.free_disk_bytes = 1 << 30,
		.sound_cards = { 5,
				 { { "a", "a", AUDIO_SOCKET_OTHER },
				   { "b", "b", AUDIO_SOCKET_HDMI },
				   { "c", "c", AUDIO_SOCKET_SECOND_HDMI },
				   { "d", "d", AUDIO_SOCKET_JACK },
				   { "e", "e", AUDIO_SOCKET_USB } } },
	};
	hold(CONTROL_COIN2, true);
	pass(SECONDS(10));
}

void
show_menus(void)
{
	open_cabinet("[library]\nsticks = no\nfolders = %s/none\n", gallery_folder);
	tap(CONTROL_SERVICE);
	explore();

	open_cabinet(
		"[coins]\nmode = coin\nunit_value = $1\n"
		"[outputs]\nmeter = gpio 1\nlockout = gpio 2\nstart1 = gpio 3\n"
		"[controls]\nservice = KEY_F2\n[contest]\nweekly = yes\nmonthly = yes\n"
		"[library]\nsticks = no\nfolders = %1$s/roms\n"
		"[program.x]\ncore = %2$s\nfolder = %1$s/games\n"
		"[program.y]\ncore = none\nfile = none\n",
		gallery_folder, gallery_core);
	use_cabinet();
	tap(CONTROL_SERVICE);
	explore();

	open_cabinet("[coins]\nmode = coin\nunits_per_credit = slip\n");
	tap(CONTROL_SERVICE);
	page_open(menu_state, &health_page, 0);
	context->health.has_coin_control = false;
	watch(1);
	explore();

	open_cabinet("[cabinet]\nservice_pin = 1234\n");
	tap(CONTROL_SERVICE);
	page_open(menu_state, &pin_page, 0);
	pass(1);
	for (int32_t guess = 0; guess < 6; guess++) {
		look();
		strcpy(menu_state->typed, "1");
		VISIT(menu_state)->cursor = 11;
		tap(CONTROL_P1_A);
	}
	page_close(menu_state);
	menu_begin(menu_state);
	page_open(menu_state, &setup_page, 0);
	watch(3);
	show_set_up(menu_state->depth);
}
