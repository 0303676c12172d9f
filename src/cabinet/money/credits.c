#include "cabinet/money/credits.h"

#include <stdio.h>
#include <stdlib.h>

#include "cabinet/money/coin_slot.h"
#include "config/settings.h"
#include "store/store.h"

/* Money that is in the ledger, but not yet on disk. */
struct arrival {
	struct purse purse;
	uint32_t ticket;
};

struct credits {
	struct store *store;
	const struct settings *settings;
	struct coin_slot slots[SETTINGS_COIN_SLOTS];
	/* Two lots, so that a long train of pulses comes on show as it goes. */
	struct arrival saving, next;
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

static struct purse
on_disk(const struct credits *credits)
{
	struct purse purse = store_ledger(credits->store)->held;

	purse_add(&purse, &credits->saving.purse, -1);
	purse_add(&purse, &credits->next.purse, -1);
	return purse;
}

static int64_t
whole_credits(const struct credits *credits)
{
	const struct purse purse = on_disk(credits);

	return purse.units / credits->settings->coins.units_per_credit + purse.bonus_credits +
	       purse.service_credits;
}

static int64_t
smaller(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static void
receive(struct credits *credits, struct ledger *ledger, const struct purse *purse)
{
	purse_add(&ledger->held, purse, 1);
	store_set_ledger(credits->store, ledger);
	purse_add(&credits->next.purse, purse, 1);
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
	credits_tick(credits, 0);
	return credits;
}

void
credits_destroy(struct credits *credits)
{
	free(credits);
}

static void
count_coin(struct credits *credits, int32_t slot)
{
	const struct coin_settings *coins = &credits->settings->coins;
	struct ledger ledger = *store_ledger(credits->store);
	struct purse coin = { .units = coins->values[slot] };

	if (coins->bonus_units > 0) {
		ledger.units_towards_bonus =
			smaller(ledger.units_towards_bonus, coins->bonus_units - 1);
		ledger.units_towards_bonus += coin.units;
		coin.bonus_credits =
			ledger.units_towards_bonus / coins->bonus_units * coins->bonus_credits;
		ledger.units_towards_bonus %= coins->bonus_units;
	}
	store_count(credits->store, nullptr, AUDIT_COINS, 1);
	store_count(credits->store, nullptr, (enum audit_counter)(AUDIT_COIN1 + slot), 1);
	store_count(credits->store, nullptr, AUDIT_UNITS_PAID, coin.units);
	store_count(credits->store, nullptr, AUDIT_BONUS_CREDITS, coin.bonus_credits);
	receive(credits, &ledger, &coin);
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
show_if_saved(const struct credits *credits, struct arrival *arrival)
{
	if (purse_is_empty(&arrival->purse) || !store_reached(credits->store, arrival->ticket))
		return false;
	*arrival = (struct arrival){};
	return true;
}

bool
credits_tick(struct credits *credits, uint64_t now_us)
{
	const bool first = show_if_saved(credits, &credits->saving);
	const bool second = show_if_saved(credits, &credits->next);

	if (purse_is_empty(&credits->saving.purse)) {
		credits->saving = credits->next;
		credits->next = (struct arrival){};
	}
	for (int32_t i = 0; i < SETTINGS_COIN_SLOTS; i++)
		coin_slot_tick(&credits->slots[i], credits->settings->coins.inverted[i], now_us);
	return first || second;
}

bool
credits_free_play(const struct credits *credits)
{
	return credits->settings->coins.mode == COINS_FREE;
}

int32_t
credits_shown(const struct credits *credits)
{
	return (int32_t)smaller(whole_credits(credits), credits->settings->coins.credit_limit);
}

int32_t
credits_part_paid(const struct credits *credits)
{
	return (int32_t)(on_disk(credits).units % credits->settings->coins.units_per_credit);
}

int32_t
credits_in_reserve(const struct credits *credits)
{
	return (int32_t)smaller(whole_credits(credits) - credits_shown(credits), INT32_MAX);
}

int32_t
credits_price(const struct credits *credits, const char *name)
{
	const int32_t game = registry_find(name);
	const int32_t program = settings_find_program(credits->settings, name);

	if (credits_free_play(credits))
		return 0;
	if (game >= 0)
		return credits->settings->games[game].price;
	return program >= 0 ? credits->settings->programs[program].price : 1;
}

/* The reserve counts, or a limit below a game's price would swallow every coin. */
bool
credits_can_pay(const struct credits *credits, const char *name, int32_t seats)
{
	return whole_credits(credits) >= (int64_t)credits_price(credits, name) * seats;
}

/* Gifts go first, so that what stays is the player's own money. */
static struct purse
choose_payment(const struct credits *credits, int64_t price)
{
	const struct purse purse = on_disk(credits);
	struct purse paid = { .service_credits = smaller(price, purse.service_credits) };

	paid.bonus_credits = smaller(price - paid.service_credits, purse.bonus_credits);
	paid.units = (price - paid.service_credits - paid.bonus_credits) *
		     credits->settings->coins.units_per_credit;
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
	purse_add(&ledger.held, &payment->paid, -1);
	store_set_ledger(credits->store, &ledger);
	store_count(credits->store, name, kind == PAY_CONTINUE ? AUDIT_CONTINUES : AUDIT_PLAYS, 1);
	store_count(credits->store, name, AUDIT_UNITS_SPENT, payment->paid.units);
	return true;
}

void
credits_settle(struct credits *credits, int32_t seat)
{
	struct ledger ledger = *store_ledger(credits->store);

	ledger.open[seat] = (struct payment){};
	store_set_ledger(credits->store, &ledger);
}

void
credits_refund(struct credits *credits, int32_t seat)
{
	struct ledger ledger = *store_ledger(credits->store);
	const struct payment payment = ledger.open[seat];

	if (purse_is_empty(&payment.paid))
		return;
	ledger.open[seat] = (struct payment){};
	store_count(credits->store, payment.game, AUDIT_REFUNDS, 1);
	store_count(credits->store, payment.game, AUDIT_UNITS_REFUNDED, payment.paid.units);
	receive(credits, &ledger, &payment.paid);
}

void
credits_add_service(struct credits *credits)
{
	struct ledger ledger = *store_ledger(credits->store);

	store_count(credits->store, nullptr, AUDIT_SERVICE_CREDITS, 1);
	receive(credits, &ledger, &(struct purse){ .service_credits = 1 });
}

void
credits_clear(struct credits *credits)
{
	struct ledger ledger = *store_ledger(credits->store);

	store_count(credits->store, nullptr, AUDIT_UNITS_CLEARED, ledger.held.units);
	ledger.held = (struct purse){};
	ledger.units_towards_bonus = 0;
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
