#include "cabinet/access/cocktail_ports.h"

#include <string.h>

#include "cabinet/access/cocktail.h"
#include "cabinet/screen.h"
#include "cores/choices.h"

/* Longer than a pause for thought, and shorter than the gap between two players' turns. */
constexpr int32_t CHANGE_OVER_TICKS = SECONDS(2);
constexpr uint16_t OWN_BUTTONS = PANEL_BIT(CONTROL_START) | PANEL_BIT(CONTROL_BACK);

/* An arcade core may show the game's switches as options, with one for the kind of cabinet. */
static bool
is_set_to_cocktail(const struct core_channel *game)
{
	const struct core_options *options = game->report.options;

	for (int32_t i = 0; options && i < options->count; i++) {
		const int32_t place = choices_find_value(&options->list[i], "cocktail");

		if (place >= 0 && choices_pick(game->order.choices, &options->list[i]) == place)
			return true;
	}
	return false;
}

void
cocktail_ports_start_core(struct context *context)
{
	const struct core_port *port = &context->programs->cores;
	const int32_t style = port->program.cocktail;

	context->sitting.cocktail_ports = (struct cocktail_ports){
		.style = style != PROGRAM_COCKTAIL_AUTO    ? style
			 : is_set_to_cocktail(&port->game) ? PROGRAM_COCKTAIL_OWN
							   : PROGRAM_COCKTAIL_TOGETHER,
		.first_is_far = context->faces_far,
		.faces_far = context->faces_far,
	};
}

/* A raw program reads the real controls, which can neither turn nor change places. */
int32_t
cocktail_ports_start_program(struct context *context, const struct program_settings *program)
{
	const bool raw = program->input == PROGRAM_INPUT_RAW;
	const bool own = raw || program->cocktail == PROGRAM_COCKTAIL_OWN;
	const bool faces_far = context->faces_far && !raw && strstr(program->command, "rotate}");

	context->sitting.cocktail_ports = (struct cocktail_ports){
		.style = own ? PROGRAM_COCKTAIL_OWN : PROGRAM_COCKTAIL_TOGETHER,
		.first_is_far = own ? faces_far : context->faces_far,
		.faces_far = faces_far,
	};
	return faces_far ? 180 : 0;
}

static bool
is_in_use(const struct launch_controls *controls, int32_t player)
{
	return (controls->buttons[player] & ~OWN_BUTTONS) || controls->motion[player].x ||
	       controls->motion[player].y;
}

static void
face_whoever_takes_over(struct context *context, const struct launch_controls *controls)
{
	struct cocktail_ports *ports = &context->sitting.cocktail_ports;

	ports->still_ticks = int_min(ports->still_ticks + 1, CHANGE_OVER_TICKS);
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		if (!is_in_use(controls, player))
			continue;
		if (ports->still_ticks == CHANGE_OVER_TICKS)
			context->faces_far = ports->faces_far = cocktail_sits_far(player);
		if (cocktail_sits_far(player) == ports->faces_far)
			ports->still_ticks = 0;
	}
}

static void
turn_round(struct launch_controls *controls, int32_t port)
{
	controls->buttons[port] = cocktail_turn_buttons(controls->buttons[port]);
	controls->motion[port] =
		(struct launch_point){ -controls->motion[port].x, -controls->motion[port].y };
	for (int32_t axis = 0; axis < CONTROL_AXES; axis++)
		controls->axes[port][axis] = -controls->axes[port][axis];
}

void
cocktail_ports_arrange(struct context *context, struct launch_controls *controls)
{
	const struct cocktail_ports *ports = &context->sitting.cocktail_ports;
	const bool in_turns = ports->style == PROGRAM_COCKTAIL_TURNS;
	const struct launch_controls held = *controls;

	if (!context->settings->cabinet.cocktail)
		return;
	if (in_turns)
		face_whoever_takes_over(context, &held);
	for (int32_t port = 0; port < CONTROL_SEATS; port++) {
		const int32_t owner = port ^ ports->first_is_far;
		/* Some games read the first stick in every turn, and some each player's own. */
		const int32_t player = in_turns ? (port & ~1) + ports->faces_far : owner;

		controls->buttons[port] = (uint16_t)((held.buttons[owner] & OWN_BUTTONS) |
						     (held.buttons[player] & ~OWN_BUTTONS));
		controls->motion[port] = held.motion[player];
		memcpy(controls->axes[port], held.axes[player], sizeof(held.axes[player]));
		if (ports->style == PROGRAM_COCKTAIL_TOGETHER &&
		    cocktail_sits_far(player) != ports->faces_far)
			turn_round(controls, port);
	}
}
