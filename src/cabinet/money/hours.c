#include "cabinet/money/hours.h"

#include "config/settings.h"

void
hours_configure(struct hours *hours, const struct schedule_settings *schedule)
{
	week_parse(&hours->open, schedule->open);
	week_parse(&hours->quiet, schedule->quiet);
	week_parse(&hours->free, schedule->free);
	week_parse(&hours->special, schedule->special);
	hours->always_open = !schedule->open[0];
	hours->scheduled = schedule->open[0] || schedule->quiet[0] || schedule->free[0] ||
			   schedule->special[0];
	hours->quiet_volume = schedule->quiet_volume;
	hours->special_units_per_credit = schedule->special_units_per_credit;
	hours->judged_minute = INT64_MIN;
}

void
hours_tick(struct hours *hours, bool knows_time, int64_t unix_seconds, uint64_t now_us)
{
	const bool follows = hours->scheduled && knows_time;
	const int64_t unix_minute = follows ? unix_seconds / 60 : -1;

	if (unix_minute == hours->judged_minute)
		return;
	if (!hours->tariff.closed)
		hours->closed_us = now_us;
	hours->judged_minute = unix_minute;
	hours->wants_time = hours->scheduled && !knows_time;
	hours->tariff = (struct tariff){};
	hours->most_volume = 100;
	if (!follows)
		return;

	const int32_t minute = week_minute_at(unix_seconds);

	hours->tariff.closed = !hours->always_open && !week_has(&hours->open, minute);
	hours->tariff.free = week_has(&hours->free, minute);
	if (week_has(&hours->special, minute))
		hours->tariff.units_per_credit = hours->special_units_per_credit;
	if (week_has(&hours->quiet, minute))
		hours->most_volume = hours->quiet_volume;
	if (hours->tariff.closed)
		hours->opens_at = week_next(&hours->open, minute);
}

int32_t
hours_seconds_left(const struct hours *hours, uint64_t now_us)
{
	const uint64_t seconds = (now_us - hours->closed_us) / 1000000;

	if (!hours->tariff.closed)
		return INT32_MAX;
	return seconds < HOURS_GRACE_SECONDS ? HOURS_GRACE_SECONDS - (int32_t)seconds : 0;
}
