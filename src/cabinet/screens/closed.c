/* Closing time: the sign that says when the cabinet opens, and the end of any game in play. */
#include <stdio.h>

#include "base/words.h"
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"

constexpr int32_t LAST_WARNING_SECONDS = 60;

struct closing {
	int32_t warned_minutes; /* left, at the last warning; 0 before the first */
};

static const char *
warning(char *text, size_t size, int32_t minutes)
{
	snprintf(text, size,
		 words_plural("Closing time: this game ends in %d minute",
			      "Closing time: this game ends in %d minutes", minutes),
		 minutes);
	return text;
}

static void
warn_players(struct context *context, struct closing *closing, int32_t seconds_left)
{
	const int32_t minutes = (seconds_left + 59) / 60;
	char text[sizeof(context->notices[0])];

	if (closing->warned_minutes == minutes ||
	    (closing->warned_minutes > 0 && seconds_left > LAST_WARNING_SECONDS))
		return;
	closing->warned_minutes = minutes;
	context_announce(context, IN_ENGLISH(warning(text, sizeof(text), minutes)));
	context_translate_notice(context, NOTICE_LINK, warning(text, sizeof(text), minutes));
}

static void
closed_watch(struct context *context, void *state)
{
	const int32_t seconds_left = hours_seconds_left(&context->hours, context->now_us);
	struct sitting *sitting = &context->sitting;

	if (!context->hours.tariff.closed) {
		*(struct closing *)state = (struct closing){};
	} else if (context_is_at_rest(context)) {
		screen_show(context, SCREEN_CLOSED);
	} else if (!sitting->active || !sitting->playable || sitting->ending) {
		return;
	} else if (seconds_left > 0) {
		warn_players(context, state, seconds_left);
	} else {
		sitting_end(context);
		if (context->screen == SCREEN_PAUSE)
			screen_show(context, sitting->game ? SCREEN_PLAY : SCREEN_PROGRAM);
	}
}

static void
closed_tick(struct context *context, void *)
{
	if (!context->hours.tariff.closed)
		screen_show(context, SCREEN_SELECTOR);
}

static void
describe_opening(const struct context *context, char *text, size_t size)
{
	static const char *const days[] = { WORDS("Monday"),   WORDS("Tuesday"), WORDS("Wednesday"),
					    WORDS("Thursday"), WORDS("Friday"),  WORDS("Saturday"),
					    WORDS("Sunday") };
	const int32_t opens = int_max(context->hours.opens_at, 0);

	snprintf(text, size, words("Opens %s %02d:%02d"), words(days[opens / DAY_MINUTES]),
		 opens % DAY_MINUTES / 60, opens % 60);
}

/* The sign drifts, so that a night of it burns nothing into the screen. */
static void
closed_draw(const struct context *context, const void *, const struct canvas *canvas)
{
	struct rect sign = ui_centred(context->safe, 216, 124);
	char opening[96];

	sign.x += fixed_wave(context->ticks, SECONDS(97),
			     int_min((context->safe.width - sign.width) / 2, 40));
	sign.y += fixed_wave(context->ticks, SECONDS(61),
			     int_min((context->safe.height - sign.height) / 2, 30));

	const int32_t x = ui_middle_x(sign), width = sign.width - 16;

	ui_backdrop(canvas, RAMP_BLUE, context->ticks);
	canvas_darken(canvas, canvas->bounds, 1);
	ui_window(canvas, sign, RAMP_RED);
	ui_marquee(context, canvas, RECT(sign.x + 8, sign.y + 9, width, 24));
	title_draw(canvas, x, sign.y + 42,
		   TITLE(.scale = 3, .align = ALIGN_CENTRE, .top = RAMP_ORANGE, .bottom = RAMP_RED,
			 .side = RAMP_RED, .depth = 3, .max_width = width),
		   words("CLOSED"));
	describe_opening(context, opening, sizeof(opening));
	text_draw(canvas, x, sign.y + 80,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = width), opening);
	if (credits_shown(context->credits) > 0 || credits_part_paid(context->credits) > 0)
		ui_credits(context, canvas, x, sign.y + 101, width);
	else
		text_draw(canvas, x, sign.y + 101,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = width),
			  words("See you then!"));
}

const struct screen closed_screen = {
	.name = "closed",
	.state_size = sizeof(struct closing),
	.tick = closed_tick,
	.draw = closed_draw,
	.watch = closed_watch,
};
