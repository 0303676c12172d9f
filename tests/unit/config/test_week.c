#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/amount.h"
#include "cabinet/money/hours.h"
#include "config/settings.h"
#include "tests/unit/testing.h"

enum {
	MON,
	TUE,
	WED,
	THU,
	FRI,
	SAT,
	SUN
};

static int32_t
at(int32_t day, int32_t hour, int32_t minute)
{
	return day * DAY_MINUTES + hour * 60 + minute;
}

static struct week
week_of(const char *text)
{
	struct week week;

	assert_null(week_parse(&week, text).place);
	return week;
}

TEST(a_span_belongs_to_the_day_on_which_it_starts)
{
	const struct week week = week_of("Mon-Thu 16:00-23:00, Fri-Sun 16:00-02:00");

	assert_false(week_has(&week, at(MON, 15, 59)));
	assert_true(week_has(&week, at(MON, 16, 0)));
	assert_false(week_has(&week, at(THU, 23, 0)));
	assert_false(week_has(&week, at(FRI, 1, 0)));
	assert_true(week_has(&week, at(SAT, 1, 59)));
	assert_true(week_has(&week, at(MON, 1, 59)));
	assert_int_equal(week_next(&week, at(MON, 2, 0)), at(MON, 16, 0));
}

TEST(hours_read_the_same_however_they_are_typed)
{
	static const char *const pairs[][2] = {
		{ "Sat-Sun 09:30-18:00", "saturday, SUNDAY 9.30 \u2013 18" },
		{ "Sat-Mon 10:00-12:00", "Mon 10-12,Sat to Sun 10-12," },
		{ "Tue 10:00-12:00, Tue 14:00-00:00", "Tues 10:00-12:00, 14:00-24:00" },
		{ "Mon-Sun 22:00-06:00", "22:00-06:00" },
		{ "Sun 00:00-24:00", "Sun" },
	};

	for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
		const struct week clean = week_of(pairs[i][0]), typed = week_of(pairs[i][1]);

		assert_true(week_next(&clean, 0) >= 0);
		assert_memory_equal(&clean, &typed, sizeof(clean));
	}
}

TEST(what_is_not_hours_is_refused)
{
	static const char *const texts[] = {
		"Mon 4pm-11pm",  "Mo 10-12", "10:00",   "25:00-26:00", "10:60-11:00",   "Mon-",
		"1000-1200",     ",",        "10:5-11", "16-17 Mon",   "Mon 16-17 Tue", "9-5",
		"Sat 12:00-1:30"
	};
	struct week week;

	for (int32_t i = 0; i < COUNT_OF(texts); i++) {
		assert_non_null(week_parse(&week, texts[i]).place);
		assert_int_equal(week_next(&week, 0), -1);
	}
}

static int32_t
changes_in_a_night(const char *open, int64_t from)
{
	static struct schedule_settings schedule;
	static struct hours hours;
	int32_t changes = 0;

	setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", true);
	tzset();
	snprintf(schedule.open, sizeof(schedule.open), "%s", open);
	hours = (struct hours){};
	hours_configure(&hours, &schedule);
	for (int64_t now = from; now < from + 8 * 3600; now += 30) {
		const bool was_closed = hours.tariff.closed;

		hours_tick(&hours, true, now, 0);
		changes += was_closed != hours.tariff.closed;
	}
	assert_true(hours.tariff.closed);
	return changes;
}

TEST(summer_time_closes_the_cabinet_once)
{
	/* 22:00 UTC on the Saturdays before the clocks change in 2027. */
	assert_int_equal(changes_in_a_night("Sat 16:00-02:30", 1806184800), 1);
	assert_int_equal(changes_in_a_night("Sat 16:00-02:30", 1824933600), 1);
}

TEST(a_cabinet_that_does_not_know_the_time_stays_open_at_its_usual_price)
{
	static struct schedule_settings schedule = { .open = "Mon 10:00-10:01", .free = "Mon-Sun" };
	static struct hours hours;

	hours_configure(&hours, &schedule);
	hours_tick(&hours, false, 1806184800, 0);
	assert_true(hours.wants_time && !hours.tariff.closed && !hours.tariff.free);
	hours_tick(&hours, true, 1806184800, 0);
	assert_true(!hours.wants_time && hours.tariff.closed && hours.tariff.free);
}

TEST(money_is_written_as_its_unit_is)
{
	static const char *const rows[][3] = {
		{ "£0.10", "£12.30", "12.30" },  { "1 zł", "123 zł", "123" },
		{ "0,5 €", "61,50 €", "61.50" }, { "R$ 2", "R$ 246", "246" },
		{ "10p", "1230p", "1230" },      { "5 kr.", "615 kr.", "615" },
	};
	static const char *const wrong[] = { "",     "5",     "zł",      "0 zł",    "$1,000",
					     "$.50", "-5 zł", "$5 each", "1 000 Ft" };
	char text[AMOUNT_TEXT_SIZE];
	struct amount unit;

	for (int32_t i = 0; i < COUNT_OF(rows); i++) {
		assert_true(amount_parse(&unit, rows[i][0]));
		assert_string_equal(amount_text(&unit, 123, text), rows[i][1]);
		assert_string_equal(amount_number(&unit, 123, text), rows[i][2]);
	}
	for (int32_t i = 0; i < COUNT_OF(wrong); i++)
		assert_false(amount_parse(&unit, wrong[i]));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_span_belongs_to_the_day_on_which_it_starts),
		cmocka_unit_test(hours_read_the_same_however_they_are_typed),
		cmocka_unit_test(what_is_not_hours_is_refused),
		cmocka_unit_test(summer_time_closes_the_cabinet_once),
		cmocka_unit_test(
			a_cabinet_that_does_not_know_the_time_stays_open_at_its_usual_price),
		cmocka_unit_test(money_is_written_as_its_unit_is),
	};

	return cmocka_run_group_tests(tests, nullptr, nullptr);
}
