/* One launch, as the program screen's files share it. */
#pragma once

#include "cabinet/screen.h"

/* A program has one open payment, whoever pays. */
#define PROGRAM_PAYING_SEAT 0

struct program_seat {
	uint16_t stale;     /* held since before the program ran, so kept from it */
	uint16_t gathered;  /* start and back, from their press until both are let go */
	int32_t coin_ticks; /* left of sending the coin key, and perhaps start after it */
	bool then_start;
	int32_t start_rest_ticks; /* until start may spend another credit */
};

struct program_run {
	enum ramp ramp;
	int32_t ticks;                       /* that it has run */
	int32_t ticks_bought;                /* if it has a time_per_credit */
	int32_t credits_seen, fresh_credits; /* the latter came in while it ran */
	int32_t waiting_coins;               /* forwarded, and not yet started on */
	int32_t combination_ticks, corner_ticks;
	struct program_seat seats[CONTROL_SEATS];

	int32_t over_ticks, quiet_ticks; /* since it ended */
	int32_t trouble_ticks;           /* left on screen */
	bool refunded;
};

/* While the program starts: nothing pressed now will reach it. */
void program_hold_controls(struct cabinet *cabinet, struct program_run *run);
/* While it runs: fills in the port's controls, and spends credits on coin keys and time. */
void program_pass_controls(struct cabinet *cabinet, struct program_run *run);
bool program_time_is_up(const struct cabinet *cabinet, const struct program_run *run);

void program_draw(const struct cabinet *cabinet, const void *state, const struct canvas *canvas);
void program_draw_trouble(const struct cabinet *cabinet, const void *state,
			  const struct canvas *canvas);
