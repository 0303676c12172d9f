/*
 * What the schedule says of this moment. It changes the price and the volume, and never the coin
 * mode. A cabinet that does not know the time stays open at its usual price.
 */
#pragma once

#include "cabinet/money/credits.h"
#include "config/week.h"

/* How long a game in play may go on after closing time. */
constexpr int32_t HOURS_GRACE_SECONDS = 5 * 60;

struct schedule_settings;

struct hours {
	struct tariff tariff;
	int32_t most_volume;
	bool wants_time;    /* there is a schedule, and the time is not known */
	int32_t opens_at;   /* while closed, as a minute of the week */
	uint64_t closed_us; /* when it closed */

	bool scheduled, always_open;
	struct week open, quiet, free, special;
	int32_t quiet_volume, special_units_per_credit;
	int64_t judged_minute; /* Unix; -1 when the time is not known */
};

void hours_configure(struct hours *hours, const struct schedule_settings *schedule);
void hours_tick(struct hours *hours, bool knows_time, int64_t unix_seconds, uint64_t now_us);
/* Seconds for which a game in play may go on, from 0; INT32_MAX while the cabinet is open. */
int32_t hours_seconds_left(const struct hours *hours, uint64_t now_us);
