#include "cabinet/wired.h"

#include "cabinet/screen.h"

constexpr uint8_t RUMBLE_FOR_A_LIFE = 255;
constexpr int32_t RUMBLE_A_PIXEL_OF_SHAKE = 30;

/* A coin slot must be open to be mapped or tested, which is often done out of hours. */
static bool
refuses_coins(const struct context *context)
{
	if (context->screen == SCREEN_SERVICE || context->screen == SCREEN_SETUP)
		return false;
	return context->hours.tariff.closed || credits_price_unknown(context->credits) ||
	       credits_shown(context->credits) >= context->settings->coins.credit_limit;
}

static bool
start_would_play(const struct context *context, int32_t player)
{
	const struct sitting *sitting = &context->sitting;

	if (context_is_at_rest(context))
		return credits_can_pay(context->credits,
				       catalogue_card(&context->catalogue, 0).name, 1);
	return sitting->active && context->screen != SCREEN_SERVICE &&
	       context->screen != SCREEN_PAUSE && sitting_may_buy_in(context, player) &&
	       credits_can_pay(context->credits, sitting->name, 1);
}

static void
feel_the_match(struct context *context)
{
	const struct sitting *sitting = &context->sitting;
	const struct game_core *core =
		&(sitting->shown ? sitting->shown : &sitting->match)->state.core;
	struct wired *wired = &context->wired;
	const bool felt = context->settings->outputs.rumble && sitting->active && sitting->game;
	const int32_t shake = core->effects.shake > wired->shake ? core->effects.shake : 0;

	for (int32_t seat = 0; seat < GAME_SEATS; seat++) {
		const int32_t player = sitting->seats[seat].player;

		if (felt && player != SITTING_NOBODY &&
		    core->seats[seat].lives < wired->lives[seat])
			context->output.rumble[player] = RUMBLE_FOR_A_LIFE;
		else if (felt && player != SITTING_NOBODY && sitting->seats[seat].in_play)
			context->output.rumble[player] = (uint8_t)int_min(
				shake * RUMBLE_A_PIXEL_OF_SHAKE, RUMBLE_FOR_A_LIFE);
		wired->lives[seat] = sitting->active ? core->seats[seat].lives : 0;
	}
	wired->shake = core->effects.shake;
}

void
wired_tick(struct context *context)
{
	struct wired *wired = &context->wired;
	struct cabinet_output *output = &context->output;
	const bool blink = context->ticks % GAME_HZ < GAME_HZ / 2;

	meter_tick(&wired->meter, context->store, &context->settings->outputs, wired->meter_sent);
	output->meter_pulses = wired->meter.asked;
	output->lines = (uint32_t)refuses_coins(context) << OUTPUT_LOCKOUT;
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		output->lines |= (uint32_t)(blink && start_would_play(context, player))
				 << (OUTPUT_START1 + player);
		output->rumble[player] = wired->test_rumble;
	}
	feel_the_match(context);
	if (wired->testing)
		output->lines = wired->test_lines;
	wired->testing = false;
	wired->test_rumble = 0;
}
