/* A launched program. It has the screen to itself, so the cabinet draws only a card for it. */
#include <stdio.h>
#include <string.h>

#include "base/fault.h"
#include "base/text.h"
#include "base/words.h"
#include "cabinet/screen.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/ui/ui.h"
#include "launch/keys.h"

#define CARD_TICKS 30
#define AT_ONCE_SECONDS 2

static struct launch_cabinet
describe_cabinet(const struct context *context, int32_t turn)
{
	const struct cabinet_health *health = &context->health;
	const int32_t rotate = context->settings->display.rotate;
	const int32_t upright = rotate == SETTINGS_ROTATE_AUTO ? health->display_rotation : rotate;
	struct launch_cabinet cabinet = {
		.rotation = (upright + turn) % 360,
		.volume = context->output.audio.volume,
		.has_pointer = health->has_pointer,
		.has_touch = health->has_touch,
	};

	text_copy(cabinet.sound_device, sizeof(cabinet.sound_device),
		  context->settings->audio.device);
	text_copy(cabinet.connector, sizeof(cabinet.connector), health->display);
	cabinet.connector[strcspn(cabinet.connector, " ")] = '\0';
	return cabinet;
}

static int32_t
across_display(int32_t across_picture, int32_t border)
{
	return border + (int32_t)((int64_t)across_picture * (CONTROL_TOUCH_MAX - 2 * border) /
				  CONTROL_TOUCH_MAX);
}

/* The program has the display as it is, not the cabinet's turned and bordered picture. */
static struct launch_point
on_display(const struct context *context, const struct finger *finger)
{
	const struct control_view view = context->health.view;
	struct launch_point point = { finger->x * CONTROL_TOUCH_MAX / (context->bounds.width - 1),
				      finger->y * CONTROL_TOUCH_MAX /
					      (context->bounds.height - 1) };

	for (int32_t turned = 0; turned < view.rotation; turned += 90)
		point = (struct launch_point){ CONTROL_TOUCH_MAX - point.y, point.x };
	return (struct launch_point){ across_display(point.x, view.border_x),
				      across_display(point.y, view.border_y) };
}

static void
pass_pointers(const struct context *context, struct launch_controls *controls)
{
	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const struct game_input *input = &context->panel.seats[i].input;

		controls->motion[i] = (struct launch_point){ input->motion_x, input->motion_y };
	}
	controls->fingers_down = 0;
	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		controls->fingers[i] = on_display(context, &context->panel.fingers[i]);
		controls->fingers_down |= (uint32_t)context->panel.fingers[i].down << i;
	}
}

/* A raw program reads the rest for itself. Start is sent again after the coin that it buys. */
static void
keep_coin_keys_alone(struct launch_controls *controls)
{
	for (int32_t i = 0; i < CONTROL_SEATS; i++)
		controls->buttons[i] &= PANEL_BIT(CONTROL_BACK) | PANEL_BIT(CONTROL_START);
}

static void
start(struct context *context)
{
	const struct catalogue_entry entry = catalogue_card(&context->catalogue, 0);
	struct program_port *port = context->programs;
	const int32_t turn = cocktail_ports_start_program(context, entry.program);
	struct launch_keys keys;

	if (!launch_keys_read(&keys, entry.program) && keys.back_is_set)
		context->sitting.terms.rations_coin_keys = false;
	port->launch = (struct launch){ .cabinet = describe_cabinet(context, turn),
					.program = *entry.program };
	text_copy(port->launch.title, sizeof(port->launch.title), entry.title);
	catalogue_file(&context->catalogue, &entry, port->launch.file);
	port->wish = PROGRAM_WISH_RUN;
	port->report = (struct launch_report){ .state = LAUNCH_STARTING };
	coin_keys_withhold(context, &port->controls);
}

static enum play_state
state_of(const struct program_port *port)
{
	static const enum play_state states[] = {
		[LAUNCH_STARTING] = PLAY_STARTING, [LAUNCH_RUNNING] = PLAY_RUNNING,
		[LAUNCH_FINISHED] = PLAY_OVER,     [LAUNCH_CRASHED] = PLAY_BROKEN,
		[LAUNCH_FAILED] = PLAY_FAILED,
	};

	return states[port->report.state];
}

/* Some programs exit with success after printing their usage, or on a file that they cannot use. */
static bool
was_never_played(const struct context *context)
{
	const struct launch_report *report = &context->programs->report;
	const bool untouched = context->idle_ticks >= context->sitting.ticks_run;

	return report->state == LAUNCH_FINISHED && !context->sitting.ending &&
	       report->seconds < (untouched ? LAUNCH_START_SECONDS : AT_ONCE_SECONDS);
}

static enum play_state
tick(struct context *context)
{
	struct sitting *sitting = &context->sitting;
	struct program_port *port = context->programs;

	if (sitting->payers && was_never_played(context))
		port->report = (struct launch_report){ .state = LAUNCH_FAILED,
						       .cause = FAULT("it ended at once") };

	const enum play_state state = state_of(port);

	port->lends = state < PLAY_OVER && context->screen_ticks >= CARD_TICKS;
	if (state >= PLAY_OVER) {
		port->wish = PROGRAM_WISH_NONE;
		text_copy(sitting->trouble.cause, sizeof(sitting->trouble.cause),
			  port->report.cause);
	} else if (state == PLAY_STARTING || sitting->ending) {
		coin_keys_withhold(context, &port->controls);
	} else {
		coin_keys_sell(context);
		coin_keys_pass(context, &port->controls);
		pass_pointers(context, &port->controls);
		if (port->launch.program.input == PROGRAM_INPUT_RAW)
			keep_coin_keys_alone(&port->controls);
		else
			cocktail_ports_arrange(context, &port->controls);
	}
	return state;
}

static enum play_state
end(struct context *context)
{
	if (context->programs->wish == PROGRAM_WISH_RUN)
		context->programs->wish = PROGRAM_WISH_END;
	return context->sitting.state;
}

static void
draw(const struct context *context, const struct canvas *canvas)
{
	const enum ramp ramp = context->sitting.ramp;
	const struct program_port *port = context->programs;
	const struct rect window = ui_centred(context->safe, 228, 132);
	const int32_t x = ui_middle_x(window);

	ui_backdrop(canvas, ramp, context->ticks);
	ui_window(canvas, window, ramp);
	program_art_title(canvas, RECT(window.x + 10, window.y + 10, window.width - 20, 76),
			  port->launch.title, ramp);
	text_draw(canvas, x, ui_bottom(window) - 38,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL),
		  port->wish != PROGRAM_WISH_RUN         ? words("ONE MOMENT")
		  : port->report.state == LAUNCH_RUNNING ? words("RUNNING")
							 : words("STARTING"));
	text_draw(canvas, x, ui_bottom(window) - 21,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW, .max_width = window.width - 16),
		  way_out_hint(context));
}

const struct playable launched_program = {
	.keeps_start = true,
	.start = start,
	.tick = tick,
	.draw = draw,
	.period_ns = playable_cabinet_period,
	.seat_is_open = playable_no_open_seat,
	.end = end,
};
