#include "cabinet/playable/coin_keys.h"

#include <string.h>

#include "cabinet/screen.h"

#define START PANEL_BIT(CONTROL_START)
#define COIN_KEY PANEL_BIT(CONTROL_BACK)
/* An arcade board wants a coin pulse of about 100 ms, and a moment to count it. */
#define PULSE_TICKS 6
#define COIN_TICKS (4 * PULSE_TICKS)
/* A program needs a moment to open its controls, and a coin key sent before that is lost. */
#define WAKING_TICKS SECONDS(2)
#define START_REST_TICKS SECONDS(3)

static bool
send_coin(struct context *context, struct coin_key_seat *seat)
{
	if (context->sitting.ticks_run < WAKING_TICKS || seat->coin_ticks > 0 ||
	    !sitting_buy_more(context))
		return false;
	seat->coin_ticks = COIN_TICKS;
	seat->then_start = false;
	return true;
}

/* Start uses a coin that the program already has, or else buys one and is sent again after it. */
static void
take_start(struct context *context, struct coin_key_seat *seat)
{
	struct coin_keys *keys = &context->sitting.coin_keys;

	if (seat->start_rest_ticks > 0)
		return;
	if (keys->waiting_coins > 0)
		keys->waiting_coins--;
	else if (send_coin(context, seat))
		seat->then_start = true;
	else
		return;
	seat->start_rest_ticks = START_REST_TICKS;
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

void
coin_keys_sell(struct context *context)
{
	struct coin_keys *keys = &context->sitting.coin_keys;

	if (context->sitting.fresh_credits > 0 && send_coin(context, &keys->seats[0]))
		keys->waiting_coins++;
	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const uint16_t tapped = take_tap(&context->panel.seats[i], &keys->seats[i]);

		if (tapped == START)
			take_start(context, &keys->seats[i]);
		else if (tapped == COIN_KEY && send_coin(context, &keys->seats[i]))
			keys->waiting_coins++;
	}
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
	const uint16_t passed = context->sitting.terms.sells_coin_keys ? START : START | COIN_KEY;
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
