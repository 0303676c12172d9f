#include "cabinet/money/credits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/amount.h"
#include "base/words.h"
#include "cabinet/money/coin_slot.h"
#include "cabinet/money/meter.h"
#include "config/settings.h"
#include "store/store.h"

#define REFUND_US (CREDITS_REFUND_SECONDS * UINT64_C(1000000))

/* Money that is in the ledger, but not yet on disk. */
struct arrival {
	struct purse purse;
	struct purse fresh; /* the part that no restart could bring back, were the store to fail */
	uint32_t ticket;
};

/* What the refund rule needs to know of a seat's open payment. */
struct turn {
	uint64_t paid_us;
	bool started, bought_by_refund;
	bool unsaved; /* paid with money that the store has never saved */
};

struct credits {
	struct store *store;
	const struct settings *settings;
	struct tariff tariff;
	struct coin_slot slots[SETTINGS_COIN_SLOTS];
	/* Two lots, so that a long train of pulses comes on show as it goes. */
	struct arrival saving, next;
	struct purse unsaved; /* what has come in since the store stopped saving, and is left */
	struct turn turns[STORE_SEATS];
	uint64_t now_us;
	bool can_record; /* read once a tick, as the store's thread may change it at any time */
};

static void
purse_add(struct purse *purse, const struct purse *other, int64_t sign)
{
	purse->units += sign * other->units;
	purse->bonus_credits += sign * other->bonus_credits;
	purse->service_credits += sign * other->service_credits;
}

static bool
purse_is_empty(const struct purse *purse)
{
	return purse->units == 0 && purse->bonus_credits == 0 && purse->service_credits == 0;
}

static int64_t
smaller(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static struct purse
purse_overlap(const struct purse *a, const struct purse *b)
{
	return (struct purse){ smaller(a->units, b->units),
			       smaller(a->bonus_credits, b->bonus_credits),
			       smaller(a->service_credits, b->service_credits) };
}

static int64_t
purse_credits(const struct credits *credits, struct purse purse)
{
	return purse.units / credits_units_per_credit(credits) + purse.bonus_credits +
	       purse.service_credits;
}

/* The ledger's money, without what is still on its way to the disk. */
static struct purse
arrived(const struct credits *credits)
{
	struct purse purse = store_ledger(credits->store)->held;

	purse_add(&purse, &credits->saving.purse, -1);
	purse_add(&purse, &credits->next.purse, -1);
	return purse;
}

static struct purse
spendable(const struct credits *credits)
{
	if (credits_price_unknown(credits))
		return (struct purse){};

	const struct purse purse = credits->can_record ? arrived(credits) : credits->unsaved;

	/* A bundle that is still on its way may have used up some of the units that have come. */
	return purse_overlap(&purse, &store_ledger(credits->store)->held);
}

static int64_t
whole_credits(const struct credits *credits)
{
	return purse_credits(credits, spendable(credits));
}

/* Money is fresh unless the disk already holds a claim to it. */
static void
receive(struct credits *credits, struct ledger *ledger, const struct purse *purse, bool fresh)
{
	purse_add(&ledger->held, purse, 1);
	store_set_ledger(credits->store, ledger);
	purse_add(&credits->next.purse, purse, 1);
	purse_add(&credits->next.fresh, purse, fresh);
	credits->next.ticket = store_ticket(credits->store);
}

struct credits *
credits_create(struct store *store, const struct settings *settings)
{
	struct credits *credits = calloc(1, sizeof(*credits));

	if (!credits)
		return nullptr;
	credits->store = store;
	credits->settings = settings;
	for (int32_t seat = 0; seat < STORE_SEATS; seat++)
		credits_refund(credits, seat);
	/* These may show at once: were the power to go again, they would be given back again. */
	credits->next = (struct arrival){};
	if (!store_can_record(store)) {
		struct ledger ledger = *store_ledger(store);

		/* Or each start would be as near to the same bonus. */
		ledger.units_towards_bonus = 0;
		store_set_ledger(store, &ledger);
	}
	credits_tick(credits, 0);
	return credits;
}

void
credits_destroy(struct credits *credits)
{
	free(credits);
}

/*
 * Adds what the coin completes to it. The units of a bundle buy whole credits as usual, its other
 * credits are a bonus, and the units left over are spent on that bonus, so that nothing remains.
 */
static void
add_bonus(struct credits *credits, struct ledger *ledger, struct purse *coin)
{
	const struct coin_settings *coins = &credits->settings->coins;
	const struct coin_bundle bundle = coin_bundle_of(coins);
	const int32_t price = credits_units_per_credit(credits);
	const int64_t size = bundle.units ? bundle.units : coins->bonus_units;
	const int64_t bonus = bundle.units ? bundle.credits - size / price : coins->bonus_credits;

	if (size == 0 || bonus <= 0)
		return;

	const int64_t run = smaller(ledger->units_towards_bonus, size - 1) + coin->units;
	const int64_t left_over =
		smaller(run / size * (bundle.units % price),
			ledger->held.units - ledger->refunded.units + coin->units);

	ledger->units_towards_bonus = run % size;
	coin->bonus_credits = run / size * bonus;
	coin->units -= left_over;
	store_count(credits->store, nullptr, AUDIT_UNITS_SPENT, left_over);
	store_count(credits->store, nullptr, AUDIT_BONUS_CREDITS, coin->bonus_credits);
}

/* A bundle's worth depends on the price too. */
static bool
coin_value_unknown(const struct credits *credits)
{
	const struct coin_settings *coins = &credits->settings->coins;

	return coins->coin_value_unknown || (coins->bundle[0] && credits_price_unknown(credits));
}

/* Turns pulses that are waiting in the ledger, or have just come, into units. */
static void
value_pulses(struct credits *credits, int32_t slot, int64_t new_pulses)
{
	const struct coin_settings *coins = &credits->settings->coins;
	struct ledger ledger = *store_ledger(credits->store);
	struct purse coin = { .units = (ledger.unvalued_pulses[slot] + new_pulses) *
				       coins->values[slot] };
	const bool fresh = ledger.unvalued_pulses[slot] == 0;

	ledger.unvalued_pulses[slot] = 0;
	store_count(credits->store, nullptr, AUDIT_UNITS_PAID, coin.units);
	meter_owe(credits->store, &credits->settings->outputs, coin.units);
	add_bonus(credits, &ledger, &coin);
	receive(credits, &ledger, &coin, fresh);
}

static void
count_coin(struct credits *credits, int32_t slot)
{
	struct ledger ledger = *store_ledger(credits->store);

	store_count(credits->store, nullptr, AUDIT_COINS, 1);
	store_count(credits->store, nullptr, (enum audit_counter)(AUDIT_COIN1 + slot), 1);
	if (coin_value_unknown(credits)) {
		ledger.unvalued_pulses[slot]++;
		store_set_ledger(credits->store, &ledger);
	} else {
		value_pulses(credits, slot, 1);
	}
}

void
credits_coin_edge(struct credits *credits, int32_t slot, bool down, uint64_t time_us)
{
	if (coin_slot_edge(&credits->slots[slot], down, time_us))
		count_coin(credits, slot);
}

void
credits_coin_level(struct credits *credits, int32_t slot, bool down, uint64_t time_us)
{
	coin_slot_level(&credits->slots[slot], down, time_us);
}

static bool
show_if_saved(struct credits *credits, struct arrival *arrival)
{
	if (purse_is_empty(&arrival->purse) || !store_reached(credits->store, arrival->ticket))
		return false;
	purse_add(&credits->unsaved, &arrival->fresh, 1);
	*arrival = (struct arrival){};
	return true;
}

static void
close_if_past_refund(struct credits *credits, int32_t seat)
{
	const struct turn *turn = &credits->turns[seat];

	if (turn->started &&
	    (turn->bought_by_refund || credits->now_us > turn->paid_us + REFUND_US))
		credits_settle(credits, seat);
}

bool
credits_tick(struct credits *credits, uint64_t now_us)
{
	const struct coin_settings *coins = &credits->settings->coins;
	const bool first = show_if_saved(credits, &credits->saving);
	const bool second = show_if_saved(credits, &credits->next);

	if (purse_is_empty(&credits->saving.purse)) {
		credits->saving = credits->next;
		credits->next = (struct arrival){};
	}
	credits->can_record = store_can_record(credits->store);
	if (credits->can_record)
		credits->unsaved = (struct purse){};
	credits->now_us = now_us;
	for (int32_t seat = 0; seat < STORE_SEATS; seat++) {
		credits->turns[seat].unsaved &= !credits->can_record;
		close_if_past_refund(credits, seat);
	}
	for (int32_t slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
		coin_slot_tick(&credits->slots[slot], coins->inverted[slot], now_us);
		if (!coin_value_unknown(credits) &&
		    store_ledger(credits->store)->unvalued_pulses[slot] > 0)
			value_pulses(credits, slot, 0);
	}
	return first || second;
}

bool
credits_free_play(const struct credits *credits)
{
	return credits->settings->coins.mode == COINS_FREE;
}

void
credits_set_tariff(struct credits *credits, struct tariff tariff)
{
	credits->tariff = tariff;
}

bool
credits_cost_nothing(const struct credits *credits)
{
	return credits_free_play(credits) || credits->tariff.free;
}

int32_t
credits_units_per_credit(const struct credits *credits)
{
	return credits->tariff.units_per_credit ? credits->tariff.units_per_credit
						: credits->settings->coins.units_per_credit;
}

/* The operator's own words describe the usual price, so they give way to a special one. */
const char *
credits_price_text(const struct credits *credits, char *text, size_t size)
{
	const struct coin_settings *coins = &credits->settings->coins;
	const struct coin_bundle bundle = coin_bundle_of(coins);
	const int32_t price = credits_units_per_credit(credits);
	char one[AMOUNT_TEXT_SIZE], several[AMOUNT_TEXT_SIZE];
	struct amount unit;

	if (coins->price_text[0] && !credits->tariff.units_per_credit)
		return coins->price_text;
	if (!amount_parse(&unit, coins->unit_value))
		return credits->tariff.units_per_credit ? words("Special price") : "";
	amount_text(&unit, price, one);
	if (bundle.credits > bundle.units / price)
		snprintf(text, size, words("%s a play, %d for %s"), one, bundle.credits,
			 amount_text(&unit, bundle.units, several));
	else
		snprintf(text, size, words("%s a play"), one);
	return text;
}

bool
credits_price_unknown(const struct credits *credits)
{
	return credits->settings->coins.unknown_price[0] != '\0';
}

int32_t
credits_shown(const struct credits *credits)
{
	return (int32_t)smaller(whole_credits(credits), credits->settings->coins.credit_limit);
}

int32_t
credits_part_paid(const struct credits *credits)
{
	return (int32_t)(spendable(credits).units % credits_units_per_credit(credits));
}

int32_t
credits_in_reserve(const struct credits *credits)
{
	return (int32_t)smaller(whole_credits(credits), INT32_MAX) - credits_shown(credits);
}

int32_t
credits_price(const struct credits *credits, const char *name)
{
	const int32_t game = registry_find(name);
	const int32_t program = settings_find_program(credits->settings, name);

	if (credits_cost_nothing(credits))
		return 0;
	if (game >= 0)
		return credits->settings->games[game].price;
	return program >= 0 ? credits->settings->programs[program].price : 1;
}

/* The reserve counts, or a limit below a game's price would swallow every coin. */
bool
credits_can_pay(const struct credits *credits, const char *name, int32_t seats)
{
	return !credits->tariff.closed &&
	       whole_credits(credits) >= (int64_t)credits_price(credits, name) * seats;
}

/* Gifts go first, so that what stays is the player's own money. */
static struct purse
choose_payment(const struct credits *credits, int64_t price)
{
	const struct purse purse = spendable(credits);
	struct purse paid = { .service_credits = smaller(price, purse.service_credits) };

	paid.bonus_credits = smaller(price - paid.service_credits, purse.bonus_credits);
	paid.units = (price - paid.service_credits - paid.bonus_credits) *
		     credits_units_per_credit(credits);
	return paid;
}

bool
credits_pay(struct credits *credits, int32_t seat, const char *name, enum payment_kind kind)
{
	if (!credits_can_pay(credits, name, 1))
		return false;

	struct ledger ledger = *store_ledger(credits->store);
	struct payment *payment = &ledger.open[seat];

	*payment =
		(struct payment){ .paid = choose_payment(credits, credits_price(credits, name)) };
	if (!purse_is_empty(&payment->paid)) {
		snprintf(payment->game, sizeof(payment->game), "%s", name);
		ledger.units_towards_bonus = 0;
	}

	/* Refunded money goes first, so that it cannot be kept for a later turn. */
	const struct purse refunded = purse_overlap(&payment->paid, &ledger.refunded);
	const bool unsaved = !credits->can_record;

	credits->turns[seat] = (struct turn){ .paid_us = credits->now_us,
					      .bought_by_refund = !purse_is_empty(&refunded),
					      .unsaved = unsaved };
	purse_add(&credits->unsaved, &payment->paid, unsaved ? -1 : 0);
	purse_add(&ledger.refunded, &refunded, -1);
	purse_add(&ledger.held, &payment->paid, -1);
	store_set_ledger(credits->store, &ledger);
	store_count(credits->store, name, kind == PAY_CONTINUE ? AUDIT_CONTINUES : AUDIT_PLAYS, 1);
	store_count(credits->store, name, AUDIT_UNITS_SPENT, payment->paid.units);
	return true;
}

void
credits_turn_started(struct credits *credits, int32_t seat)
{
	credits->turns[seat].started = true;
	close_if_past_refund(credits, seat);
}

void
credits_settle(struct credits *credits, int32_t seat)
{
	struct ledger ledger = *store_ledger(credits->store);

	credits->turns[seat] = (struct turn){};
	ledger.open[seat] = (struct payment){};
	store_set_ledger(credits->store, &ledger);
}

bool
credits_refund(struct credits *credits, int32_t seat)
{
	struct ledger ledger = *store_ledger(credits->store);
	const struct payment payment = ledger.open[seat];

	if (purse_is_empty(&payment.paid))
		return false;
	ledger.open[seat] = (struct payment){};
	purse_add(&ledger.refunded, &payment.paid, 1);
	store_count(credits->store, payment.game, AUDIT_REFUNDS, 1);
	store_count(credits->store, payment.game, AUDIT_UNITS_REFUNDED, payment.paid.units);
	receive(credits, &ledger, &payment.paid, credits->turns[seat].unsaved);
	return true;
}

void
credits_add_service(struct credits *credits)
{
	struct ledger ledger = *store_ledger(credits->store);

	store_count(credits->store, nullptr, AUDIT_SERVICE_CREDITS, 1);
	receive(credits, &ledger, &(struct purse){ .service_credits = 1 }, true);
}

void
credits_clear(struct credits *credits)
{
	struct ledger ledger = *store_ledger(credits->store);

	store_count(credits->store, nullptr, AUDIT_UNITS_CLEARED, ledger.held.units);
	ledger.held = ledger.refunded = credits->unsaved = (struct purse){};
	ledger.units_towards_bonus = 0;
	memset(ledger.unvalued_pulses, 0, sizeof(ledger.unvalued_pulses));
	store_set_ledger(credits->store, &ledger);
	credits->saving = credits->next = (struct arrival){};
}

struct coin_report
credits_slot(const struct credits *credits, int32_t slot)
{
	return credits->slots[slot].report;
}

int32_t
credits_stuck_slot(const struct credits *credits)
{
	for (int32_t i = 0; i < SETTINGS_COIN_SLOTS; i++) {
		if (credits->slots[i].report.stuck)
			return i;
	}
	return -1;
}

const char *
credits_notice(const struct credits *credits, char *text, size_t size)
{
	const struct coin_settings *coins = &credits->settings->coins;
	const int32_t stuck = credits_stuck_slot(credits);
	const int64_t held = purse_credits(credits, arrived(credits)) - whole_credits(credits);

	if (credits_price_unknown(credits))
		snprintf(text, size, words("Price unknown (%s): coins are kept until it is set"),
			 coins->unknown_price);
	else if (stuck >= 0)
		snprintf(text, size, words("Coin switch %d is stuck"), stuck + 1);
	else if (held > 0 && !credits_free_play(credits))
		snprintf(text, size,
			 words_plural("%d credit is held until saving works",
				      "%d credits are held until saving works", held),
			 (int32_t)smaller(held, INT32_MAX));
	else if (coins->remembered)
		snprintf(text, size, "%s",
			 words("Coin settings have gone from the config: the last ones stay"));
	else
		return nullptr;
	return text;
}
