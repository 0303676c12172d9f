/* A core's game, at its own size, with the credits, the time left and any notice over it. */
#include "base/words.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/playable/core_preview.h"
#include "cabinet/ui/core_picture.h"
#include "cabinet/ui/ui.h"

#define HINT_TICKS SECONDS(4)
#define HURRY_SECONDS 10
#define FOOT_HEIGHT 13
#define MARGIN 4
#define USUAL_ROWS 240

static void
core_tick(struct context *context, void *)
{
	if (sitting_play(context) < PLAY_OVER)
		return;
	context->idle_ticks = 0;
	/* That screen waits for a player who is still hammering a button. */
	if (context->programs->cores.game.report.state > CORE_READY)
		screen_show(context, SCREEN_PROGRAM);
	else
		sitting_close(context);
}

static void
core_draw(const struct context *context, const void *, const struct canvas *canvas)
{
	sitting_draw(context, canvas);
}

static void
sweep(struct context *context, void *)
{
	core_preview_sweep(context);
}

/* What to say at the foot, in place of the credits and the time; or nullptr. */
static const char *
foot_message(const struct context *context)
{
	const struct core_port *port = &context->programs->cores;

	if (port->game.report.battery_failed && context->ticks / HINT_TICKS % 4 == 0)
		return words("This game cannot be saved");
	if (port->message_ticks > 0)
		return port->game.report.message;
	if (context->sitting.ticks_run >= HINT_TICKS || !credits_free_play(context->credits) ||
	    switch_pad_is_shown(context))
		return nullptr;
	if (one_switch_plays_as_it_is(context))
		return way_out_hint(context);
	return context->panel.by_touch ? words("Hold a corner to pause")
				       : words("Hold START to pause");
}

static void
draw_time(const struct context *context, const struct canvas *strip, struct rect line)
{
	const struct sitting *sitting = &context->sitting;
	const int32_t seconds =
		int_max(sitting->ticks_bought - sitting->ticks_run + GAME_HZ - 1, 0) / GAME_HZ;
	const bool hurry = seconds <= HURRY_SECONDS;

	if (!hurry || ui_blink(context->ticks))
		text_print(strip, line.x + line.width, line.y,
			   STYLE(.font = FONT_THIN, .align = ALIGN_RIGHT, .outline = true,
				 .ramp = hurry ? RAMP_RED : RAMP_YELLOW),
			   words("TIME %d:%02d"), seconds / 60, seconds % 60);
}

static void
draw_foot(const struct context *context, const struct canvas *strip)
{
	const char *message = foot_message(context);
	const int32_t margin =
		MARGIN + strip->bounds.width * context->settings->display.overscan / 100;
	const struct rect line = RECT(margin, 2, strip->bounds.width - 2 * margin, TEXT_HEIGHT);

	if (message) {
		canvas_fill(strip, RECT(0, 0, strip->bounds.width, FOOT_HEIGHT), COLOUR_INK);
		text_draw(strip, ui_middle_x(line), line.y,
			  STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .outline = true,
				.max_width = line.width),
			  message);
		return;
	}
	if (!credits_free_play(context->credits))
		text_print(strip, line.x, line.y,
			   STYLE(.font = FONT_THIN, .outline = true, .ramp = RAMP_TEAL),
			   words("CREDITS %d"), credits_shown(context->credits));
	if (context->sitting.terms.seconds_per_credit > 0)
		draw_time(context, strip, line);
}

static bool
has_notice(const struct context *context)
{
	bool any = false;

	for (int32_t notice = 0; notice < NOTICE_COUNT; notice++)
		any |= context->notices[notice][0] != '\0';
	return any;
}

static bool
core_picture(const struct context *context, const void *, struct picture_view *picture)
{
	const bool foot = !credits_free_play(context->credits) || foot_message(context) ||
			  context->sitting.terms.seconds_per_credit > 0;
	const int32_t overscan_rows = USUAL_ROWS * context->settings->display.overscan / 100;
	struct canvas strip;

	*picture = context->programs->cores.game.report.picture;
	if (!picture->pixels)
		return false;
	if (foot || has_notice(context) || switch_pad_is_shown(context))
		core_picture_detach(picture);
	if (switch_pad_is_shown(context)) {
		strip = core_picture_strip(picture,
					   SWITCH_PAD_HEIGHT + foot * FOOT_HEIGHT + overscan_rows);
		switch_pad_draw(context, &strip);
		core_picture_stamp(picture, &strip, true);
	}
	if (foot) {
		strip = core_picture_strip(picture, FOOT_HEIGHT + overscan_rows);
		draw_foot(context, &strip);
		core_picture_stamp(picture, &strip, true);
	}
	if (has_notice(context)) {
		strip = core_picture_strip(picture, CORE_PICTURE_STRIP_HEIGHT);
		ui_notices(context, &strip, rect_inset(strip.bounds, overscan_rows, overscan_rows));
		core_picture_stamp(picture, &strip, false);
	}
	return true;
}

const struct screen core_screen = {
	.name = "program",
	.tick = core_tick,
	.draw = core_draw,
	.own_picture = core_picture,
	.watch = sweep,
};
