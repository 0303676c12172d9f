/* The screens round the games, and every notice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "cabinet/lobby/lobby.h"
#include "cabinet/playable/core_game.h"
#include "cabinet/selector/selector.h"
#include "games/kit/core.h"
#include "link/client.h"
#include "store/state.h"
#include "tests/words/gallery.h"

#define COINS "[coins]\nmode = coin\n"
#define CUP "[cabinet]\ngames = box\n[contest]\nname = Cup\ngame = box\n"

static struct lobby *lobby_state;
static bool core_refuses;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
typeof(lobby_draw) __real_lobby_draw, __wrap_lobby_draw;
typeof(core_game_hold) __real_core_game_hold, __wrap_core_game_hold;

void
__wrap_lobby_draw(const struct context *shown, const void *state, const struct canvas *canvas)
{
	lobby_state = writable(state);
	__real_lobby_draw(shown, state, canvas);
}

/* A core's menu calls this just before it reads how its command went. */
bool
__wrap_core_game_hold(struct context *held)
{
	held->programs->cores.game.report.command_failed |= core_refuses;
	return __real_core_game_hold(held);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void
pay(int32_t coins)
{
	for (; coins > 0; coins--) {
		tap(CONTROL_COIN1);
		watch(20);
	}
}

/* `winners` has a bit for each seat that wins. With none, the game may be continued. */
static void
end_game(uint32_t winners, uint32_t points)
{
	struct game_core *core = &context->sitting.match.state.core;

	watch_until(SCREEN_PLAY);
	watch(SECONDS(4));
	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		core_score(core, seat, (int32_t)points);
		core->seats[seat].won = winners >> seat & 1;
		while (!winners && core_playing(core, seat))
			core_lose_life(core, seat);
	}
	if (winners)
		core->phase = GAME_FINISHED;
	watch(SECONDS(4));
}

static void
play(int32_t players, uint32_t winners, uint32_t points)
{
	for (int32_t player = 0; player < players; player++) {
		tap(control_of(player, CONTROL_START));
		watch(SECONDS(1));
	}
	end_game(winners, points);
	while (context->screen == SCREEN_CONTINUE || context->screen == SCREEN_GAMEOVER)
		watch(20);
	if (context->screen == SCREEN_INITIALS)
		tap(CONTROL_P1_A);
	watch_until(SCREEN_SELECTOR);
}

static void
add_scores(int32_t count, int32_t days_ago, uint32_t rules_version)
{
	store_set_time(context->store, context->unix_seconds - days_ago * INT64_C(86400));
	while (count-- > 0)
		store_add_score(context->store, "box", 8000000, 1, rules_version);
}

static uint32_t
box_rules(void)
{
	return registry_game(registry_find("box"))->rules_version;
}

/* A score that misses the tables that were filled before the contest was switched on. */
static void
show_lesser_places(const char *contest, int32_t days_ago)
{
	open_cabinet("[cabinet]\ngames = box\n[contest]\n%s\n", contest);

	const struct contests contests = context->store->contests;

	store_set_contests(context->store, &(struct contests){});
	add_scores(STORE_PLACES, days_ago, box_rules());
	store_set_contests(context->store, &contests);
	play(1, 0, 7000000);
	play(1, 0, 6000000);
}

static void
watch_attract(void)
{
	for (int32_t step = 0; step < 60; step++) {
		pass(SECONDS(2));
		look();
	}
}

static void
show_other_times(void)
{
	open_cabinet(CUP "from = 2027-01-10\nto = 2027-01-31\n");
	watch_attract();
	open_cabinet(CUP "from = 2027-01-01\nto = 2027-01-03\n");
	add_scores(1, 40, 0);
	store_retire_scores(context->store, "box", box_rules());
	add_scores(1, 6, box_rules());
	watch_attract();
}

static void
show_endings(void)
{
	show_lesser_places("", 40);
	show_lesser_places("weekly = yes", 0);
	show_lesser_places("monthly = yes", 0);
	open_cabinet(
		"[cabinet]\ngames = box, bricks\n[contest]\nweekly = yes\nmonthly = yes\n"
		"name = Cup\ngame = box\nfrom = 2027-01-01\nto = 2027-01-31\n");
	play(1, 0, 5000);
	play(1, 1, 9000000);
	play(2, 1, 4000);
	play(2, 3, 3000);
	play(4, 3, 2000);
	watch(SECONDS(240));
	open_cabinet("[cabinet]\ngames = box\n[game.box]\nprice = 2\n" COINS);
	pay(8);
	play(2, 0, 50000);
	watch(SECONDS(60));
	open_cabinet("[cabinet]\ngames = tunnel\n" COINS
		     "units_per_credit = 2\n"
		     "[access]\nno_losing = yes\nturn_time = 30\n");
	pay(5);
	tap(CONTROL_P1_START);
	tap(CONTROL_P2_START);
	watch(SECONDS(45));
	end_game(1, 500);
	watch_until(SCREEN_SELECTOR);
	watch(SECONDS(5));
	open_cabinet("[cabinet]\ngames = box\n[access]\nspeed = 90\n");
	play(1, 0, 50000);
	watch(SECONDS(100));
	open_cabinet("[cabinet]\ngames = racer\n");
	play(1, 0, 50000);
	tap(CONTROL_P1_START);
	watch_until(SCREEN_PLAY);
	watch(SECONDS(8));
	tap(CONTROL_P1_BACK);
	look();
	context->sitting.linked_seats = 1;
	look();
	context->sitting.linked_seats = 0;
}

static void
show_prices(void)
{
	static const char *const configs[] = {
		COINS "unit_value = $1\n",
		COINS "unit_value = $1\nbundle = 3 for $2\n",
		COINS "[game.bricks]\nprice = 0\n",
		COINS "units_per_credit = slip\n",
	};

	for (int32_t i = 0; i < COUNT_OF(configs); i++) {
		open_cabinet("%s", configs[i]);
		context->health.has_touch = true;
		watch(SECONDS(60));
	}
	open_cabinet(COINS);
	hold(CONTROL_COIN2, true);
	watch(SECONDS(10));
	open_cabinet(COINS);
	tap(CONTROL_COIN1);
	pass(20);
	touch(75, 40);
	end_game(0, 100);
	watch(SECONDS(5));
}

static void
word_coin_notice(void)
{
	char text[sizeof(context->notices[0])];

	context_set_notice(context, NOTICE_STORE, nullptr);
	context_translate_notice(context, NOTICE_COINS,
				 credits_notice(context->credits, text, sizeof(text)));
}

static void
show_money_trouble(void)
{
	open_cabinet(COINS);
	((struct settings *)writable(context->settings))->coins.remembered = true;
	tap(CONTROL_COIN1);
	pass(SECONDS(1));
	look_still(word_coin_notice);
	context->store->opened_as = STORE_FAILING;
	pass(SECONDS(1));
	look_still(word_coin_notice);

	open_cabinet("[cabinet]\ngames = bugs\n[game.bugs]\ncolonies = 2\n" COINS);
	pay(1);
	context->health.has_coin_control = false;
	tap(CONTROL_P1_START);
	watch_until(SCREEN_PLAY);
	watch(SECONDS(2));
}

static void
word_refusal(void)
{
	text_copy(context->link->translated_refusal, sizeof(context->link->translated_refusal),
		  words("The link does not answer, so you play alone"));
}

static void
show_lobby(void)
{
	open_cabinet("[cabinet]\ngames = box, bricks\n");

	struct link_client *link = context->link;

	link->notice = (struct link_notice){ "bricks", "Arcade", 9000 };
	look();
	link->notice = (struct link_notice){};
	link->stage = LINK_BROWSING;
	tap(CONTROL_P1_START);
	watch_until(SCREEN_LOBBY);
	link->stage = LINK_WAITING;
	link->lobby.ms_left = 15000;
	watch(1);
	link->lobby.parties[link->lobby.party_count++] = (struct link_party){ "Arcade", 1, true };
	watch(1);
	tap(CONTROL_P1_A);
	look();
	lobby_state->stage = LINK_PLAYING;
	link->lockstep.rollback.own_seats = 0b1;
	look();
	link->lockstep.rollback.own_seats = 0b11;
	look();
	link->stage = LINK_REFUSED;
	pass(1);
	look_with(word_refusal);
}

static void
show_core(const char *game, const char *config)
{
	open_cabinet(
		"[cabinet]\ngames = x, box\n[program.x]\ncore = %s\nfile = %s/games/%s.probe\n%s",
		gallery_core, gallery_folder, game, config);
	pay(1);
	tap(CONTROL_P1_A);
	watch(SECONDS(6));
}

static void
show_core_menu(void)
{
	hold(CONTROL_P1_START, true);
	watch_until(SCREEN_CORE_PAUSE);
	hold(CONTROL_P1_START, false);
	tap(CONTROL_P1_DOWN);
	tap(CONTROL_P1_DOWN);
	for (int32_t step = 0; step < 2; step++) {
		tap(CONTROL_P1_A);
		watch(20);
		tap(CONTROL_P1_UP);
	}
}

/* It starts on the first row of the menu. */
static void
show_core_refusals(void)
{
	core_refuses = true;
	for (int32_t row = 0; row < 3; row++) {
		tap(CONTROL_P1_DOWN);
		tap(CONTROL_P1_A);
		watch(20);
	}
	core_refuses = false;
	tap(CONTROL_P1_B);

	struct core_report *report = &context->programs->cores.game.report;

	report->battery_failed = true;
	context->ticks = 0;
	look();
	report->picture.pixels = nullptr;
	context->screen_ticks = SECONDS(5);
	look();
}

static void
show_running_program(void)
{
	struct program_port *port = context->programs;
	const enum program_wish wish = port->wish;
	const struct launch_report report = port->report;

	port->wish = PROGRAM_WISH_RUN;
	port->report = (struct launch_report){};
	look();
	port->report.state = LAUNCH_RUNNING;
	look();
	port->wish = wish;
	port->report = report;
}

/* An empty folder is on offer only when nothing else is. */
static void
show_empty_folder(void)
{
	open_cabinet("[cabinet]\ngames = x\n[program.x]\ncore = %s\nfolder = %s/empty\n",
		     gallery_core, gallery_folder);
	watch(SECONDS(2));
	catalogue_build(&context->catalogue, context->settings, nullptr, context->store);
	look();
}

static void
show_other_games(void)
{
	show_empty_folder();
	show_core("discs", "");
	show_core_menu();
	show_core_refusals();
	show_core("plain", "time_per_credit = 70\n" COINS "[schedule]\nfree = Fri 12:01-13:00\n");
	pass(SECONDS(60));
	watch_until(SCREEN_CORE_CONTINUE);
	look();
	show_core("plain", "time_per_credit = 30\n" COINS);
	watch_until(SCREEN_SELECTOR);
	show_core("plain", "[access]\none_switch = yes\nscan_time = 1\n");
	watch(SECONDS(8));
	show_core("plain", "one_switch = yes\n[access]\none_switch = yes\nscan_time = 10\n");
	show_core("crash", COINS);
	open_cabinet("[cabinet]\ngames = x\n[program.x]\ncommand = /nowhere\n" COINS);
	pay(1);
	tap(CONTROL_P1_A);
	look();
	show_running_program();
	watch(SECONDS(2));
	open_cabinet(
		"[cabinet]\ngames = x, box\n[program.x]\ncore = %s\nfolder = %s/games\n"
		"time_per_credit = 60\n" COINS,
		gallery_core, gallery_folder);
	pay(1);
	tap(CONTROL_P1_A);
	for (int32_t card = 0; card < 5; card++) {
		watch(SECONDS(3));
		tap(CONTROL_P1_DOWN);
	}
	watch(SECONDS(100));
	open_cabinet("[cabinet]\ngames = x, box\n[program.x]\ncore = %s\nfolder = %s/games\n",
		     gallery_core, gallery_folder);
	watch(20);
	tap(CONTROL_P1_A);
	tap(CONTROL_P1_DOWN);
	watch(SECONDS(12));
	tap(CONTROL_P1_C);
	touch(75, 40);
	watch(SECONDS(2));
	sitting_close(context);
	watch(SECONDS(12));
	tap(CONTROL_P1_B);
	for (int32_t card = 0; card < 4; card++) {
		tap(CONTROL_P1_UP);
		watch(SECONDS(2));
	}
}

/* With no memory of an earlier warning, the screen gives one afresh. */
static void
word_closing_time(void)
{
	void *state = calloc(1, closed_screen.state_size);

	closed_screen.watch(context, state);
	free(state);
}

static void
show_hours(void)
{
	open_cabinet(
		"[schedule]\nopen = Fri 00:00-12:03, Sat 10:00-11:00\n"
		"[access]\nno_losing = yes\n[cabinet]\nidle_exit = 0\ngames = box\n");
	tap(CONTROL_P1_START);
	watch_until(SCREEN_PLAY);
	for (int32_t minute = 0; minute < 15 && context->screen != SCREEN_CLOSED; minute++) {
		pass(SECONDS(58));
		look_still(word_closing_time);
		watch(SECONDS(2));
	}
	watch(SECONDS(3));
	for (const char *const *day = (const char *const[]){ "Sun", "Mon", "Tue", "Wed", "Thu",
							     "Fri", "Sat", nullptr };
	     *day; day++) {
		open_cabinet("[schedule]\nopen = %s 16:00-23:00\n", *day);
		watch(SECONDS(1));
	}
}

static void
show_teaching(void)
{
	open_cabinet("[cabinet]\noffer_setup = yes\n");
	watch(SECONDS(1));
	open_cabinet("%s", "");
	strike_key(40, true);
	look();
	hold_key(40, true, true);
	watch_until(SCREEN_TEACH);
	hold_key(40, true, false);
	for (int32_t key = 0; key < 16; key++) {
		watch(SECONDS(1));
		strike_key(key, true);
	}
	watch(SECONDS(10));
	open_cabinet("%s", "");
	hold_key(40, true, true);
	watch_until(SCREEN_TEACH);
	hold_key(40, true, false);
	for (; context->screen == SCREEN_TEACH; pass(20))
		look();
}

static char notice[FAULT_WORDS_SIZE];

static void
word_notice(void)
{
	context_announce(context, notice);
	context_translate_notice(context, NOTICE_LINK, words(notice));
}

/* Each line of standard input is the English of one. */
static void
show_notices(void)
{
	open_cabinet("%s", "");
	while (fgets(notice, sizeof(notice), stdin)) {
		notice[strcspn(notice, "\n")] = '\0';
		look_with(word_notice);
	}
}

void
show_screens(void)
{
	show_endings();
	show_other_times();
	show_prices();
	show_money_trouble();
	show_lobby();
	show_other_games();
	show_hours();
	show_teaching();
	show_notices();
}
