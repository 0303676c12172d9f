/*
 * Times of the week, written as in "Mon-Thu 16:00-23:00, Fri-Sat 16:00-02:00". A span belongs to
 * the day on which it starts. Minutes count from the start of Monday, by the clock on the wall.
 */
#pragma once

#include <stdint.h>

constexpr int32_t DAY_MINUTES = 24 * 60;
constexpr int32_t WEEK_MINUTES = 7 * DAY_MINUTES;

struct week {
	uint8_t minutes[WEEK_MINUTES / 8]; /* a bit each */
};

struct week_slip {
	const char *place; /* in the text; nullptr if nothing is wrong */
	enum {
		WEEK_UNREADABLE,
		WEEK_DAYS_LAST, /* days follow times with no comma between */
		WEEK_AFTERNOON, /* a span's end may be by the 12-hour clock */
	} kind;
};

/* A slip leaves the week empty. */
struct week_slip week_parse(struct week *week, const char *text);
bool week_has(const struct week *week, int32_t minute);
/* The first minute in the week from `minute` on, wrapping round; -1 if it has none. */
int32_t week_next(const struct week *week, int32_t minute);
/* In local time. The hour that summer time repeats counts once, so nothing happens twice. */
int32_t week_minute_at(int64_t unix_seconds);
