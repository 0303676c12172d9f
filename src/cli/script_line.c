#include "cli/script_line.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/maths.h"
#include "base/text.h"

#define SPACES " \t\r\n"
#define MAX_COUNTS 1000000

struct parser {
	struct script_line *line;
	char *rest;
};

[[gnu::format(printf, 2, 3)]] static bool
fail(struct parser *parser, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	vsnprintf(parser->line->error, sizeof(parser->line->error), format, values);
	va_end(values);
	text_mend(parser->line->error);
	return false;
}

static bool
at_end(struct parser *parser)
{
	parser->rest += strspn(parser->rest, SPACES);
	return *parser->rest == '\0' || *parser->rest == '#';
}

static const char *
next_word(struct parser *parser)
{
	if (at_end(parser))
		return "";

	char *word = parser->rest;

	parser->rest += strcspn(word, SPACES);
	if (*parser->rest)
		*parser->rest++ = '\0';
	return word;
}

static bool
take_whole(struct parser *parser, const char *what, int32_t low, int32_t high, int32_t *value)
{
	const char *word = next_word(parser);
	int64_t number;

	if (!text_to_integer(word, low, high, &number))
		return fail(parser, "%s must be a whole number from %d to %d, not '%.32s'", what,
			    low, high, word);
	*value = (int32_t)number;
	return true;
}

static bool
take_fraction(struct parser *parser, const char *what, int32_t low, int32_t scale, int32_t *value)
{
	const char *word = next_word(parser);
	char *end;
	const double number = strtod(word, &end);

	if (end == word || *end || !(number >= low && number <= 1))
		return fail(parser, "%s must be a number from %d to 1, not '%.32s'", what, low,
			    word);
	*value = (int32_t)lround(number * scale);
	return true;
}

static bool
take_seat(struct parser *parser, int32_t *seat)
{
	const char *word = next_word(parser);

	if ((word[0] != 'p' && word[0] != 'P') || word[1] < '1' || word[1] >= '1' + CONTROL_SEATS ||
	    word[2])
		return fail(parser, "expected p1, p2, p3 or p4, not '%.32s'", word);
	*seat = word[1] - '1';
	return true;
}

static bool
parse_press(struct parser *parser)
{
	const char *word = next_word(parser);
	struct control_event *event = &parser->line->event;

	event->button.control = control_from_name(word);
	event->button.down = true;
	return event->button.control != CONTROL_NONE ||
	       fail(parser,
		    "unknown control '%.32s'; controls are named like p1.left, p2.a, p1.start, coin1 and service",
		    word);
}

static bool
parse_release(struct parser *parser)
{
	const bool known = parse_press(parser);

	parser->line->event.button.down = false;
	return known;
}

/* Fingers may be numbered from 0 or from 1: with ten of them, 10 stands for 0. */
static bool
take_finger(struct parser *parser)
{
	int32_t finger = 0;

	if (!at_end(parser) && !take_whole(parser, "the finger", 0, CONTROL_FINGERS, &finger))
		return false;
	parser->line->event.touch.finger = finger % CONTROL_FINGERS;
	return true;
}

static bool
parse_touch(struct parser *parser)
{
	struct control_event *event = &parser->line->event;

	if (!take_fraction(parser, "X", 0, CONTROL_TOUCH_MAX, &event->touch.x) ||
	    !take_fraction(parser, "Y", 0, CONTROL_TOUCH_MAX, &event->touch.y))
		return false;
	event->touch.raw_x = event->touch.x;
	event->touch.raw_y = event->touch.y;
	return take_finger(parser);
}

static bool
parse_untouch(struct parser *parser)
{
	if (at_end(parser))
		parser->line->action = SCRIPT_LIFT_ALL;
	return take_finger(parser);
}

static bool
parse_spin(struct parser *parser)
{
	struct control_event *event = &parser->line->event;

	return take_seat(parser, &event->motion.seat) &&
	       take_whole(parser, "the count", -MAX_COUNTS, MAX_COUNTS, &event->motion.dx);
}

static bool
parse_move(struct parser *parser)
{
	return parse_spin(parser) && take_whole(parser, "the count", -MAX_COUNTS, MAX_COUNTS,
						&parser->line->event.motion.dy);
}

static bool
parse_axis(struct parser *parser)
{
	struct control_event *event = &parser->line->event;

	if (!take_seat(parser, &event->axis.seat))
		return false;

	const char *name = next_word(parser);

	event->axis.axis = control_axis_from_name(name);
	if (event->axis.axis == CONTROL_AXES)
		return fail(parser, "unknown axis '%.32s'; the axes are x, y, look_x and look_y",
			    name);
	return take_fraction(parser, "the value", -1, CONTROL_AXIS_MAX, &event->axis.value);
}

static bool
parse_wait(struct parser *parser)
{
	return take_whole(parser, "the ticks", 0, SCRIPT_MAX_WAIT, &parser->line->ticks);
}

static bool
parse_clock(struct parser *parser)
{
	struct tm local = { .tm_isdst = -1 };
	const char *date = strptime(next_word(parser), "%Y-%m-%d", &local);
	const char *time = strptime(next_word(parser), "%H:%M", &local);
	const int day = local.tm_mday;

	if (time && *time == ':')
		time = strptime(time, ":%S", &local);
	parser->line->unix_seconds = mktime(&local);
	return (date && !*date && time && !*time && local.tm_mday == day &&
		parser->line->unix_seconds > 0) ||
	       fail(parser, "clock takes a date and a time, as in 2027-03-05 18:30");
}

/* The name may hold spaces, and a # that has no space before it or is inside quotes. */
static bool
parse_shot(struct parser *parser)
{
	if (at_end(parser))
		return fail(parser, "shot needs a file name");

	char *path = parser->rest, *end = *path == '"' ? strchr(path + 1, '"') : nullptr;

	if (end) {
		parser->line->path = path + 1;
		parser->rest = end + 1;
		*end = '\0';
		return true;
	}
	for (end = path; !at_end(parser); end = parser->rest)
		parser->rest += strcspn(parser->rest, SPACES);
	parser->line->path = path;
	parser->rest = end;
	*end = '\0';
	return true;
}

bool
script_line_parse(struct script_line *line, char *text)
{
	static const struct {
		const char *name;
		enum script_action action;
		enum control_event_kind kind;
		bool (*parse)(struct parser *parser);
	} verbs[] = {
		{ "press", SCRIPT_EVENT, CONTROL_EVENT_BUTTON, parse_press },
		{ "release", SCRIPT_EVENT, CONTROL_EVENT_BUTTON, parse_release },
		{ "tap", SCRIPT_TAP, CONTROL_EVENT_BUTTON, parse_press },
		{ "touch", SCRIPT_EVENT, CONTROL_EVENT_TOUCH_MOVE, parse_touch },
		{ "untouch", SCRIPT_EVENT, CONTROL_EVENT_TOUCH_UP, parse_untouch },
		{ "spin", SCRIPT_EVENT, CONTROL_EVENT_SPIN, parse_spin },
		{ "move", SCRIPT_EVENT, CONTROL_EVENT_MOVE, parse_move },
		{ "axis", SCRIPT_EVENT, CONTROL_EVENT_AXIS, parse_axis },
		{ .name = "wait", .action = SCRIPT_WAIT, .parse = parse_wait },
		{ .name = "shot", .action = SCRIPT_SHOT, .parse = parse_shot },
		{ .name = "clock", .action = SCRIPT_CLOCK, .parse = parse_clock },
		{ .name = "status", .action = SCRIPT_STATUS },
		{ .name = "texts", .action = SCRIPT_TEXTS },
		{ .name = "reload", .action = SCRIPT_RELOAD },
	};
	struct parser parser = { line, text };

	memset(line, 0, sizeof(*line));
	text_clean(text);
	if (at_end(&parser))
		return true;

	const char *verb = next_word(&parser);

	for (int32_t i = 0; i < COUNT_OF(verbs); i++) {
		if (strcasecmp(verb, verbs[i].name) != 0)
			continue;
		line->action = verbs[i].action;
		line->event.kind = verbs[i].kind;
		if (verbs[i].parse && !verbs[i].parse(&parser))
			return false;
		return at_end(&parser) || fail(&parser, "unexpected '%.32s' at the end of the line",
					       next_word(&parser));
	}
	return fail(&parser, "unknown script command '%.32s'; `flipcade script --help` lists them",
		    verb);
}
