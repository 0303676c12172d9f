#include "cabinet/access/one_switch.h"

#include "cabinet/screen.h"
#include "games/kit/core.h"

/* A player who is still pressing when the game ends must not pay for another by accident. */
constexpr int32_t DEAF_TICKS = SECONDS(3);
constexpr int32_t DRIVE_TICKS = SECONDS(1);
/* A long folder that is left open must not keep attract mode away for hours. */
constexpr int32_t MOST_CARDS_SCANNED = 100;

static void
scan(struct context *context)
{
	struct menu_input *menu = &context->panel.menu;
	const int32_t waited = int_min(context->screen_ticks, context->idle_ticks);

	if (waited > 0 && waited % SECONDS(context->settings->access.scan_time) == 0 &&
	    !context->panel.repeating)
		menu->x = 1;
}

int32_t
one_switch_round_seconds(const struct context *context)
{
	const int32_t cards =
		int_min(catalogue_card_count(&context->catalogue), MOST_CARDS_SCANNED);

	return context->settings->access.one_switch ? cards * context->settings->access.scan_time
						    : 0;
}

static void
press_start(struct context *context, int32_t player)
{
	context->panel.seats[player].pressed = PANEL_BIT(CONTROL_START);
	context->panel.menu.seat = player;
}

static void
take_switch(struct context *context, int32_t player)
{
	switch (context->screen) {
	case SCREEN_HOWTO:
		press_start(context, player);
		break;
	case SCREEN_CONTINUE:
	case SCREEN_CORE_CONTINUE:
	case SCREEN_REMATCH:
		if (context->screen_ticks > DEAF_TICKS)
			press_start(context, player);
		else
			panel_swallow(&context->panel);
		break;
	default:
		break;
	}
}

void
one_switch_work_menus(struct context *context)
{
	if (!context->settings->access.one_switch)
		return;
	if (context->screen == SCREEN_SELECTOR || context->screen == SCREEN_PAUSE ||
	    context->screen == SCREEN_CORE_PAUSE)
		scan(context);
	for (int32_t player = 0; player < CONTROL_SEATS; player++) {
		if (panel_pressed(&context->panel, player, CONTROL_A))
			take_switch(context, player);
	}
}

static bool
steers(const struct game_input *input)
{
	return (input->buttons & (BUTTON_DIRECTIONS | BUTTON_POINTER)) || input->stick_x ||
	       input->stick_y || input->motion_x || input->motion_y;
}

void
one_switch_play(struct match *match, int32_t seat, struct game_input *input, int32_t *driven_ticks)
{
	const uint16_t action = input->buttons & BUTTON_A, flags = input->flags;

	if (!core_playing(&match->state.core, seat))
		return;

	const struct game_input advice =
		match->game->bot(&match->setup, &match->state, seat, &match->bots[seat]);

	*driven_ticks = action ? DRIVE_TICKS : int_max(*driven_ticks - 1, 0);
	if (steers(input) || (match->game->switch_drives && *driven_ticks == 0))
		return;
	*input = advice;
	input->buttons = (uint16_t)((advice.buttons & ~BUTTON_A) | action);
	input->flags = flags;
}

struct game_hint
one_switch_hint(const struct game *game)
{
	struct game_hint hint = { BUTTON_A, game->switch_drives, nullptr };

	for (int32_t i = 0; !hint.action && i < COUNT_OF(game->hints); i++) {
		if (game->hints[i].buttons == BUTTON_A)
			hint.action = game->hints[i].action;
	}
	return hint;
}
