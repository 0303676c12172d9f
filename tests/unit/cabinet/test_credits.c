#include "cabinet/money/credits.h"
#include "cabinet/money/meter.h"
#include "config/value.h"
#include "tests/unit/store/scratch.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MS UINT64_C(1000)
#define GAME "paid"
#define CREDITS_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static struct settings settings;
static struct store *store;
static struct credits *credits;
static uint64_t now;
static struct tariff tariff;

static void
power_on(bool on_disk)
{
	store = on_disk ? scratch_store(STORE_WRITE) : store_open(nullptr, STORE_WRITE, nullptr, 0);
	credits = credits_create(store, &settings);
}

static void
power_off(void)
{
	credits_destroy(credits);
	store_close(store);
	credits = nullptr;
	store = nullptr;
}

static int
set_up(void **fixture)
{
	settings_defaults(&settings);
	settings.coins.mode = COINS_COIN;
	settings.programs[settings.program_count++] = (struct program_settings)
	{
		.name = GAME
		, .price = 1
	};
	now = 1000 * MS;
	power_on(false);
	return scratch_make(fixture);
}

static int
tear_down(void **fixture)
{
	power_off();
	return scratch_remove(fixture);
}

static void
save_and_tick(void)
{
	store_drain(store);
	credits_tick(credits, now);
}

static void
hold(int32_t slot, bool down, uint64_t length_us)
{
	credits_coin_edge(credits, slot, down, now);
	now += length_us;
}

static void
insert(int32_t slot, int32_t pulses)
{
	for (int32_t i = 0; i < pulses; i++) {
		hold(slot, true, 20 * MS);
		hold(slot, false, 20 * MS);
	}
}

static int64_t
lifetime(enum audit_counter counter)
{
	return store_audit(store, AUDIT_LIFETIME)->counts[counter];
}

TEST(pulses_count_once_and_noise_not_at_all)
{
	/* Milliseconds closed, open, closed and so on. */
	static const struct {
		int32_t coins, times[12];
	} cases[] = {
		{ 1, { 20 } },
		{ 1, { 10 } },
		{ 1, { 120 } },
		{ 0, { 1 } },
		{ 0, { 8 } },
		{ 0, { 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2 } },
		{ 1, { 1, 1, 1, 1, 16, 1, 1, 2, 1 } },
		{ 1, { 40, 8, 40 } },
		{ 2, { 10, 10, 10 } },
		{ 2, { 20, 20, 1, 20, 20 } },
		{ 0, { 5000, 2, 20 } },
	};

	for (int32_t c = 0; c < COUNT_OF(cases); c++) {
		const int64_t before = lifetime(AUDIT_COINS);

		for (int32_t i = 0; cases[c].times[i]; i++)
			hold(0, i % 2 == 0, cases[c].times[i] * MS);
		hold(0, false, 500 * MS);
		assert_int_equal(lifetime(AUDIT_COINS) - before, cases[c].coins);
	}
}

TEST(a_fifty_pulse_coin_gives_fifty_units_at_any_polling_phase)
{
	static const uint64_t polls[] = { 1 * MS, 8 * MS, 10 * MS };
	int64_t coins = 0;

	for (int32_t p = 0; p < COUNT_OF(polls); p++) {
		for (uint64_t phase = 0; phase < polls[p]; phase += 500, now += 4000 * MS) {
			for (uint64_t edge = 0; edge < 100; edge++)
				credits_coin_edge(credits, 1, edge % 2 == 0,
						  now + (phase + edge * 19900) / polls[p] *
								  polls[p]);
			assert_int_equal(lifetime(AUDIT_COIN2), ++coins * 50);
		}
	}
}

TEST(an_inverted_slot_counts_openings_and_no_unplugging)
{
	settings.coins.inverted[0] = true;
	save_and_tick();
	now += 9000 * MS;
	save_and_tick();
	assert_int_equal(credits_stuck_slot(credits), -1);
	credits_coin_level(credits, 0, true, now);
	now += 100 * MS;
	hold(0, false, 30 * MS);
	hold(0, true, 100 * MS);
	assert_int_equal(credits_slot(credits, 0).last_width_us, 30 * MS);
	credits_coin_level(credits, 0, false, now);
	now += 100 * MS;
	hold(0, true, 100 * MS);
	assert_int_equal(lifetime(AUDIT_COINS), 1);
}

TEST(a_stuck_switch_is_reported_until_it_opens)
{
	hold(2, true, 3000 * MS);
	save_and_tick();
	assert_int_equal(credits_stuck_slot(credits), 2);
	hold(2, false, 100 * MS);
	save_and_tick();
	assert_int_equal(credits_stuck_slot(credits), -1);
	assert_int_equal(credits_shown(credits), 0);
}

TEST(a_credit_shows_only_once_it_is_saved)
{
	insert(0, 1);
	assert_false(credits_tick(credits, now));
	assert_int_equal(credits_shown(credits), 0);
	assert_false(credits_pay(credits, 0, GAME, PAY_START));
	store_drain(store);
	insert(0, 1);
	assert_true(credits_tick(credits, now));
	assert_int_equal(credits_shown(credits), 1);
	save_and_tick();
	assert_int_equal(credits_shown(credits), 2);
}

TEST(units_buy_credits_with_a_bonus_up_to_a_limit)
{
	settings.coins.units_per_credit = 2;
	settings.coins.bonus_units = 4;
	settings.coins.credit_limit = 3;
	insert(0, 3);
	save_and_tick();
	assert_int_equal(credits_shown(credits), 1);
	assert_int_equal(credits_part_paid(credits), 1);
	insert(0, 3);
	save_and_tick();
	assert_int_equal(credits_shown(credits), 3);
	assert_int_equal(credits_in_reserve(credits), 1);
	for (int32_t play = 0; play < 5; play++)
		assert_int_equal(credits_pay(credits, 0, GAME, PAY_START), play < 4);
	insert(0, 2);
	assert_int_equal(lifetime(AUDIT_BONUS_CREDITS), 1);
}

TEST(the_most_that_a_database_can_hold_is_still_a_count_of_credits)
{
	store_set_ledger(store, &(struct ledger){ .held.units = INT64_C(1) << 48 });
	save_and_tick();
	assert_int_equal((int64_t)credits_shown(credits) + credits_in_reserve(credits), INT32_MAX);
}

TEST(free_play_and_service_credits_take_no_money)
{
	insert(0, 1);
	credits_add_service(credits);
	save_and_tick();
	assert_true(credits_pay(credits, 0, GAME, PAY_START));
	settings.coins.mode = COINS_FREE;
	assert_true(credits_pay(credits, 1, GAME, PAY_JOIN));
	assert_int_equal(lifetime(AUDIT_PLAYS), 2);
	assert_int_equal(lifetime(AUDIT_COINS), 1);
	assert_int_equal(lifetime(AUDIT_UNITS_SPENT), 0);
	assert_int_equal(credits_shown(credits), 1);
}

TEST(each_seats_last_payment_is_given_back_once)
{
	power_off();
	power_on(true);
	insert(0, 5);
	save_and_tick();
	credits_pay(credits, 0, GAME, PAY_START);
	credits_pay(credits, 0, GAME, PAY_CONTINUE);
	credits_pay(credits, 1, GAME, PAY_JOIN);
	credits_pay(credits, 2, GAME, PAY_JOIN);
	credits_settle(credits, 2);
	for (int32_t again = 0; again < 2; again++) {
		power_off();
		power_on(true);
		assert_int_equal(credits_shown(credits), 3);
		assert_int_equal(lifetime(AUDIT_REFUNDS), 2);
	}
}

static void
pull_plug(void)
{
	power_off();
	power_on(true);
	save_and_tick();
}

static void
play_for(int32_t seconds, bool starts)
{
	assert_true(credits_pay(credits, 0, GAME, PAY_START));
	if (starts)
		credits_turn_started(credits, 0);
	now += seconds * 1000 * MS;
	save_and_tick();
}

TEST(one_rule_refunds_a_crash_and_a_power_cut)
{
	static const struct {
		int32_t seconds;
		bool starts, first, second; /* whether each of two such turns is refunded */
	} cases[] = { { 0, true, true, false },
		      { 60, true, true, false },
		      { 61, true, false, false },
		      { 0, false, true, true },
		      { 600, false, true, true } };

	pull_plug();
	for (int32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
		credits_clear(credits);
		insert(0, 1);
		save_and_tick();
		for (int32_t turn = 0; turn < 2 && credits_shown(credits) > 0; turn++) {
			play_for(cases[i / 2].seconds, cases[i / 2].starts);
			if (i % 2)
				pull_plug();
			else
				credits_refund(credits, 0);
			save_and_tick();
			assert_int_equal(credits_shown(credits),
					 turn == 0 ? cases[i / 2].first : cases[i / 2].second);
		}
	}
}

TEST(coins_are_kept_while_the_price_is_unknown)
{
	char notice[128];

	pull_plug();
	strcpy(settings.coins.unknown_price, "coins.coin2_value");
	insert(0, 2);
	settings.coins.coin_value_unknown = true;
	insert(1, 3);
	credits_add_service(credits);
	pull_plug();
	assert_int_equal(lifetime(AUDIT_COINS), 5);
	assert_int_equal(credits_shown(credits), 0);
	assert_false(credits_pay(credits, 0, GAME, PAY_START));
	assert_non_null(strstr(credits_notice(credits, notice, sizeof(notice)), "coin2_value"));
	settings.coins.unknown_price[0] = '\0';
	settings.coins.coin_value_unknown = false;
	settings.coins.values[1] = 10;
	save_and_tick();
	save_and_tick();
	assert_int_equal(credits_shown(credits), 2 + 30 + 1);
	assert_null(credits_notice(credits, notice, sizeof(notice)));
}

/* As on a full card, no file can be written. */
static void
fill_card(bool full)
{
	struct rlimit limit;

	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &limit);
	limit.rlim_cur = full ? 0 : limit.rlim_max;
	setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(saved_credits_are_held_while_spending_cannot_be_recorded)
{
	char notice[128] = "";
	int32_t games = 0;

	pull_plug();
	insert(0, 3);
	save_and_tick();
	play_for(1, true);
	power_off();
	fill_card(true);
	power_on(true);
	credits_notice(credits, notice, sizeof(notice));
	insert(0, 1);
	save_and_tick();
	for (; credits_pay(credits, 0, GAME, PAY_START); games++)
		credits_settle(credits, 0);
	save_and_tick();
	fill_card(false);
	assert_int_equal(games, 1);
	assert_string_equal(notice, "3 credits are held until saving works");
	insert(0, 1);
	save_and_tick();
	assert_int_equal(credits_shown(credits), 4);
}

/* Kept apart from the product's own counts, in memory that outlives a killed child. */
static struct tally {
	int64_t paid, paid_and_shown;
} *tally;

static void
random_step(unsigned *seed)
{
	const int32_t action = rand_r(seed) % 22, seat = rand_r(seed) % 4,
		      amount = rand_r(seed) % 5;

	credits_set_tariff(credits, tariff);
	if (action < 5) {
		tally->paid += (int64_t)amount * settings.coins.values[seat];
		insert(seat, amount);
	} else if (action < 9) {
		const bool is_sold =
			credits_pay(credits, seat, GAME, (enum payment_kind)(amount % 3));

		assert_false(is_sold && tariff.closed);
		assert_false(is_sold && credits_price_unknown(credits) &&
			     credits_price(credits, GAME) > 0);
	} else if (action == 9) {
		credits_settle(credits, seat);
	} else if (action == 10) {
		credits_refund(credits, seat);
	} else if (action == 11) {
		credits_add_service(credits);
	} else if (action == 12) {
		settings.coins.units_per_credit = 1 + amount * seat;
		settings.coins.values[seat] = amount;
		settings.coins.bonus_units = amount * 5;
	} else if (action == 13) {
		settings.programs[0].price = amount;
		settings.coins.mode = seat == 0 ? COINS_FREE : COINS_COIN;
	} else if (action == 14) {
		credits_turn_started(credits, seat);
	} else if (action == 15) {
		now += amount * 20000 * MS;
	} else if (action == 16) {
		/* With a bundle, an unknown price leaves pulses unvalued, as another test shows. */
		settings.coins.bundle[0] = '\0';
		snprintf(settings.coins.unknown_price, sizeof(settings.coins.unknown_price), "%s",
			 amount == 0 ? "coins.units_per_credit" : "");
	} else if (action == 17 && !credits_price_unknown(credits)) {
		snprintf(settings.coins.bundle, sizeof(settings.coins.bundle), "%d for %d",
			 seat * 2, 3 + amount * 2);
	} else if (action == 18) {
		tariff = (struct tariff){ .closed = seat == 0,
					  .free = seat == 1,
					  .units_per_credit = amount };
	} else if (action == 19 && amount == 0 && seat == 0 &&
		   lifetime(AUDIT_UNITS_PAID) % 50 == 0) {
		store_close_period(store, "1 zł");
	} else {
		store_tick(store);
		credits_tick(credits, now);
	}
}

static void
assert_books_balance(void)
{
	const struct purse *held = &store_ledger(store)->held,
			   *refunded = &store_ledger(store)->refunded;

	assert_in_range(refunded->units, 0, held->units);
	assert_in_range(refunded->bonus_credits, 0, held->bonus_credits);
	assert_in_range(refunded->service_credits, 0, held->service_credits);
	assert_true(held->units >= 0 && held->bonus_credits >= 0 && held->service_credits >= 0);

	int64_t collected = store_audit(store, AUDIT_PERIOD)->counts[AUDIT_UNITS_PAID];

	for (int32_t i = 0; store_collection(store, i); i++)
		collected += store_collection(store, i)->totals.counts[AUDIT_UNITS_PAID];
	assert_int_equal(collected, lifetime(AUDIT_UNITS_PAID));
	assert_int_equal(tally->paid, lifetime(AUDIT_UNITS_SPENT) - lifetime(AUDIT_UNITS_REFUNDED) +
					      held->units);
}

TEST(units_paid_always_equal_those_spent_plus_those_held)
{
	unsigned seed = 5;

	*tally = (struct tally){};
	for (int32_t step = 0; step < testing_count(20000, 500000); step++) {
		random_step(&seed);
		assert_books_balance();
		if (step % 1000 == 999) {
			credits_destroy(credits);
			credits = credits_create(store, &settings);
		}
	}
	assert_true(lifetime(AUDIT_REFUNDS) > 100 && lifetime(AUDIT_CONTINUES) > 100);
}

/* A cut comes after a pulse is sent, and before the meter has heard of it, as often as not. */
TEST(the_meter_counts_every_unit_and_at_most_one_more_for_each_cut)
{
	unsigned seed = 9;
	struct meter meter;
	int64_t counted = 0, cuts = 0;
	uint32_t sent = 0;

	*tally = (struct tally){};
	settings.outputs = (struct output_settings){ .lines = { "gpio 17" }, .meter_units = 3 };
	meter_start(&meter, store);
	for (int32_t step = 0; step < testing_count(20000, 500000); step++) {
		random_step(&seed);
		meter_tick(&meter, store, &settings.outputs, sent);
		counted += meter.asked - sent;
		sent = meter.asked;
		if (rand_r(&seed) % 500 == 0) {
			meter_start(&meter, store);
			sent = 0;
			cuts++;
		}
		assert_in_range(counted + meter_pulses_owed(store, &settings.outputs),
				tally->paid / 3, tally->paid / 3 + cuts + 1);
	}
	assert_true(counted > 1000 && cuts > 10);
}

TEST(no_run_of_faults_gets_more_than_two_turns_from_a_coin)
{
	unsigned seed = 7;
	int64_t turns = 0;
	bool waiting[STORE_SEATS] = {};

	for (int32_t step = 0; step < testing_count(20000, 500000); step++) {
		const int32_t action = rand_r(&seed) % 40, seat = rand_r(&seed) % STORE_SEATS;

		if (action == 0) {
			insert(seat, 1);
		} else if (action < 12 && !waiting[seat]) {
			credits_refund(credits, seat);
			waiting[seat] = credits_pay(credits, seat, GAME, PAY_START);
		} else if (action < 36 && waiting[seat]) {
			credits_turn_started(credits, seat);
			waiting[seat] = false;
			turns++;
		} else if (action >= 36) {
			credits_destroy(credits);
			credits = credits_create(store, &settings);
			memset(waiting, 0, sizeof(waiting));
		}
		save_and_tick();
		assert_true(turns <= 2 * lifetime(AUDIT_COINS));
	}
	assert_true(turns > lifetime(AUDIT_COINS));
}

static void
play_until_killed(unsigned seed)
{
	power_on(true);
	for (int32_t steps = rand_r(&seed) % 150; steps > 0; steps--) {
		random_step(&seed);
		if (rand_r(&seed) % 40 == 0) {
			save_and_tick();
			tally->paid_and_shown = tally->paid;
		}
	}
	store_tick(store);
	usleep(rand_r(&seed) % 3000);
	raise(SIGKILL);
}

/* Only coins that were not yet on show may go with the process. */
TEST(the_books_balance_after_kills_at_any_moment)
{
	*tally = (struct tally){};
	for (int32_t kill = 0; kill < testing_count(25, 300); kill++) {
		int status;

		power_off();
		if (fork() == 0)
			play_until_killed(kill);
		wait(&status);
		assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
		power_on(true);
		assert_int_equal(store_status(store), STORE_OK);
		assert_in_range(lifetime(AUDIT_UNITS_PAID), tally->paid_and_shown, tally->paid);
		tally->paid = tally->paid_and_shown = lifetime(AUDIT_UNITS_PAID);
		assert_books_balance();
	}
	assert_true(lifetime(AUDIT_REFUNDS) > 0);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		CREDITS_TEST(pulses_count_once_and_noise_not_at_all),
		CREDITS_TEST(a_fifty_pulse_coin_gives_fifty_units_at_any_polling_phase),
		CREDITS_TEST(an_inverted_slot_counts_openings_and_no_unplugging),
		CREDITS_TEST(a_stuck_switch_is_reported_until_it_opens),
		CREDITS_TEST(a_credit_shows_only_once_it_is_saved),
		CREDITS_TEST(units_buy_credits_with_a_bonus_up_to_a_limit),
		CREDITS_TEST(the_most_that_a_database_can_hold_is_still_a_count_of_credits),
		CREDITS_TEST(free_play_and_service_credits_take_no_money),
		CREDITS_TEST(each_seats_last_payment_is_given_back_once),
		CREDITS_TEST(one_rule_refunds_a_crash_and_a_power_cut),
		CREDITS_TEST(coins_are_kept_while_the_price_is_unknown),
		CREDITS_TEST(saved_credits_are_held_while_spending_cannot_be_recorded),
		CREDITS_TEST(the_meter_counts_every_unit_and_at_most_one_more_for_each_cut),
		CREDITS_TEST(no_run_of_faults_gets_more_than_two_turns_from_a_coin),
		CREDITS_TEST(units_paid_always_equal_those_spent_plus_those_held),
		CREDITS_TEST(the_books_balance_after_kills_at_any_moment),
	};

	tally = mmap(nullptr, sizeof(*tally), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS,
		     -1, 0);
	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
