#include "cabinet/playable/core_game.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "cabinet/access/switch_pad.h"
#include "cabinet/playable/core_preview.h"
#include "cabinet/selector/program_art.h"
#include "cabinet/ui/core_picture.h"
#include "cabinet/ui/ui.h"
#include "config/systems.h"

#define USUAL_SECONDS_PER_CREDIT 300
#define MESSAGE_TICKS SECONDS(3)
/* A game that stood by starts sooner than this, and no card should flash up before it. */
#define CARD_AFTER_TICKS 8

static struct core_port *
port_of(const struct context *context)
{
	return &context->programs->cores;
}

/* Until its info file has been read, it may. */
static bool
may_sell_coin_keys(const struct program_settings *program, const struct core_report *report)
{
	if (program->coins != PROGRAM_COINS_AUTO)
		return program->coins == PROGRAM_COINS_FORWARD;
	return !report->described || report->arcade;
}

static bool
has_own_time(const struct program_settings *program)
{
	return program->time_per_credit || program->time_is_chosen;
}

static bool
is_out_of_reach(const struct context *context, const struct program_settings *program,
		const struct core_report *report)
{
	return !may_sell_coin_keys(program, report) &&
	       !credits_can_pay(context->credits, program->name, 1);
}

static void
start(struct context *context)
{
	struct core_port *port = port_of(context);

	port->in_play = true;
	port->paid = false;
	port->resumes = credits_free_play(context->credits);
	port->settings_revision = store_settings_revision(context->store);
	port->messages_seen = port->message_ticks = 0;
	port->missed = (struct core_input){};
	core_preview_stop(context);
}

bool
core_game_open(struct context *context, const struct catalogue_entry *card, int32_t player)
{
	static const struct core_report unknown;
	struct core_port *port = port_of(context);
	struct core_order order;

	core_order_make(&order, context, card);

	const bool previewed =
		port->preview.wanted && memcmp(&order, &port->previewed, sizeof(order)) == 0;

	if (is_out_of_reach(context, card->program, previewed ? &port->preview.report : &unknown) ||
	    !sitting_open(context, card, player))
		return false;
	order.saves = true;
	if (!previewed || !port->game.wanted || port->game.report.state > CORE_READY)
		core_channel_open(&port->game, &order);
	port->program = *card->program;
	sitting_start(context, &core_game);
	screen_show(context, SCREEN_CORE);
	return true;
}

/* Until the preview has read the core's info file, only the system's name says that it is a
 * console. */
int32_t
core_game_seconds_sold(const struct context *context, const struct program_settings *program)
{
	const struct core_port *port = port_of(context);
	const struct system *system = system_find(program->name);
	const bool described =
		port->preview.report.described && strcmp(port->previewed.core, program->core) == 0;
	const struct core_report *report =
		described ? &port->preview.report
			  : &(struct core_report){ .described = system != nullptr,
						   .arcade = system_is_arcade(system) };

	if (!program->core[0] || has_own_time(program))
		return program->time_per_credit;
	return may_sell_coin_keys(program, report) ? 0 : USUAL_SECONDS_PER_CREDIT;
}

/* The usual limit holds only while the game has a price, and a free hour may begin or end. */
static void
follow_price(struct context *context)
{
	const struct program_settings *program = &port_of(context)->program;
	struct sitting *sitting = &context->sitting;
	const bool priced = credits_price(context->credits, program->name) > 0;

	if (sitting->terms.sells_coin_keys || has_own_time(program))
		return;
	if (priced && sitting->terms.seconds_per_credit == 0)
		sitting->ticks_bought = sitting->ticks_run + SECONDS(USUAL_SECONDS_PER_CREDIT);
	sitting->terms.seconds_per_credit = priced ? USUAL_SECONDS_PER_CREDIT : 0;
}

static bool
take_payment(struct context *context)
{
	struct core_port *port = port_of(context);
	struct sitting_terms *terms = &context->sitting.terms;

	terms->sells_coin_keys = may_sell_coin_keys(&port->program, &port->game.report);
	cocktail_ports_start_core(context);
	return port->paid = sitting_pay_to_start(context);
}

static int16_t
pointer_value(int32_t offset, int32_t side)
{
	return (int16_t)((2 * offset + 1 - side) * CONTROL_AXIS_MAX / side);
}

/* A touch comes as a share of the picture on show, whatever its turn and its borders. */
static void
point(const struct context *context, struct core_input *input)
{
	const struct rect bounds = context->bounds;
	const struct finger *finger = context->panel.fingers;

	while (!finger->down && finger < &context->panel.fingers[CONTROL_FINGERS - 1])
		finger++;
	if (!finger->down)
		return;
	input->pointer[0] = pointer_value(finger->x - bounds.x, bounds.width);
	input->pointer[1] = pointer_value(finger->y - bounds.y, bounds.height);
	input->pointing = true;
}

static void
add_motion(int16_t *sum, int32_t counts)
{
	*sum = (int16_t)int_clamp(*sum + counts, -INT16_MAX, INT16_MAX);
}

static void
gather(struct context *context, struct core_input *gathered)
{
	const uint16_t sold = context->sitting.terms.sells_coin_keys ? PANEL_BIT(CONTROL_BACK) : 0;

	point(context, gathered);
	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const struct panel_seat *seat = &context->panel.seats[i];

		if (!core_channel_has_room(&port_of(context)->game))
			gathered->buttons[i] |= seat->pressed & (uint16_t)~sold;
		add_motion(&gathered->motion[i][0], seat->input.motion_x);
		add_motion(&gathered->motion[i][1], seat->input.motion_y);
	}
}

static void
fill_ports(struct core_input *input, const struct launch_controls *controls)
{
	for (int32_t port = 0; port < CONTROL_SEATS; port++) {
		input->buttons[port] = controls->buttons[port];
		input->motion[port][0] = (int16_t)controls->motion[port].x;
		input->motion[port][1] = (int16_t)controls->motion[port].y;
		for (int32_t axis = 0; axis < CONTROL_AXES; axis++)
			input->axes[port][axis] = (int16_t)controls->axes[port][axis];
	}
}

/* A coin key's pulse moves on only with a frame that the core will run, so it never loses one. */
static void
ask_for_frame(struct context *context)
{
	struct core_port *port = port_of(context);
	struct launch_controls held;

	coin_keys_sell(context);
	gather(context, &port->missed);
	if (!core_channel_has_room(&port->game))
		return;

	struct core_input *input = core_channel_add_frame(&port->game);

	coin_keys_pass(context, &held);
	*input = port->missed;
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		held.buttons[player] |= input->buttons[player];
		held.motion[player] =
			(struct launch_point){ input->motion[player][0], input->motion[player][1] };
	}
	cocktail_ports_arrange(context, &held);
	fill_ports(input, &held);
	port->missed = (struct core_input){ .pointer = { input->pointer[0], input->pointer[1] } };
}

static void
follow_news(struct context *context)
{
	struct core_port *port = port_of(context);

	port->resumes &= credits_free_play(context->credits);
	port->game.request.resumes = port->resumes;
	port->message_ticks = port->messages_seen != port->game.report.messages
				      ? MESSAGE_TICKS
				      : int_max(port->message_ticks - 1, 0);
	port->messages_seen = port->game.report.messages;
	if (port->settings_revision == store_settings_revision(context->store))
		return;
	port->settings_revision = store_settings_revision(context->store);
	core_order_choose(&port->game.order, context->store, &port->program);
	port->game.choices_revision++;
}

bool
core_game_hold(struct context *context)
{
	coin_keys_withhold(context, &(struct launch_controls){});
	return port_of(context)->in_play && port_of(context)->game.report.state == CORE_READY;
}

static enum play_state
end(struct context *context)
{
	port_of(context)->game.wanted = port_of(context)->in_play = false;
	return context->sitting.state < PLAY_OVER ? PLAY_OVER : context->sitting.state;
}

static enum play_state
end_in_trouble(struct context *context)
{
	const struct core_report *report = &port_of(context)->game.report;
	struct sitting *sitting = &context->sitting;

	text_copy(sitting->trouble.cause, sizeof(sitting->trouble.cause), report->cause);
	end(context);
	return report->frames > 0 ? PLAY_BROKEN : PLAY_FAILED;
}

static enum play_state
tick(struct context *context)
{
	struct core_port *port = port_of(context);
	const struct core_report *report = &port->game.report;

	if (!port->in_play)
		return context->sitting.state;
	if (report->state == CORE_FAILED)
		return end_in_trouble(context);
	if (report->state == CORE_FINISHED)
		return end(context);
	if (!port->paid && (is_out_of_reach(context, &port->program, report) ||
			    (core_game_hold(context) && !take_payment(context)))) {
		context_sound(context, CABINET_SOUND_DENIED);
		return end(context);
	}
	if (!port->paid)
		return PLAY_STARTING;
	follow_price(context);
	follow_news(context);
	if (!switch_pad_holds_game(context))
		ask_for_frame(context);
	context->output.audio.pcm = report->sound;
	return PLAY_RUNNING;
}

static void
draw(const struct context *context, const struct canvas *canvas)
{
	const struct picture_view *picture = &port_of(context)->game.report.picture;
	const struct sitting *sitting = &context->sitting;
	const struct rect window = ui_centred(context->safe, 228, 116);

	if (picture->pixels) {
		core_picture_draw(canvas, picture, context->bounds);
		return;
	}
	ui_backdrop(canvas, sitting->ramp, context->ticks);
	if (context->screen_ticks < CARD_AFTER_TICKS || sitting->state >= PLAY_OVER)
		return;
	ui_window(canvas, window, sitting->ramp);
	program_art_title(canvas, RECT(window.x + 10, window.y + 10, window.width - 20, 76),
			  sitting->title, sitting->ramp);
	text_draw(canvas, ui_middle_x(window), ui_bottom(window) - 22,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL), words("STARTING"));
}

static int64_t
period_ns(const struct context *context)
{
	const int64_t own_ns = port_of(context)->game.report.period_ns;

	return context->screen == SCREEN_CORE && own_ns ? own_ns : CABINET_PERIOD_NS;
}

/* Coin mode needs the menu too: to change discs, and so that one slip of a switch ends nothing. */
static bool
show_menu(struct context *context)
{
	const struct core_report *report = &port_of(context)->game.report;

	if (report->frames == 0 || (!credits_free_play(context->credits) && report->discs < 2 &&
				    !context->settings->access.one_switch))
		return false;
	screen_show(context, SCREEN_CORE_PAUSE);
	return true;
}

static bool
offer_time(struct context *context)
{
	if (context->sitting.terms.sells_coin_keys || !sitting_may_buy_time(context))
		return false;
	screen_show(context, SCREEN_CORE_CONTINUE);
	return true;
}

const struct playable core_game = {
	.keeps_start = true,
	.start = start,
	.tick = tick,
	.draw = draw,
	.period_ns = period_ns,
	.seat_is_open = playable_no_open_seat,
	.end = end,
	.show_menu = show_menu,
	.offer_time = offer_time,
};
