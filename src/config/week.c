#include "config/week.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

constexpr uint32_t EVERY_DAY = 0x7f;

static bool
take(const char **text, const char *mark)
{
	const char *start = *text + strspn(*text, " \t");

	if (strncasecmp(start, mark, strlen(mark)) != 0)
		return false;
	*text = start + strlen(mark);
	*text += strspn(*text, " \t");
	return true;
}

/* Word processors turn a hyphen into a dash. */
static bool
take_dash(const char **text)
{
	return take(text, "-") || take(text, "\u2013") || take(text, "\u2014") || take(text, "to ");
}

/* Three letters of a day's name or more. Returns -1 if there is none. */
static int32_t
take_day(const char **text)
{
	static const char *const names[] = { "monday", "tuesday",  "wednesday", "thursday",
					     "friday", "saturday", "sunday" };
	size_t length = 0;

	while (isalpha((unsigned char)(*text)[length]))
		length++;
	for (int32_t day = 0; length >= 3 && day < 7; day++) {
		if (strncasecmp(*text, names[day], length) == 0) {
			*text += length;
			take(text, "");
			return day;
		}
	}
	return -1;
}

/* Returns a bit for each day, or 0. */
static uint32_t
take_days(const char **text)
{
	const int32_t first = take_day(text);
	const int32_t last = first >= 0 && take_dash(text) ? take_day(text) : first;

	if (last < 0)
		return 0;

	uint32_t days = 1u << last;

	for (int32_t day = first; day != last; day = (day + 1) % 7)
		days |= 1u << day;
	return days;
}

/* 9, 9:30 or 09.30, up to 24:00. Returns the minute of the day, or -1. */
static int32_t
take_time(const char **text)
{
	const char *at = *text;
	const size_t digits = strspn(at, "0123456789");

	if (digits < 1 || digits > 2)
		return -1;

	int32_t minute = 60 * (digits == 1 ? at[0] - '0' : (at[0] - '0') * 10 + at[1] - '0');

	at += digits;
	if (*at == ':' || *at == '.') {
		if (strspn(at + 1, "0123456789") != 2 || at[1] > '5')
			return -1;
		minute += (at[1] - '0') * 10 + at[2] - '0';
		at += 3;
	}
	if (minute > DAY_MINUTES)
		return -1;
	*text = at;
	return minute;
}

/* An end that is not after the start is on the next day. */
static void
add_span(struct week *week, uint32_t days, int32_t start, int32_t end)
{
	for (int32_t day = 0; day < 7; day++) {
		for (int32_t i = start; days >> day & 1 && i < end + (end <= start) * DAY_MINUTES;
		     i++) {
			const int32_t minute = (day * DAY_MINUTES + i) % WEEK_MINUTES;

			week->minutes[minute / 8] |= (uint8_t)(1u << minute % 8);
		}
	}
}

/* "9-5" and "12:00-1:00" more likely end in the afternoon than on the next morning. */
static bool
may_be_afternoon(int32_t start, int32_t end, const char *end_text)
{
	return end <= start && start < 13 * 60 && end >= 60 && strspn(end_text, "0123456789") == 1;
}

/*
 * Days with no times share the times that follow, and times with no days share the days before.
 * Days that end the text last all day.
 */
static struct week_slip
parse_spans(struct week *week, const char *text)
{
	uint32_t waiting = 0, days = EVERY_DAY;

	for (take(&text, ""); *text; take(&text, ",")) {
		const char *part = text;

		if (!isdigit((unsigned char)*text)) {
			const uint32_t named = take_days(&text);

			if (named == 0)
				return (struct week_slip){ part, WEEK_UNREADABLE };
			waiting |= named;
			continue;
		}

		const int32_t start = take_time(&text);
		const bool dashed = start >= 0 && take_dash(&text);
		const char *end_text = text;
		const int32_t end = dashed ? take_time(&text) : -1;

		if (end < 0)
			return (struct week_slip){ part, WEEK_UNREADABLE };
		if (may_be_afternoon(start, end, end_text))
			return (struct week_slip){ part, WEEK_AFTERNOON };
		days = waiting ? waiting : days;
		waiting = 0;
		add_span(week, days, start, end);
		take(&text, "");
		if (take_day(&(const char *){ text }) >= 0)
			return (struct week_slip){ part, WEEK_DAYS_LAST };
	}
	add_span(week, waiting, 0, DAY_MINUTES);
	return (struct week_slip){};
}

struct week_slip
week_parse(struct week *week, const char *text)
{
	struct week read = {};
	const struct week_slip slip = parse_spans(&read, text);

	*week = slip.place ? (struct week){} : read;
	return slip;
}

bool
week_has(const struct week *week, int32_t minute)
{
	return week->minutes[minute / 8] >> minute % 8 & 1;
}

int32_t
week_next(const struct week *week, int32_t minute)
{
	for (int32_t later = 0; later < WEEK_MINUTES; later++) {
		if (week_has(week, (minute + later) % WEEK_MINUTES))
			return (minute + later) % WEEK_MINUTES;
	}
	return -1;
}

int32_t
week_minute_at(int64_t unix_seconds)
{
	struct tm now = {}, hour_ago = {};

	localtime_r(&(time_t){ (time_t)unix_seconds }, &now);
	localtime_r(&(time_t){ (time_t)(unix_seconds - 3600) }, &hour_ago);

	const bool repeated = hour_ago.tm_gmtoff > now.tm_gmtoff;

	return (now.tm_wday + 6) % 7 * DAY_MINUTES + now.tm_hour * 60 +
	       (repeated ? 59 : now.tm_min);
}
