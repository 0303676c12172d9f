/* What a running program is sent, and what that costs. */
#include <string.h>

#include "cabinet/playable/program_run.h"

#define START PANEL_BIT(CONTROL_START)
#define COIN_KEY PANEL_BIT(CONTROL_BACK)
/* An arcade board wants a coin pulse of about 100 ms, and a moment to count it. */
#define PULSE_TICKS 6
#define COIN_TICKS (4 * PULSE_TICKS)
/* A program needs a moment to open its controls, and a coin key sent before that is lost. */
#define WAKING_TICKS SECONDS(2)
#define START_REST_TICKS SECONDS(3)
#define PRESENT_SECONDS 20

static int32_t
credits_held(const struct cabinet *cabinet)
{
	return credits_shown(cabinet->credits) + credits_in_reserve(cabinet->credits);
}

static bool
forwards_coins(const struct cabinet *cabinet)
{
	return cabinet->programs.launch.program.coins == PROGRAM_COINS_FORWARD;
}

/* What costs nothing buys no time, or a limit would mean nothing. */
static bool
spend(struct cabinet *cabinet, struct program_run *run)
{
	const struct program_settings *program = &cabinet->programs.launch.program;
	const int32_t price = credits_price(cabinet->credits, program->name);

	if (!credits_pay(cabinet->credits, PROGRAM_PAYING_SEAT, program->name, PAY_CONTINUE))
		return false;
	run->fresh_credits = int_max(run->fresh_credits - int_max(price, 1), 0);
	if (price > 0)
		run->ticks_bought = int_min(run->ticks_bought + SECONDS(program->time_per_credit),
					    INT32_MAX / 2);
	return true;
}

static bool
send_coin(struct cabinet *cabinet, struct program_run *run, struct program_seat *seat)
{
	if (run->ticks < WAKING_TICKS || seat->coin_ticks > 0 || !spend(cabinet, run))
		return false;
	seat->coin_ticks = COIN_TICKS;
	seat->then_start = false;
	return true;
}

/* Start uses a coin that the program already has, or else buys one and is sent again after it. */
static void
take_start(struct cabinet *cabinet, struct program_run *run, struct program_seat *seat)
{
	if (seat->start_rest_ticks > 0)
		return;
	if (run->waiting_coins > 0)
		run->waiting_coins--;
	else if (send_coin(cabinet, run, seat))
		seat->then_start = true;
	else
		return;
	seat->start_rest_ticks = START_REST_TICKS;
}

/* Money goes when start or back is let go, so holding them to leave costs nothing. */
static uint16_t
take_tap(const struct panel_seat *held, struct program_seat *seat)
{
	const uint16_t gathered = seat->gathered;

	seat->gathered |= held->pressed & (START | COIN_KEY);
	if (held->down & seat->gathered)
		return 0;
	seat->gathered = 0;
	return gathered;
}

static void
forward_coins(struct cabinet *cabinet, struct program_run *run)
{
	if (run->fresh_credits > 0 && send_coin(cabinet, run, &run->seats[0]))
		run->waiting_coins++;
	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const uint16_t tapped = take_tap(&cabinet->panel.seats[i], &run->seats[i]);

		if (tapped == START)
			take_start(cabinet, run, &run->seats[i]);
		else if (tapped == COIN_KEY && send_coin(cabinet, run, &run->seats[i]))
			run->waiting_coins++;
	}
}

static uint16_t
tick_coin_key(struct program_seat *seat)
{
	const int32_t left = seat->coin_ticks;

	seat->coin_ticks = int_max(left - 1, 0);
	seat->start_rest_ticks = int_max(seat->start_rest_ticks - 1, 0);
	if (left > COIN_TICKS - PULSE_TICKS)
		return COIN_KEY;
	return seat->then_start && left > 0 && left <= PULSE_TICKS ? START : 0;
}

static uint16_t
seat_buttons(const struct cabinet *cabinet, const struct panel_seat *held,
	     struct program_seat *seat)
{
	const uint16_t passed = forwards_coins(cabinet) ? START : START | COIN_KEY;
	const uint16_t buttons = held->input.buttons | (held->down & passed);

	seat->stale &= held->down;
	return (buttons & (uint16_t)~seat->stale) | tick_coin_key(seat);
}

/* Credits left from before are spent on time only while somebody is there. */
static void
extend_time(struct cabinet *cabinet, struct program_run *run)
{
	if (program_time_is_up(cabinet, run) &&
	    credits_price(cabinet->credits, cabinet->programs.launch.program.name) > 0 &&
	    (run->fresh_credits > 0 || !cabinet_idle_for(cabinet, PRESENT_SECONDS)))
		spend(cabinet, run);
}

static void
note_credits(const struct cabinet *cabinet, struct program_run *run)
{
	if (cabinet->coin_arrived)
		run->fresh_credits += int_max(credits_held(cabinet) - run->credits_seen, 0);
}

void
program_hold_controls(struct cabinet *cabinet, struct program_run *run)
{
	cabinet->programs.controls = (struct launch_controls){};
	for (int32_t i = 0; i < CONTROL_SEATS; i++)
		run->seats[i].stale = cabinet->panel.seats[i].down;
	if (cabinet->screen_ticks > 0)
		note_credits(cabinet, run);
	run->credits_seen = credits_held(cabinet);
}

void
program_pass_controls(struct cabinet *cabinet, struct program_run *run)
{
	struct launch_controls *controls = &cabinet->programs.controls;

	note_credits(cabinet, run);
	if (!forwards_coins(cabinet))
		extend_time(cabinet, run);
	else if (cabinet->programs.launch.program.input != PROGRAM_INPUT_RAW)
		forward_coins(cabinet, run);
	run->credits_seen = credits_held(cabinet);
	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const struct panel_seat *held = &cabinet->panel.seats[i];

		controls->buttons[i] = seat_buttons(cabinet, held, &run->seats[i]);
		memcpy(controls->axes[i], held->axes, sizeof(held->axes));
	}
}

bool
program_time_is_up(const struct cabinet *cabinet, const struct program_run *run)
{
	return cabinet->programs.launch.program.time_per_credit > 0 &&
	       run->ticks >= run->ticks_bought;
}
