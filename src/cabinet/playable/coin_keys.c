#include "cabinet/playable/coin_keys.h"

#include <string.h>

#include "cabinet/screen.h"

#define START PANEL_BIT(CONTROL_START)
#define COIN_KEY PANEL_BIT(CONTROL_BACK)
#define E_TO_H (PANEL_BIT(CONTROL_BUTTONS) - PANEL_BIT(CONTROL_E))
/* An arcade board wants a coin pulse of about 100 ms, and a moment to count it. */
#define PULSE_TICKS 6
#define COIN_TICKS (4 * PULSE_TICKS)
/* A program needs a moment to open its controls, and a coin key sent before that is lost. */
#define WAKING_TICKS SECONDS(2)
#define START_REST_TICKS SECONDS(3)

static bool
back_is_coin_key(const struct context *context)
{
	return context->sitting.terms.sells_coin_keys || sitting_rations_coin_keys(context);
}

static bool
send_coin(struct context *context, struct coin_key_seat *seat)
{
	struct coin_keys *keys = &context->sitting.coin_keys;

	if (context->sitting.ticks_run < WAKING_TICKS || seat->coin_ticks > 0)
		return false;
	if (keys->owed > 0)
		keys->owed--;
	else if (!sitting_buy_more(context))
		return false;
	seat->coin_ticks = COIN_TICKS;
	seat->then_start = false;
	return true;
}

/* Start uses a coin that the program already has, or else sends one and is sent again after it. */
static bool
take_start(struct context *context, struct coin_key_seat *seat)
{
	struct coin_keys *keys = &context->sitting.coin_keys;
	const bool may_send = context->sitting.terms.sells_coin_keys || keys->owed > 0;

	if (seat->start_rest_ticks > 0)
		return false;
	if (keys->waiting_coins > 0)
		keys->waiting_coins--;
	else if (may_send && send_coin(context, seat))
		seat->then_start = true;
	else
		return false;
	seat->start_rest_ticks = START_REST_TICKS;
	return true;
}

static bool
take_back(struct context *context, struct coin_key_seat *seat)
{
	if (!send_coin(context, seat))
		return false;
	context->sitting.coin_keys.waiting_coins++;
	return true;
}

/* Money goes when start or back is let go, so holding them to leave costs nothing. */
static uint16_t
take_tap(const struct panel_seat *held, struct coin_key_seat *seat)
{
	const uint16_t gathered = seat->gathered;

	seat->gathered |= held->pressed & (START | COIN_KEY);
	if (held->down & seat->gathered)
		return 0;
	seat->gathered = 0;
	return gathered;
}

static void
take_taps(struct context *context, int32_t player)
{
	struct coin_keys *keys = &context->sitting.coin_keys;
	struct coin_key_seat *seat = &keys->seats[player];
	const uint16_t tapped = take_tap(&context->panel.seats[player], seat);
	/* A key that came with the launch makes no payer of whoever happens to use it. */
	const bool pays =
		context->sitting.terms.sells_coin_keys || (tapped == COIN_KEY && keys->owed == 0);

	if (((tapped == START && take_start(context, seat)) ||
	     (tapped == COIN_KEY && take_back(context, seat))) &&
	    pays)
		sitting_count_as_payer(context, player);
}

void
coin_keys_sell(struct context *context)
{
	struct sitting *sitting = &context->sitting;

	if (!back_is_coin_key(context))
		return;
	if (sitting->terms.sells_coin_keys && sitting->fresh_credits > 0 &&
	    take_back(context, &sitting->coin_keys.seats[0]) && !sitting->payers)
		sitting_count_as_payer(context, sitting->coin_keys.opener);
	for (int32_t player = 0; player < CONTROL_SEATS; player++)
		take_taps(context, player);
}

static uint16_t
tick_coin_key(struct coin_key_seat *seat)
{
	const int32_t left = seat->coin_ticks;

	seat->coin_ticks = int_max(left - 1, 0);
	seat->start_rest_ticks = int_max(seat->start_rest_ticks - 1, 0);
	if (left > COIN_TICKS - PULSE_TICKS)
		return COIN_KEY;
	return seat->then_start && left > 0 && left <= PULSE_TICKS ? START : 0;
}

static uint16_t
seat_buttons(const struct context *context, const struct panel_seat *held,
	     struct coin_key_seat *seat)
{
	const uint16_t passed = START | E_TO_H | (back_is_coin_key(context) ? 0 : COIN_KEY);
	const uint16_t buttons = held->input.buttons | (held->down & passed);

	seat->stale &= held->down;
	return (buttons & (uint16_t)~seat->stale) | tick_coin_key(seat);
}

void
coin_keys_withhold(struct context *context, struct launch_controls *controls)
{
	*controls = (struct launch_controls){};
	for (int32_t i = 0; i < CONTROL_SEATS; i++)
		context->sitting.coin_keys.seats[i].stale = context->panel.seats[i].down;
}

void
coin_keys_pass(struct context *context, struct launch_controls *controls)
{
	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const struct panel_seat *held = &context->panel.seats[i];

		controls->buttons[i] =
			seat_buttons(context, held, &context->sitting.coin_keys.seats[i]);
		memcpy(controls->axes[i], held->axes, sizeof(held->axes));
	}
}
